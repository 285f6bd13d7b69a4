import path from 'node:path';
import { isRunning, UNTIL_GO } from '@termyard/testing';
import { killAndAwaitNext } from '@termyard/testing/daemon-processes';
import { expect, test, vi } from 'vitest';
import { newUser } from './support/user.js';

test('a waiting `run` gets its whole output and exit code across a kill and a restart', async () => {
  const user = newUser();
  const run = user.start('termyard', ['run', 'dev', `echo one; ${UNTIL_GO}; echo two; (exit 3)`]);
  await expect.poll(() => run.stdout).toBe('one\n');
  const first = await user.json('daemon', 'status', '--json');
  const second = await killAndAwaitNext(path.join(user.env.TERMYARD_HOME, 'sessiond.sock'), 'pid');
  const third = await user.json('daemon', 'restart', '--json');
  expect(new Set([first, second, third].map(({ pid }) => pid)).size).toBe(3);
  expect(third).toMatchObject({ keeperPid: first.keeperPid, sessions: 1, warnings: [] });
  user.write('go', '');
  expect(await run.ended).toMatchObject({ code: 3, stdout: 'one\ntwo\n' });

  expect((await user.termyard('daemon', 'status')).stdout).toContain(`keeper:   pid ${first.keeperPid}\n`);
  await user.termyard('daemon', 'stop');
  await expect.poll(() => isRunning(first.keeperPid)).toBe(false);
});

test('`daemon restart` works from inside a session, and starts a daemon if none runs', async () => {
  const user = newUser();
  const { pid } = await user.json('daemon', 'restart', '--json');
  const after = await user.json('run', 'dev', 'termyard daemon restart --json');
  expect(after).toMatchObject({ running: true, sessions: 1 });
  expect(after.pid).not.toBe(pid);
});

test('under `ulimit -n 64` the daemon refuses sessions with that cause, and still restarts with the rest', async () => {
  const user = newUser();
  const { stdout, stderr } = await user.shell(
    'ulimit -n 64; for i in $(seq 20); do termyard new "s$i" >/dev/null || break; echo "$i"; done',
  );
  expect(stderr).toMatch(/out of file descriptors.*ulimit -n/);
  const sessions = stdout.trim().split('\n').length;
  expect(await user.json('daemon', 'restart', '--json')).toMatchObject({ sessions, warnings: [] });
  expect((await user.termyard('run', 's1', 'echo alive')).stdout).toBe('alive\n');
});

test.each([
  ['0.0.0', '0.1.0', true],
  ['0.9.0', '0.10.0', true],
  ['1.0.0-beta.1', '1.0.0', true],
  ['0.1.0', '0.1.0', false],
  ['1.0.0', '0.10.0', false],
])('version %s is older than %s: %s', async (version, other, older) => {
  vi.stubGlobal('TERMYARD_VERSION', other);
  const { isOlder } = await import('../src/older-daemon.js');
  expect(isOlder(version, other)).toBe(older);
});

test('with no daemon running, `list --all` shows the saved sessions, and `stop` forgets one', async () => {
  const user = newUser();
  await user.termyard('run', 'dev', 'cd /usr && echo built');
  await user.termyard('daemon', 'stop');
  expect((await user.termyard('list')).stdout).toContain('shows 1 that can be restored');
  expect((await user.termyard('list', '--all')).stdout).toMatch(
    /^dev +saved +\w+ +\/usr +cd \/usr && echo built$/m,
  );
  expect(await user.json('list', '--json')).toEqual([]);
  expect(await user.json('daemon', 'status', '--json')).toMatchObject({ running: false });

  await user.termyard('new', 'live');
  expect(await user.json('list', '--all', '--json')).toMatchObject([
    { terminalId: 'live' },
    { state: 'saved' },
  ]);
  expect(await user.termyard('stop', 'dev')).toMatchObject({ code: 0, stderr: '' });
  expect(await user.json('list', '--all', '--json')).toHaveLength(1);
});
