import path from 'node:path';
import { stopDaemonAt } from '@termyard/testing/daemon-processes';
import { expect, onTestFinished, test } from 'vitest';
import { ours, releases } from '../src/builds.js';
import { mix } from '../src/user.js';

test('restarting the first release would end its sessions, so the command says so and asks', async () => {
  const { termyard, user, pid } = await mix({ client: ours, daemon: releases[0] });
  onTestFinished(() => stopDaemonAt(path.join(user.state, 'sessiond.sock')));
  const status = async () => JSON.parse((await termyard('daemon', 'status', '--json')).stdout);
  await termyard('run', 'dev', 'cd /usr');
  expect((await termyard('daemon', 'status')).stdout).toContain('sessions end with the daemon');
  const refused = await termyard('daemon', 'restart');
  expect(refused.stderr).toMatch(/ends its session.*--yes/);
  expect(refused.exitCode).not.toBe(0);

  for (const answer of ['', 'y']) {
    expect(await status()).toMatchObject({ pid, keeperPid: null, sessions: 1 });
    const terminal = user.onTerminal(ours, 'daemon', 'restart');
    await expect.poll(() => terminal.shown).toContain('[y/N]');
    terminal.type(`${answer}\r`);
    expect((await terminal.exited).exitCode === 0).toBe(answer === 'y');
  }
  expect(await status()).toMatchObject({ keeperPid: expect.any(Number), sessions: 0 });
  expect((await termyard('run', 'dev', 'pwd')).stdout).toBe('/usr');
});

test('`list` and `daemon status` say that the daemon is older, until it is restarted', async () => {
  const { termyard, user } = await mix({ client: ours, daemon: releases[0] });
  onTestFinished(() => stopDaemonAt(path.join(user.state, 'sessiond.sock')));
  const warnings = async () =>
    (await Promise.all([termyard('list'), termyard('daemon', 'status')])).map(({ stderr }) => stderr);
  const older = expect.stringMatching(/daemon \(0\.0\.0\) is older than this command.*daemon restart/);
  expect(await warnings()).toEqual([older, older]);
  await termyard('daemon', 'restart');
  expect(await warnings()).toEqual(['', '']);
});
