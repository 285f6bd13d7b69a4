import { isRunning } from '@termyard/testing';
import { expect, test } from 'vitest';

const open = (code, ...args) =>
  code.call(async ({ bridge, context, state }, args) => {
    bridge.initializeTerminalBridge(context);
    const { terminal, onData, onCommand } = await bridge.createCapturedTerminal(...args);
    Object.assign(state, { terminal, text: '', commands: [] });
    onData((text) => (state.text += text));
    onCommand((command) => state.commands.push(command));
    terminal.show();
  }, args);
const execute = (code, ...args) =>
  code.call(({ bridge, state }, args) => bridge.executeTerminalCommand(state.terminal, ...args), args);

export function bridgeSuite() {
  test('without the bridge, calls fail with the remedy', async ({ code }) => {
    const spawn = code.call(async ({ TerminalManager }) => {
      await new TerminalManager({ type: 'vscode' }).initialize();
    });
    await expect(spawn).rejects.toThrow('initializeTerminalBridge');
    await expect(code.call(({ bridge }) => bridge.createCapturedTerminal('x'))).rejects.toThrow(
      'initializeTerminalBridge',
    );
  });

  test('a login shell gives exact output, in a tab that shows no plumbing', async ({ code }) => {
    await open(code, 'Claude-Flow Terminal worker-1', '/bin/bash', ['--login']);
    expect(await execute(code, 'echo $FROM $PWD')).toBe(`profile ${code.project}`);
    expect(await execute(code, 'PS1="> "; clear')).toBe('');
    expect(await execute(code, "printf ' é\\tb \\n\\n'")).toBe(' é\tb \n');
    await expect.poll(code.screen).toBe("> printf ' é\\tb \\n\\n'\n é      b\n\n>");
    expect(await execute(code, 'env | grep -E "^(VSCODE_|ELECTRON_RUN)"; true')).toBe('');
    expect(await code.tabs()).toEqual(['Claude-Flow Terminal worker-1']);
    expect(
      await code.call(({ bridge, state }) => bridge.getTerminalById('worker-1') === state.terminal),
    ).toBe(true);
  });

  test('failure and timeout throw, and the shell goes on', async ({ code }) => {
    await open(code, 'errors');
    await expect(execute(code, 'echo bad >&2; (exit 3)')).rejects.toMatchObject({
      name: 'TerminalCommandError',
      result: { exitCode: 3, stderr: 'bad\n' },
    });
    await expect(execute(code, 'sleep 600', 500)).rejects.toMatchObject({
      name: 'TerminalCommandError',
      result: { status: 'timed-out' },
    });
    expect(await execute(code, 'echo next')).toBe('next');
  });

  test('a person can type, and sendText runs and is observed', async ({ code }) => {
    await open(code, 'typing');
    await code.call(({ state }) => {
      state.terminal.sendText('cd ', false);
      state.terminal.sendText('/usr');
    });
    expect(await execute(code, 'pwd')).toBe('/usr');
    await code.type('echo typed-$((6*7))\n');
    await expect.poll(code.screen).toContain('typed-42');
    expect(await code.call(({ state }) => state.text)).toContain('typed-42\r\n');
    expect(await code.call(({ state }) => state.commands)).toEqual(['cd /usr']);
    await code.type('exit\n');
    await expect.poll(code.tabs).toEqual([]);
  });

  test('a foreign terminal and a missing shell are refused', async ({ code }) => {
    await expect(open(code, 'missing', '/no/such/shell')).rejects.toMatchObject({
      name: 'TerminalSpawnError',
    });
    expect(await code.tabs()).toEqual([]);
    await code.call(({ vscode, state }) => void (state.terminal = vscode.window.createTerminal('foreign')));
    await expect(execute(code, 'true')).rejects.toThrow('not created by the bridge');
  });

  test('a flood reaches the caller whole, while the tab skips to its end', async ({ code }) => {
    await open(code, 'flood');
    const counts = await code.call(async ({ bridge, state }) => {
      const flood = "head -c 30000000 /dev/zero | tr '\\0' % | fold -w 1000; echo; echo end-$((6*7))";
      const output = await bridge.executeTerminalCommand(state.terminal, flood, 200_000);
      return [output, state.text].map((text) => text.match(/%{1000}/g).length);
    });
    expect(counts).toEqual([30_000, 30_000]);
    await expect.poll(code.screen).toContain('end-42');
  });

  test('disposing the context closes the tabs and ends their shells', async ({ code }) => {
    await open(code, 'owned');
    const pid = Number(await execute(code, 'echo $$'));
    await code.call(({ context }) => context.subscriptions.splice(0).forEach((each) => each.dispose()));
    await expect.poll(code.tabs).toEqual([]);
    await expect.poll(() => isRunning(pid)).toBe(false);
    await expect(execute(code, 'true')).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
  });
}
