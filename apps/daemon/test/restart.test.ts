import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning, needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { failure, setUp, shell, shows, view } from './support/daemon.js';

function files({ env }, folder) {
  const directory = path.join(env.TERMYARD_HOME, folder);
  return existsSync(directory) ? readdirSync(directory).map((name) => path.join(directory, name)) : [];
}
const contents = (daemon, folder) =>
  files(daemon, folder)
    .filter((file) => !/\.\d+$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('');

async function transcript(client, id) {
  const pages = [];
  for await (const page of client.transcript(id)) pages.push(page);
  return Buffer.concat(pages).toString();
}

test.for(['SIGKILL', 'SIGTERM'])(
  'after %s a session comes back in its directory, under its last screen',
  async (signal) => {
    const old = await setUp();
    const { pid } = await shell(old.client, '../a/b::c', { size: { cols: 90, rows: 20 } });
    const viewer = await view(old.client, '../a/b::c');
    await old.client.send(
      '../a/b::c',
      `mkdir sub; cd sub; echo be''fore; printf '\\033[?1049h\\033[?1000;1h\\033[?25lfull%s' screen; sleep 600\r`,
    );
    await shows(old.client, '../a/b::c', /fullscreen/);
    if (signal === 'SIGKILL')
      await expect.poll(() => contents(old, 'terminal_state')).toContain('fullscreen');
    await old.stop(signal);
    expect(await old.client.closed).toMatchObject(failure('TERMINAL_DISCONNECTED'));
    expect(viewer.exit).toBeUndefined();
    await expect.poll(() => isRunning(pid)).toBe(false);

    const { client } = await setUp({ in: old });
    const session = await shell(client, '../a/b::c');
    expect(session).toMatchObject({ cwd: path.join(old.home, 'sub'), cols: 90, rows: 20 });
    const { terminal, text } = await view(client, '../a/b::c');
    await expect
      .poll(text)
      .toMatch(
        /^before\n[^]*fullscreen\n.*is from [\d-]{10} [\d:]{8}, while running mkdir sub; cd sub.*(?:\n.*)?\n.*a new shell starts here\n\$$/m,
      );
    expect(terminal.buffer.active.type).toBe('normal');
    expect(terminal.modes).toMatchObject({ mouseTrackingMode: 'none', applicationCursorKeysMode: false });
  },
);

test('a session that was stopped starts afresh, and one whose directory has gone starts where it is asked to', async () => {
  const old = await setUp();
  mkdirSync(path.join(old.home, 'doomed'));
  for (const id of ['stopped', 'moved', 'unwanted']) await shell(old.client, id, { cwd: '~/doomed' });
  await old.client.stop('stopped');
  await old.client.shutdown();
  rmSync(path.join(old.home, 'doomed'), { recursive: true });

  const { client } = await setUp({ in: old });
  expect((await client.create('stopped')).restored).toBe(false);
  expect((await client.create('unwanted', { restore: false })).restored).toBe(false);
  expect(await client.create('moved', { cwd: '/' })).toMatchObject({ restored: true, session: { cwd: '/' } });
});

test('after a power cut the saved sessions are listed apart, and a new terminal takes none of their ids', async () => {
  const old = await setUp();
  for (const id of ['shell-1', 'busy', 'passing'])
    await shell(old.client, id, { temporary: id === 'passing' });
  await old.client.run('shell-1', 'echo first');
  await old.client.start('busy', 'cd /usr; while :; do echo tick $((n += 1)); sleep 0.1; done');
  await expect.poll(() => contents(old, 'terminal_state')).toMatch(/tick 3/);
  await old.client.run('shell-1', 'cd /etc', { hidden: true });
  await expect.poll(() => contents(old, 'terminal_state')).toContain('"cwd":"/etc"');
  expect(await old.client.listSaved()).toEqual([]);
  await old.stop('SIGKILL');

  const { client } = await setUp({ in: old });
  expect([await client.list({ exited: true }), await client.subscribe()]).toEqual([[], []]);
  expect((await client.listSaved()).sort((a, b) => a.id.localeCompare(b.id))).toMatchObject([
    { id: 'default::busy', state: 'saved', cwd: '/usr', running: expect.stringContaining('while :') },
    { id: 'default::shell-1', cwd: '/etc', lastCommand: 'echo first', running: null },
  ]);
  expect((await client.createNumbered('shell')).id).toBe('default::shell-2');
  await client.create('busy');
  await shows(client, 'busy', /tick \d+\n.*while running cd \/usr; while/);
  await client.stop('shell-1');
  expect(await client.listSaved()).toEqual([]);
  await expect(client.stop('shell-1')).rejects.toMatchObject(failure('TERMINAL_NOT_FOUND'));
});

test('a shell that a shutdown reaches before the daemon is saved, and one that was left is not', async () => {
  const old = await setUp();
  const { session } = await old.client.create('hung-up');
  await old.client.create('left', { program: 'true' });
  await old.client.run('hung-up', 'cd /usr');
  await old.client.subscribe();
  const exited = new Promise((resolve) => old.client.on('session', (now) => now.signal && resolve()));
  process.kill(session.pid, 'SIGHUP');
  await exited;
  await old.stop('SIGTERM');
  const { client } = await setUp({ in: old });
  expect(await client.listSaved()).toMatchObject([{ id: 'default::hung-up', cwd: '/usr' }]);
});

test('a corrupt state file, or a folder that cannot be written, costs only a warning', async () => {
  const old = await setUp();
  await shell(old.client, 'a');
  await old.client.shutdown();
  writeFileSync(files(old, 'terminal_state')[0], '{"version":1,"snap');
  const logs = path.join(old.env.TERMYARD_HOME, 'terminal_logs');
  rmSync(logs, { recursive: true });
  writeFileSync(logs, '');

  const { client } = await setUp({ in: old });
  await shell(client, 'a');
  const warnings = async () => (await client.info()).warnings.join('\n');
  await expect.poll(warnings).toMatch(/Cannot restore/);
  await expect.poll(warnings).toMatch(/terminal_logs/);
  expect((await client.run('a', 'echo fine')).output).toBe('fine\n');
});

test('output reaches the transcript, the recording and the protocol log, and hidden input reaches none', async (context) => {
  const asciinema = needs(context, 'asciinema');
  const daemon = await setUp({ config: 'defaults:\n  terminal_record: on\n  terminal_protocol_log: true\n' });
  const { client } = daemon;
  await shell(client, 'a');
  const running = await client.start(
    'a',
    `read -s secret; stty -echo; printf '\\033[6n'; read -d R; stty echo; echo "got \${#secret}"; seq 200000`,
  );
  await running.wait();
  running.write('swordfish\n');
  await running.result;
  expect(await transcript(client, 'a')).toMatch(/got 9\r\n1\r\n[^]*\n200000\r\n/);
  await client.shutdown();

  expect(contents(daemon, 'terminal_logs')).toMatch(/"default::a" out DSR [^]*"default::a" in DSR/);
  for (const folder of ['terminal_logs', 'terminal_records', 'terminal_state']) {
    expect(contents(daemon, folder)).not.toContain('swordfish');
  }
  const next = await setUp({ in: daemon });
  expect(await transcript(next.client, 'a')).toContain('got 9');
  await next.client.create('a', { program: 'echo', args: ['again'] });
  await expect.poll(() => transcript(next.client, 'a')).toMatch(/\nagain\r\n$/);
  // asciinema 2 plays only to a terminal.
  await shell(next.client, 'player');
  const played = await next.client.run(
    'player',
    `${asciinema} cat '${files(daemon, 'terminal_records')[0]}' | grep -a 'got [0-9]'`,
  );
  expect(played.output).toContain('got 9');
});

test('with transcripts off, none is written and asking for one says why', async () => {
  const daemon = await setUp({ config: 'defaults:\n  terminal_transcript: off\n' });
  await shell(daemon.client, 'a');
  await expect(transcript(daemon.client, 'a')).rejects.toMatchObject(
    failure('TERMINAL_NOT_FOUND', 'terminal_transcript is off'),
  );
  await daemon.client.shutdown();
  expect(files(daemon, 'terminal_logs')).toEqual([]);
});
