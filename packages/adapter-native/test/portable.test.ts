// The host that macOS uses. CI also runs this whole package on it.
import * as childProcess from 'node:child_process';
import { closeSync, writeSync } from 'node:fs';
import { isRunning, needs, temporaryDirectory } from '@termyard/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FdChannel, openFifo } from '../src/internal.js';
import { requireLibc } from '../src/libc.js';
import { readProcess } from '../src/process/linux/entry.js';
import { darwinDirectory, darwinKernel } from '../src/process/portable/darwin.js';
import { ps } from '../src/process/portable/ps.js';
import { startHost } from './host.js';
import { openShell, openTerminal } from './terminal.js';

vi.hoisted(() => {
  if (process.platform === 'linux') process.env.TERMYARD_PROCESS_TABLE = 'ps';
});
vi.mock('node:child_process', { spy: true });

const node = JSON.stringify(process.execPath);
const pidsIn = (text) => [...text.matchAll(/pid (\d+)/g)].map(([, pid]) => Number(pid));

test.for(['bash', 'zsh'])(
  'in %s, a stopped command takes all its jobs with it, and no earlier one',
  async (shell, context) => {
    const { terminal } = await openTerminal(context, shell);
    const [earlier] = pidsIn(await terminal.executeCommand('sleep 90 & echo pid $!'));
    const detach = `const c = child_process.spawn("sleep", ["93"], { detached: true }); console.log("pid " + c.pid)`;
    const running = await terminal.startCommand(`sleep 91 & echo pid $!; ${node} -e '${detach}'`);
    await running.wait({ pattern: /pid \d+[^]*pid \d+\n/, ignoreInput: true });
    const result = await running.interrupt();
    expect(result.shellRestarted).toBe(false);
    expect([earlier, ...pidsIn(result.output)].map(isRunning)).toEqual([true, false, false]);
  },
);

test.for([
  ['read -p "Continue? " a', 'line'],
  ['read a', 'line'],
  ['read -s a', 'secret'],
  ['python3 -q', 'line', 'python3'],
  [`python3 -c 'input("Name: ")'`, 'line', 'python3'],
])('%s asks', async ([command, asks, program], context) => {
  if (program) needs(context, program);
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand(command);
  let update = await running.wait();
  // A line editor takes the keyboard before it draws its prompt.
  if (update.asks === 'keys') update = await running.wait();
  expect(update).toMatchObject({ status: 'waiting-for-input', asks });
});

test.for([
  'sleep 2',
  'printf "Status: "; sleep 2',
  'stty -echo; sleep 2; stty echo',
  'sleep 2 & printf "Status: "; wait',
  'for ((end = SECONDS + 3; SECONDS < end; )); do x=$(date); done',
])('%s never asks', async (command, context) => {
  const { terminal } = await openTerminal(context, 'bash');
  expect((await (await terminal.startCommand(command)).wait()).status).toBe('exited');
});

test('the answer to a query that nobody reads stays out of the output', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand(String.raw`printf '\033[c'; sleep 0.3; echo x`);
  expect((await running.result).output).toBe('x\n');
});

test('no key and no look at a terminal starts a process', async (context) => {
  const { shell, type, seen } = openShell(context, 'bash');
  await shell.ready;
  type('sleep 60\r');
  await expect.poll(() => shell.inspect().foreground).toBe('sleep');
  vi.clearAllMocks();
  for (let key = 0; key < 20; key++) {
    type('k');
    expect(shell.inspect()).toMatchObject({ foreground: 'sleep', waiting: undefined });
  }
  for (const name of ['spawn', 'spawnSync', 'execFileSync'])
    expect(childProcess[name]).not.toHaveBeenCalled();
  await expect.poll(seen).toContain('k'.repeat(20));
});

