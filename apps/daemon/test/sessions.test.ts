import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { openRelay } from '@termyard/sessiond-client/internal';
import { isRunning, needs, openDescriptors } from '@termyard/testing';
import { expect, test } from 'vitest';
import { failure, setUp, shell, shows, view, wire } from './support/daemon.js';

test('a session has the environment of the process that asked, and outlives it', async () => {
  const { client, join, env, home } = await setUp({ env: { OF_DAEMON: 'daemon', PAGER: 'mine' } });
  const asker = await join({
    env: { ...env, OF_DAEMON: undefined, OF_ASKER: 'asker', GONE: 'x', TERM: 'dumb' },
  });
  const first = await shell(asker, 'app::dev', { env: { EXTRA: 'extra', GONE: null } });
  await asker.close();

  const again = await client.create('app::dev', { cwd: '/' });
  expect(again).toMatchObject({ created: false, session: { pid: first.pid, cwd: home, terminalId: 'dev' } });
  await client.run('app::dev', 'true');
  const names =
    'TERM COLORTERM WORKSET_WORKSPACE WORKSET_ROOT TERMYARD_SESSION OF_DAEMON OF_ASKER EXTRA GONE PAGER';
  await client.send(
    'app::dev',
    `echo "${names.replace(/\w+ ?/g, (name) => `$${name.trim()},`)}" > env; echo do''ne\r`,
  );
  await shows(client, 'app::dev', /^done/m);
  expect(readFileSync(path.join(home, 'env'), 'utf8')).toBe(
    `xterm-256color,truecolor,app,${home},app::dev,,asker,extra,,mine,\n`,
  );
});

test('a client behind a relay can be made read-only by a second one, for good', async () => {
  const { env } = await setUp();
  const remote = wire(await openRelay({ env }));
  const origin = { env: {} };
  expect((await remote.request('relay', { origin, readOnly: true })).error).toBeUndefined();
  expect((await remote.request('relay', { origin, readOnly: false })).error).toBeDefined();
  await remote.hello({}, { readOnly: false });
  expect((await remote.request('create', { sessionId: 'a' })).error.data.code).toBe('TERMINAL_READ_ONLY');
});

test('behind a relay, the environment and directory are the relay’s whatever the client says', async () => {
  const { client, env } = await setUp();
  const remote = wire(await openRelay({ env: { ...env, WHOSE: 'relay' } }));
  const origin = { env: { ...env, WHOSE: 'remote' }, cwd: '/' };
  expect((await remote.request('relay', { origin })).error.data.code).toBe('TERMINAL_PROTOCOL_ERROR');
  await remote.hello();
  await remote.request('create', { sessionId: 'far', origin });
  expect(await client.run('far', 'echo $WHOSE')).toMatchObject({ output: 'relay\n', cwd: process.cwd() });
});

test('a typed exit ends the session, and leaves its code, screen and history', async () => {
  const { client, home } = await setUp();
  await shell(client, 'a');
  const viewer = await view(client, 'a');
  await client.run('a', 'echo ours');
  viewer.attachment.write('echo typed\r');
  await shows(client, 'a', /^typed\n\$$/m);
  viewer.attachment.write('exit 7\r');
  await expect.poll(() => viewer.exit).toEqual({ exitCode: 7, signal: null });
  expect(viewer.events).toEqual(['ready', 'snapshot', 'data', 'exit']);

  expect(await client.list()).toEqual([]);
  expect(await client.list({ exited: true })).toMatchObject([
    { id: 'default::a', state: 'exited', exitCode: 7 },
  ]);
  const late = await view(client, 'a');
  await expect.poll(() => late.events).toEqual(['ready', 'snapshot', 'exit']);
  expect(late.text()).toBe(viewer.text());
  await expect(client.send('a', 'x')).rejects.toMatchObject(failure('TERMINAL_CLOSED', 'exit code 7'));
  expect(readFileSync(path.join(home, '.bash_history'), 'utf8')).toBe('echo typed\nexit 7\n');
  expect((await client.create('a')).created).toBe(true);
});

