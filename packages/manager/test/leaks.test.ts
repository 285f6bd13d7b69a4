import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { promisify } from 'node:util';
import { homeEnv, isRunning, temporaryDirectory } from '@termyard/testing';
import { expect, onTestFinished, test } from 'vitest';

const host = path.join(import.meta.dirname, 'programs/host.js');
const environment = () => ({
  ...process.env,
  ...homeEnv(temporaryDirectory()),
  TMPDIR: temporaryDirectory(),
});
const node = (...args) => promisify(execFile)(process.execPath, args, { env: environment() });

test('after shutdown no process, descriptor, timer or temporary file is left, and the host exits', async () => {
  const { pids, left } = JSON.parse((await node(host)).stdout);
  expect(left).toEqual({ descriptors: 0, files: [], timers: [] });
  expect(pids.map(isRunning)).toEqual([false, false, false, false]);
});

test('shells and their jobs do not outlive a killed host', async () => {
  const child = spawn(process.execPath, [host, 'stay'], {
    env: environment(),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const pids = JSON.parse((await once(child.stdout, 'data')).toString());
  expect(pids.map(isRunning)).toEqual([false, false, true, true]);
  child.kill('SIGKILL');
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test('the timers of a manager that is never shut down do not keep its host alive', async () => {
  const program = `
    import { TerminalManager } from '@termyard/manager';
    import { ScriptedAdapter } from '@termyard/testing/scripted-adapter';
    const manager = new TerminalManager({ adapter: new ScriptedAdapter() });
    console.log(await manager.executeCommand(await manager.spawnTerminal({ id: 'a', type: 'b' }), 'echo done'));`;
  expect((await node('--input-type=module', '--eval', program)).stdout).toBe('done\n');
});