describe('where ps cannot run', () => {
  const withoutPs = `
    import childProcess from 'node:child_process';
    import { syncBuiltinESMExports } from 'node:module';
    const { spawn } = childProcess;
    childProcess.spawn = (program, ...rest) => spawn(program === '/bin/ps' ? '/dev/null' : program, ...rest);
    syncBuiltinESMExports();
    const adapter = new NativeAdapter();
    const terminal = await adapter.createTerminal();`;
  const env = { TERMYARD_PROCESS_TABLE: 'ps' };

  test('commands are stopped and terminals ended, with their jobs', async () => {
    const { closed } = startHost(
      `${withoutPs}
      const earlier = await terminal.executeCommand('echo pid $$; nohup sleep 90 >/dev/null 2>&1 & echo pid $!');
      const running = await terminal.startCommand('sleep 91 & echo pid $!; read -p "Go? " a');
      const { asks } = await running.wait();
      const { output, shellRestarted } = await running.interrupt();
      const jobs = await terminal.executeCommand('jobs -r');
      await adapter.shutdown();
      console.log(JSON.stringify({ asks, shellRestarted, jobs, pids: earlier + output }));`,
      { env },
    );
    const result = JSON.parse((await closed).stdout);
    expect(result).toMatchObject({
      asks: 'line',
      shellRestarted: false,
      jobs: expect.stringContaining('sleep 90'),
    });
    expect(result.jobs).not.toContain('sleep 91');
    expect(pidsIn(result.pids).map(isRunning)).toEqual([false, false, false]);
  });

  test.runIf(process.platform === 'linux')(
    'all works on a system that really has no /proc',
    async (context) => {
      if (process.getuid() !== 0) context.skip('needs root, for a mount namespace');
      // A Node that keeps its libraries beside itself finds them through /proc.
      const hide = 'mount -t tmpfs none /proc && LD_LIBRARY_PATH="${1%/*}/../lib" exec "$@"';
      const { closed } = startHost(
        `const adapter = new NativeAdapter();
      const terminal = await adapter.createTerminal();
      const shell = await terminal.executeCommand('test ! -e /proc/self && echo pid $$');
      const running = await terminal.startCommand('sleep 91 & echo pid $!; read -p "Go? " a');
      const { asks } = await running.wait();
      const { output, shellRestarted } = await running.interrupt();
      await adapter.shutdown();
      console.log(JSON.stringify({ asks, shellRestarted, pids: shell + output }));`,
        {
          launcher: [
            needs(context, 'unshare'),
            '--mount',
            '--propagation',
            'private',
            'sh',
            '-c',
            hide,
            'sh',
          ],
        },
      );
      const { stdout, stderr } = await closed;
      expect(stderr).toBe('');
      const { pids, ...rest } = JSON.parse(stdout);
      expect(rest).toEqual({ asks: 'line', shellRestarted: false });
      expect(pidsIn(pids).map(isRunning)).toEqual([false, false]);
    },
  );

  test('a shell is still ended when the C library cannot be reached either', async () => {
    const { closed } = startHost(
      `${withoutPs}
      console.log(await terminal.executeCommand('trap "" HUP; echo pid $$'));
      await adapter.shutdown();`,
      { env, flags: ['--no-addons'] },
    );
    const { code, stdout } = await closed;
    expect([code, ...pidsIn(stdout).map(isRunning)]).toEqual([0, false]);
  });
});

test('a paused channel reads on once its program is exiting, as macOS makes that wait', async () => {
  const { pid } = childProcess.spawnSync('true');
  const file = `${temporaryDirectory()}/output`;
  const [readFd, inputFd] = [openFifo(file), openFifo(file)];
  let output = '';
  const channel = new FdChannel(
    { pid, isTerminal: true, inputPath: file, readFd, writeFd: readFd, inputFd },
    { data: (bytes) => (output += bytes), exit: () => undefined },
  );
  onTestFinished(() => channel.end({ exitCode: 0, signal: null }));
  channel.pause();
  const writer = openFifo(file);
  writeSync(writer, 'last words');
  closeSync(writer);
  await expect.poll(() => output).toBe('last words');
});

describe('the ways to list processes agree', () => {
  const shared = ({ pid, parent, group, session, name }) => ({ pid, parent, group, session, name });
  async function listed(context, lister) {
    const { terminal, home } = await openTerminal(context, 'bash');
    const idle = `WORD=found ${node} -e 'console.log("pid " + process.pid); setInterval(() => {}, 1e6)' one two`;
    const [pid] = pidsIn((await (await terminal.startCommand(idle)).wait({ pattern: /pid \d+\n/ })).output);
    const entry = (await lister.list()).find((each) => each.pid === pid);
    expect(entry.foregroundGroup).toBe(pid);
    expect(entry.argv().slice(-2)).toEqual(['one', 'two']);
    expect(entry.ignoresHangUp()).toBe(false);
    expect(Math.abs(entry.startedAt - Date.now())).toBeLessThan(60_000);
    expect(await lister.readVariable('WORD', [pid])).toEqual(new Map([[pid, 'found']]));
    return { entry, home };
  }

  test.runIf(process.platform === 'linux')('ps and /proc', async (context) => {
    needs(context, 'ps');
    const { entry } = await listed(context, ps);
    expect(shared(entry)).toEqual(shared(readProcess(entry.pid)));
  });

  test.runIf(process.platform === 'darwin')('the kernel of macOS and ps', async (context) => {
    const { entry, home } = await listed(context, darwinKernel(requireLibc()));
    expect(shared(entry)).toEqual(shared((await ps.list()).find(({ pid }) => pid === entry.pid)));
    expect(darwinDirectory(requireLibc(), entry.pid)).toBe(home);
    expect(requireLibc().allPids()).toContain(entry.pid);
  });
});