test('a program that is killed is reported with its signal', async () => {
  const { client } = await setUp();
  const { session } = await client.create('p', { program: 'cat' });
  const viewer = await view(client, 'p');
  process.kill(session.pid, 'SIGKILL');
  await expect.poll(() => viewer.exit).toEqual({ exitCode: null, signal: 'SIGKILL' });
});

test('stop ends every process, and gives back every descriptor', async () => {
  const { client, pid } = await setUp();
  await shell(client, 'warm-up');
  await client.stop('warm-up');
  const before = openDescriptors(pid);
  const session = await shell(client, 'a');
  const job = Number(
    (await client.run('a', 'nohup sleep 600 >/dev/null 2>&1 & echo "job=$!"')).output.match(/job=(\d+)/)[1],
  );
  const running = await client.start('a', 'sleep 600');
  await client.stop('a');
  expect([isRunning(session.pid), isRunning(job)]).toEqual([false, false]);
  await expect(running.result).rejects.toMatchObject(failure('TERMINAL_CLOSED'));
  await expect(client.get('a')).rejects.toMatchObject(failure('TERMINAL_NOT_FOUND', 'default::a'));
  await expect.poll(() => openDescriptors(pid)).toBeLessThanOrEqual(before);
});

test('a missing program or directory is a spawn error that names it', async () => {
  const { client } = await setUp();
  await expect(client.create('a', { program: 'no-such-program' })).rejects.toThrow(TerminalSpawnError);
  await expect(client.create('a', { cwd: '/no/such' })).rejects.toMatchObject(
    failure('TERMINAL_SPAWN_ERROR', '/no/such'),
  );
  expect(await client.list({ exited: true })).toEqual([]);
});

test('clients that race to create one id share one shell', async () => {
  const { join } = await setUp();
  const clients = await Promise.all([1, 2, 3, 4].map(() => join()));
  const results = await Promise.all(clients.map((client) => client.create('same')));
  expect(results.filter(({ created }) => created)).toHaveLength(1);
  expect(new Set(results.map(({ session }) => session.pid)).size).toBe(1);
});

test('send carries every byte, and keys follow the cursor-key mode', async () => {
  const { client, home } = await setUp();
  const script = `stty raw -echo; echo one; head -c 260 > a; printf '\\033[?1htwo'; head -c 4 > b`;
  await client.create('raw', { cwd: home, program: 'sh', args: ['-c', script] });
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  await shows(client, 'raw', /one/);
  await expect(client.send('raw', 'lost', ['Nope'])).rejects.toMatchObject(
    failure('TERMINAL_INVALID_ARGUMENT', 'Nope'),
  );
  await client.send('raw', everyByte, ['Up', 'Enter']);
  await shows(client, 'raw', /two/);
  await client.send('raw', '', ['Up', 'C-c']);
  await expect.poll(async () => (await client.get('raw')).state).toBe('exited');
  expect(readFileSync(path.join(home, 'a'))).toEqual(Buffer.concat([everyByte, Buffer.from('\x1b[A\r')]));
  expect(readFileSync(path.join(home, 'b'), 'latin1')).toBe('\x1bOA\x03');
});

