import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { failure, setUp, shell } from './support/daemon.js';

const folderOf = ({ env }) => path.join(env.TERMYARD_HOME, 'terminal_history');
const stored = (daemon) => execFileSync('sh', ['-c', 'cat "$0"/*', folderOf(daemon)], { encoding: 'utf8' });
const entries = async (client, query) => (await client.history(query)).entries;

test('commands are recorded whole, and read after their session and daemon have stopped', async () => {
  const first = await setUp();
  const { client, home } = first;
  mkdirSync(path.join(home, 'sub'));
  await shell(client, 'a');
  const long = `echo é # ${'x'.repeat(100_000)}`;
  const before = Date.now();
  await client.run('a', long);
  await client.acquire('a', { name: 'builder' });
  await client.run('a', 'cd sub; seq 3; (exit 4)');
  await client.run('a', 'echo hush', { hidden: true });
  await client.run('a', 'echo never', { signal: AbortSignal.abort() });
  const running = await client.start('a', 'echo up; sleep 600');
  await running.wait({ pattern: /up/ });
  expect((await entries(client)).at(-1)).toMatchObject({
    id: running.id,
    status: 'running',
    endedAt: null,
    outputBytes: 3,
  });
  await first.stop();

  const { client: next } = await setUp({ in: first });
  const all = await entries(next);
  expect(all).toMatchObject([
    {
      sessionId: 'default::a',
      text: long,
      by: 'first',
      typed: false,
      cwd: home,
      status: 'exited',
      exitCode: 0,
      outputBytes: 3,
    },
    { by: 'builder', cwd: home, exitCode: 4 },
    { cwd: path.join(home, 'sub'), status: 'failed', exitCode: null },
  ]);
  const times = [before, ...all.flatMap(({ startedAt, endedAt }) => [startedAt, endedAt]), Date.now()];
  expect(times).toEqual(times.toSorted());
  expect(await next.historyEntry(all[1].id)).toEqual(all[1]);
  expect(await next.readOutput(all[1].id, { offset: 2 })).toMatchObject({
    text: '2\n3\n',
    nextOffset: 6,
    command: { exitCode: 4 },
  });
  expect((await next.readOutput(running.id)).text).toBe('up\n');
  await expect(next.readOutput('nope')).rejects.toMatchObject(
    failure('TERMINAL_NOT_FOUND', 'no command nope'),
  );
  expect(stored(first)).not.toMatch(/hush|never/);
});

test('terminal_transcript: off keeps output out, also of a session that began while it was off', async () => {
  const daemon = await setUp({ config: 'defaults:\n  terminal_transcript: off\n' });
  const { client } = daemon;
  await shell(client, 'a');
  writeFileSync(path.join(daemon.env.TERMYARD_HOME, 'config.yaml'), '');
  await client.config();
  await client.run('a', 'echo $((6 * 7))x; sleep 1.2');
  await client.stop('a');
  const [entry] = await entries(client, { pattern: 'echo' });
  expect(entry).toMatchObject({ exitCode: 0, outputBytes: 4 });
  await expect(client.readOutput(entry.id)).rejects.toMatchObject(
    failure('TERMINAL_NOT_FOUND', 'terminal_transcript'),
  );
  expect(stored(daemon)).not.toContain('42x');
});

test('terminal_history: off stores nothing', async () => {
  const daemon = await setUp({ config: 'defaults:\n  terminal_history: off\n' });
  await shell(daemon.client, 'a');
  await daemon.client.run('a', 'echo hi');
  expect([await entries(daemon.client), existsSync(folderOf(daemon))]).toEqual([[], false]);
});

test('a reader can wait for the next change, and only one who may write can forget', async () => {
  const { client, join } = await setUp();
  const watcher = await join({ readOnly: true });
  await shell(client, 'a');
  const changed = watcher.history({ after: (await watcher.history()).revision });
  await client.run('a', 'echo hi');
  const [{ id }] = (await changed).entries;
  await expect(watcher.forgetHistory('a')).rejects.toMatchObject(failure('TERMINAL_READ_ONLY'));
  expect(await client.forgetHistory('a')).toBe(1);
  await expect(client.readOutput(id)).rejects.toMatchObject(failure('TERMINAL_NOT_FOUND'));
});

test('a pattern that backtracks without end is refused, and holds up no session', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  await client.run('a', `printf '%0300000d!\\n' 0`);
  expect(await entries(client, { pattern: '.*ready' })).toEqual([]);
  let isOver = false;
  const search = client.history({ pattern: '^(0+)+$' }).finally(() => (isOver = true));
  for (let count = 0; count < 20; count++) await client.run('a', 'sleep 0.01');
  expect(isOver).toBe(false);
  await expect(search).rejects.toMatchObject(failure('TERMINAL_INVALID_ARGUMENT', 'takes too long'));
});
