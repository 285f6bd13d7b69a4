import { isRunning, temporaryDirectory } from '@termyard/testing';
import { checkCase, commandCases, prepareHome } from '@termyard/testing/command-cases';
import { expect, test } from 'vitest';

/** Spawns a session in a manager of type `auto`, and gives its tab's name. */
const spawn = (code, config = {}, metadata = {}) =>
  code.call(
    async ({ bridge, context, state, TerminalManager }, config, metadata) => {
      bridge.initializeTerminalBridge(context);
      state.manager ??= new TerminalManager({ shell: '/bin/bash', ...config });
      state.id = await state.manager.spawnTerminal({ id: 'worker-1', type: 'worker', metadata });
      const { id } = state.manager.getSession(state.id).terminal;
      state.tab = bridge.getTerminalById(id);
      return `Claude-Flow Terminal ${id}`;
    },
    config,
    metadata,
  );
const run = (code, ...args) =>
  code.call(({ state }, args) => state.manager.runCommand(state.id, ...args), args);
const show = (code) => code.call(({ state }) => state.tab.show());

export function adapterSuite() {
  test('only leased terminals have tabs', async ({ code }) => {
    await code.call(async ({ bridge, context, state, TerminalManager }) => {
      bridge.initializeTerminalBridge(context);
      state.manager = new TerminalManager();
      await state.manager.initialize();
      await state.manager.performMaintenance();
    });
    expect(await code.tabs()).toEqual([]);
    const name = await spawn(code, {}, { env: { API_KEY: 'hunter2' } });
    expect(name).toBe('Claude-Flow Terminal worker-1');
    expect(await code.tabs()).toEqual([name]);
    await show(code);
    await expect.poll(code.screen).toBe('[claude-flow]$');
    expect(await run(code, 'echo hi')).toMatchObject({ output: 'hi\n', cwd: code.project });
    await expect.poll(code.screen).toBe('[claude-flow]$ echo hi\nhi\n[claude-flow]$');

    await code.call(({ state }) => state.manager.terminateTerminal(state.id));
    await expect.poll(code.tabs).toEqual([]);
    await spawn(code);
    expect((await run(code, 'echo "[$API_KEY]"')).output).toBe('[]\n');
    expect(await spawn(code)).toBe('Claude-Flow Terminal worker-1-2');
  });

  test("a person can answer an agent's command in its tab", async ({ code }) => {
    await spawn(code);
    await show(code);
    expect((await run(code, 'stty size </dev/tty')).output).toBe('40 120\n');
    await code.call(async ({ state }) => {
      state.running = await state.manager.startCommand(state.id, 'read -p "Name$((1+1))? " n; echo "hi $n"');
    });
    await expect.poll(code.screen).toContain('Name2?');
    await code.type('Ada\n');
    expect((await code.call(({ state }) => state.running.result)).output).toBe('Name2? Ada\nhi Ada\n');
  });

  test('closing a tab fails its command, and the session is dead', async ({ code }) => {
    await spawn(code);
    await show(code);
    const pid = Number((await run(code, 'echo $$')).output);
    const failure = run(code, 'echo started-$((6*7)); sleep 600').catch((error) => error);
    await expect.poll(code.screen).toContain('started-42');
    await code.command('workbench.action.terminal.kill');
    expect(await failure).toMatchObject({
      code: 'TERMINAL_CLOSED',
      message: expect.stringContaining('tab was closed'),
    });
    expect(await code.call(({ state }) => state.manager.getSession(state.id).isHealthy())).toBe(false);
    await expect.poll(() => isRunning(pid)).toBe(false);
    await code.call(({ state }) => state.manager.performMaintenance());
    expect(await code.call(({ state }) => state.manager.getActiveSessions())).toEqual([]);
  });

  test('a flood costs the caller no output', async ({ code }) => {
    await spawn(code);
    await show(code);
    const exact = await code.call(async ({ state }) => {
      const { output } = await state.manager.runCommand(state.id, 'seq 2000000', { maxOutputBytes: 2 ** 25 });
      return output === Array.from({ length: 2_000_000 }, (_, index) => `${index + 1}\n`).join('');
    });
    expect(exact).toBe(true);
    await expect.poll(code.screen).toMatch(/\n2000000\n\[claude-flow]\$$/);
  });

  test("it shows a third party's minimal adapter", async ({ code }) => {
    await code.call(async ({ bridge, state, TerminalManager }) => {
      let count = 0;
      const inner = {
        initialize: async () => undefined,
        shutdown: async () => undefined,
        destroyTerminal: async () => undefined,
        createTerminal: async () => ({
          id: `mini-${++count}`,
          isAlive: () => true,
          executeCommand: (command) =>
            command === 'hang' ? new Promise(() => undefined) : Promise.resolve(''),
        }),
      };
      state.manager = new TerminalManager({ adapter: new bridge.VSCodeAdapter({ inner }) });
      state.id = await state.manager.spawnTerminal({ id: 'a', type: 'worker' });
    });
    expect(await code.tabs()).toEqual(['Claude-Flow Terminal a']);
    await expect(run(code, 'true')).rejects.toMatchObject({ code: 'TERMINAL_UNSUPPORTED' });
    const hung = code.call(({ vscode, state }) => {
      const result = state.manager.executeCommand(state.id, 'hang');
      vscode.window.terminals[0].dispose();
      return result;
    });
    await expect(hung).rejects.toThrow('tab was closed');
  });

  test('the extension exports a manager', async ({ code }) => {
    const output = await code.call(async ({ vscode, state }) => {
      const { terminalManager } = await vscode.extensions.getExtension('termyard.termyard-vscode').activate();
      const id = await terminalManager.spawnTerminal({ id: 'guest', type: 'worker' });
      state.finish = () => terminalManager.terminateTerminal(id);
      return terminalManager.executeCommand(id, 'echo $CLAUDE_FLOW_AGENT');
    });
    expect(output).toBe('guest');
    expect(await code.tabs()).toEqual(['Claude-Flow Terminal guest']);
    await code.call(({ state }) => state.finish());
  });

  test.for(commandCases('bash'))('case: $name', async (commandCase, { code }) => {
    const home = temporaryDirectory();
    prepareHome(home, commandCase);
    const name = await spawn(code, { poolSize: 1, env: { HOME: home } }, { workingDirectory: home });
    await checkCase(commandCase, (command, options) => run(code, command, options));
    expect(await code.tabs()).toEqual([name]);
  });
}
