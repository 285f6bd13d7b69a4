import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect } from '@termyard/sessiond-client/node';
import { isRunning, needs } from '@termyard/testing';
import { daemonCommand, daemonHome, startDaemon } from '@termyard/testing/daemon';
import { askDaemon } from '@termyard/testing/daemon-processes';
import { expect, onTestFinished, test } from 'vitest';
import { failure, setUp, shell } from './support/daemon.js';
import { holdGap } from './support/keeper.js';

const pidAt = async (socket) => (await askDaemon(socket))?.pid;

test.each([
  ['socket', ({ socket }) => socket],
  ['whole folder', ({ env }) => env.TERMYARD_HOME],
])('a daemon whose %s is deleted listens again, and so does its successor', async (_, what) => {
  const daemon = await setUp();
  const { pid } = await shell(daemon.client, 'a');
  for (let times = 0; times < 2; times++) {
    await rm(what(daemon), { recursive: true, maxRetries: 5 });
    await expect.poll(() => pidAt(daemon.socket)).toBe(daemon.pid);
  }
  expect(statSync(daemon.socket).mode & 0o777).toBe(0o600);
  await expect
    .poll(async () => (await daemon.client.info()).warnings)
    .toContainEqual(expect.stringContaining('was deleted'));

  const { ino } = statSync(daemon.socket);
  await daemon.crash();
  const client = await daemon.join();
  expect((await client.get('a')).pid).toBe(pid);
  expect(statSync(daemon.socket).ino).toBe(ino);
  await client.shutdown();
  expect(existsSync(daemon.socket)).toBe(false);
});

test('a socket that is deleted while no daemon runs is made again by the successor', async () => {
  const daemon = await setUp();
  const { pid } = await shell(daemon.client, 'a');
  const endGap = await holdGap(daemon);
  rmSync(daemon.socket);
  await endGap();
  await expect.poll(() => existsSync(daemon.socket)).toBe(true);
  expect((await (await daemon.join()).get('a')).pid).toBe(pid);
});

/** Has a second daemon take the path while the first cannot notice. */
async function displaced() {
  const first = await setUp();
  process.kill(first.pid, 'SIGSTOP');
  rmSync(first.socket);
  const second = await setUp({ in: first }).finally(() => process.kill(first.pid, 'SIGCONT'));
  await expect
    .poll(async () => (await first.client.info()).warnings)
    .toEqual([expect.stringContaining('has lost its socket')]);
  return { first, second };
}

test('a daemon whose path another has taken does not remove it', async () => {
  const { first, second } = await displaced();
  await first.stop();
  expect((await second.join()).daemon.pid).toBe(second.pid);
});

test('a daemon whose path another has taken gets it back when that one stops', async () => {
  const { first, second } = await displaced();
  await second.stop();
  await expect.poll(() => pidAt(first.socket)).toBe(first.pid);
});

test('out of descriptors, it refuses sessions and then clients with that cause, answers, and stops', async (context) => {
  const prlimit = needs(context, 'prlimit');
  const daemon = await setUp();
  execFileSync(prlimit, ['--pid', String(daemon.pid), '--nofile=64']);
  const { client } = daemon;
  const untilRefused = async (attempt) => {
    for (let count = 0; count < 64; count++) await attempt(count);
  };
  const outOfDescriptors = failure('TERMINAL_LIMIT', 'out of file descriptors');
  await expect(untilRefused((count) => shell(client, `s${count}`))).rejects.toMatchObject(outOfDescriptors);
  expect((await (await daemon.join()).run('s0', 'test -t 1 && echo terminal')).output).toBe('terminal\n');
  await client.stop('s0');
  await expect.poll(() => shell(client, 'another').then(Boolean, () => false)).toBe(true);

  await expect(untilRefused(() => daemon.join())).rejects.toMatchObject(outOfDescriptors);
  const { output } = await client.run('another', 'nohup sleep 600 >/dev/null 2>&1 & echo "job $!"');
  const { keeperPid } = await client.info();
  const pids = [Number(/job (\d+)/.exec(output)[1])];
  pids.push(...(await client.list()).map(({ pid }) => pid));
  await daemon.stop('SIGTERM');
  expect(await daemon.exited).toEqual([0, null]);
  expect(pids.filter(isRunning)).toEqual([]);
  await expect.poll(() => isRunning(keeperPid)).toBe(false);
  expect(daemon.stderr()).not.toContain('EMFILE');

  const next = await startDaemon({ in: daemon });
  const later = await connect({ env: next.env });
  onTestFinished(() => later.close());
  expect((await later.create('another')).restored).toBe(true);
});

test('a read-only state folder is refused with that cause, and without waiting for the lock', async (context) => {
  const { env } = daemonHome();
  mkdirSync(env.TERMYARD_HOME);
  chmodSync(env.TERMYARD_HOME, 0o500);
  onTestFinished(() => chmodSync(env.TERMYARD_HOME, 0o700));
  // Root may write anywhere, unless it gives that power up.
  const isRoot = process.getuid() === 0;
  const command = isRoot
    ? [needs(context, 'setpriv'), '--bounding-set=-dac_override', ...daemonCommand]
    : daemonCommand;
  await expect(
    startDaemon({ in: { env, socket: `${env.TERMYARD_HOME}/sessiond.sock` }, command }),
  ).rejects.toThrow(/\.termyard is read-only \(EACCES\).*TERMYARD_HOME/);
}, 15_000);
