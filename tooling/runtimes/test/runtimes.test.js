import { readdirSync, readlinkSync } from 'node:fs';
import { isRunning, temporaryDirectory } from '@termyard/testing';
import { checkCase, commandCases, prepareHome } from '@termyard/testing/command-cases';
import { describe, expect, test } from 'vitest';
import { RUNTIMES, startGuest } from '../src/start-guest.js';

const CLEAN_END = { exitCode: 0, stderr: '' };

/** Gives the guest a manager with one session, and returns what runs a command there. */
async function openSession(guest, config) {
  await guest.call(async ({ TerminalManager, process, state }, config) => {
    state.warnings = [];
    const warn = (message) => state.warnings.push(message);
    const logger = { debug() {}, info() {}, warn, error: warn };
    state.manager = new TerminalManager({ poolSize: 1, shell: 'bash', ...config }, undefined, logger);
    const metadata = { workingDirectory: process.env.HOME };
    state.id = await state.manager.spawnTerminal({ id: 'agent', type: 'worker', metadata });
  }, config ?? {});
  return (...args) =>
    guest.call(({ state }, ...args) => state.manager.runCommand(state.id, ...args), ...args);
}

const shutDown = (guest) => guest.call(({ state }) => state.manager.shutdown());

function answersQuestion(guest) {
  return guest.call(async ({ state }) => {
    const running = await state.manager.startCommand(state.id, 'printf "Name? "; read n; echo "hi $n"');
    const { status } = await running.wait();
    running.write('Ada\n');
    return `${status}: ${(await running.result).output}`;
  });
}

describe.each(RUNTIMES)('%s', (runtime) => {
  test.for(commandCases('bash'))('case: $name', async (commandCase, context) => {
    const guest = startGuest(context, runtime);
    prepareHome(guest.home, commandCase);
    await checkCase(commandCase, await openSession(guest));
    await shutDown(guest);
    expect(await guest.end()).toEqual(CLEAN_END);
  });

  test.for([true, false])(
    'with pty: %s, it takes input, answers a question and parts stderr',
    async (pty, context) => {
      const guest = startGuest(context, runtime);
      const run = await openSession(guest, { pty });
      expect((await run('test -t 1')).exitCode).toBe(pty ? 0 : 1);
      expect(await run('echo out; echo err >&2', { separateStderr: true })).toMatchObject({
        output: 'out\n',
        stderr: 'err\n',
      });
      expect((await run('wc -c', { input: 'x'.repeat(300_000) })).output.trim()).toBe('300000');
      expect(await answersQuestion(guest)).toMatch(/^waiting-for-input: Name\? (Ada\n)?hi Ada\n$/);
      await shutDown(guest);
      expect(await guest.end()).toEqual(CLEAN_END);
    },
  );

  test('its shells and their jobs end when it is killed', async (context) => {
    const guest = startGuest(context, runtime);
    const run = await openSession(guest);
    const pids = (await run('sleep 600 & echo $$ $!')).output
      .trim()
      .split('\n')
      .at(-1)
      .split(' ')
      .map(Number);
    expect(pids.map(isRunning)).toEqual([true, true]);
    process.kill(guest.pid, 'SIGKILL');
    await expect.poll(() => pids.some(isRunning)).toBe(false);
  });

  test('the ACP host runs, kills and releases programs on a terminal', async (context) => {
    const guest = startGuest(context, runtime);
    const [whole, killed] = await guest.call(async ({ TerminalHost }) => {
      const host = new TerminalHost();
      const start = async (command) => ({
        sessionId: 's',
        ...(await host.createTerminal({ sessionId: 's', command })),
      });
      const terminals = [await start('test -t 1 && seq 50000; exit 3'), await start('sleep 600')];
      await host.killTerminal(terminals[1]);
      const results = [];
      for (const terminal of terminals) {
        await host.waitForTerminalExit(terminal);
        results.push(await host.terminalOutput(terminal));
      }
      await host.dispose();
      return results;
    });
    expect(whole.exitStatus).toEqual({ exitCode: 3, signal: null });
    expect(whole.output).toBe(Array.from({ length: 50_000 }, (_, index) => `${index + 1}\n`).join(''));
    expect(killed.exitStatus.signal).toMatch(/^SIG/);
    if (process.platform === 'linux') {
      const open = readdirSync(`/proc/${guest.pid}/fd`).map((fd) =>
        readlinkSync(`/proc/${guest.pid}/fd/${fd}`),
      );
      expect(open.filter((file) => /^\/dev\/pt/.test(file))).toEqual([]);
    }
    expect(await guest.end()).toEqual(CLEAN_END);
  });

  test('the client starts a daemon on Node, and carries a command over its restart', async (context) => {
    const guest = startGuest(context, runtime);
    const { keeperPid, result } = await guest.call(async ({ DaemonLink, connect }) => {
      const link = new DaemonLink(connect);
      const client = await link.connect();
      await client.create('build', { mode: 'agent' });
      const running = await client.start('build', 'read n; seq 100000 | tail -$n');
      await client.restart();
      const { keeperPid } = await client.info();
      await running.write('1\n');
      const result = await running.result;
      await link.close();
      return { keeperPid, result };
    });
    expect(result).toMatchObject({ exitCode: 0, output: '1\n100000\n' });
    expect(isRunning(keeperPid)).toBe(true);
    expect(await guest.end()).toEqual(CLEAN_END);
  });

  test('without Node, the client says that the daemon needs it', async (context) => {
    const guest = startGuest(context, runtime, { env: { PATH: temporaryDirectory() } });
    await expect(guest.call(({ connect }) => connect())).rejects.toThrow('Put node on PATH');
  });

  test('where no add-on loads, commands run over pipes, with a warning', async (context) => {
    const guest = startGuest(context, runtime, { flags: runtime === 'bun' ? ['--no-addons'] : [] });
    // Deno's flag for that also closes /proc.
    await guest.call(({ process }) => {
      process.getBuiltinModule('node:module')._extensions['.node'] = () => {
        throw new Error('No add-ons here.');
      };
    });
    const run = await openSession(guest);
    expect(await run('echo hi; test -t 1')).toMatchObject({ output: 'hi\n', exitCode: 1 });
    expect(await guest.call(({ state }) => state.warnings)).toEqual([expect.stringContaining('over pipes')]);
    await shutDown(guest);
    expect(await guest.end()).toEqual(CLEAN_END);
  });
});