test('a subscriber hears what each session is doing', async () => {
  const { client, join, home } = await setUp();
  const observer = await join({ readOnly: true });
  let latest;
  observer.on('session', (session) => (latest = session));
  observer.on('removed', (id) => (latest = id));
  await observer.subscribe();
  const becomes = (fields) => expect.poll(() => latest).toMatchObject(fields);

  mkdirSync(path.join(home, 'sub'));
  await shell(client, 'a');
  await becomes({ id: 'default::a', state: 'idle', foreground: null, viewers: 0 });
  await client.send('a', `cd sub; printf '\\033]0;A title\\a'; sleep 600\r`);
  await becomes({ state: 'running', foreground: 'sleep', title: 'A title', cwd: path.join(home, 'sub') });
  expect(await client.interrupt('a')).toBe(null);
  await becomes({ state: 'idle', lastExitCode: 130 });
  await client.send('a', 'sleep 0.5; cat\r');
  await becomes({ state: 'waiting-for-input', asks: 'line', foreground: 'cat' });
  await client.send('a', '', ['C-d']);
  await becomes({ state: 'idle' });
  await client.start('a', 'sleep 600');
  await becomes({ state: 'running', command: { text: 'sleep 600' } });
  await client.resize('a', { cols: 50, rows: 10 });
  await becomes({ cols: 50, rows: 10 });
  await client.stop('a');
  await expect.poll(() => latest).toBe('default::a');
});

test('tcsh is a session like any other, and refuses commands by name', async (context) => {
  const { client } = await setUp({ env: { SHELL: needs(context, 'tcsh') } });
  await client.create('tcsh');
  await client.send('tcsh', 'expr 40 + 2\r');
  await shows(client, 'tcsh', /42$/m);
  await expect.poll(async () => (await client.get('tcsh')).state).toBe('idle');
  await expect(client.run('tcsh', 'true')).rejects.toMatchObject(failure('TERMINAL_UNSUPPORTED', 'tcsh'));
  await client.create('for-commands', { mode: 'agent' });
  expect((await client.run('for-commands', 'echo ${BASH_VERSION:+bash}')).output).toBe('bash\n');
});

test('spares are unlisted and go with their client, unless they are adopted', async () => {
  const { client, join, env } = await setUp();
  const pool = await join();
  const [spare, first, second] = await Promise.all([1, 2, 3].map(() => pool.createSpare()));
  expect(await client.list()).toEqual([]);
  expect(existsSync(path.join(env.TERMYARD_HOME, 'terminal_logs'))).toBe(false);
  await expect(client.adopt(spare.id, 'mine')).rejects.toMatchObject(
    failure('TERMINAL_INVALID_ARGUMENT', 'not a spare'),
  );

  expect((await pool.adopt(first.id, 'team::coder')).id).toBe('team::coder');
  expect((await pool.adopt(second.id, 'team::coder')).id).toBe('team::coder-2');
  await pool.close();
  await expect.poll(() => isRunning(spare.pid)).toBe(false);
  expect((await client.list()).map(({ pid }) => pid)).toEqual([first.pid, second.pid]);
  expect((await client.run('team::coder-2', 'echo $WORKSET_WORKSPACE $TERMYARD_SESSION')).output).toBe(
    'team team::coder-2\n',
  );
});

test('a temporary session goes once its client has gone and nothing runs in it', async () => {
  const { client, join } = await setUp();
  const server = await join();
  for (const id of ['idle', 'busy']) await shell(server, id, { temporary: true, mode: 'agent' });
  const { id } = await server.start('busy', 'read line');
  await server.close();
  const listed = async () => (await client.list()).map(({ terminalId }) => terminalId);
  await expect.poll(listed).toEqual(['busy']);
  (await client.follow(id)).write('\n');
  await expect.poll(listed).toEqual([]);
});

test('jobs are the processes that stopping would end, but for the shell', async () => {
  const { client } = await setUp();
  const commands = async (id) => (await client.listJobs(id)).map(({ command }) => command).sort();
  await shell(client, 'a');
  expect(await commands('a')).toEqual([]);
  await client.send('a', 'sleep 4321 & (sleep 4322 &); sleep 4323', ['Enter']);
  const all = ['sleep 4321', 'sleep 4322', 'sleep 4323'];
  await expect.poll(() => commands('a')).toEqual(all);
  await client.send('a', '', ['C-z']);
  await shows(client, 'a', /Stopped/);
  expect(await commands('a')).toEqual(all);

  await client.create('b', { program: 'cat' });
  await expect.poll(() => commands('b')).toEqual(['cat']);
  await client.finish('b');
  expect(await commands('b')).toEqual([]);
});
