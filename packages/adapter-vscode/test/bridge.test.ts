import { isRunning } from '@termyard/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createCapturedTerminal, executeTerminalCommand, initializeTerminalBridge } from '../src/index.js';
import { openEditor, tabNames } from './support/editor.js';
import { window, workspace } from './support/vscode.js';

/** A captured terminal, with what its two events have said, once its shell answers. */
async function capture(...args) {
  const { terminal, onData, onCommand } = await createCapturedTerminal('Build', ...args);
  const heard = { data: '', commands: [] };
  onData((text) => (heard.data += text));
  onCommand((command) => heard.commands.push(command));
  const run = (command, timeoutMs?) => executeTerminalCommand(terminal, command, timeoutMs);
  const pid = Number(await run('echo $$'));
  // The shell writes its history as it ends, so its home has to outlast it.
  onTestFinished(async () => {
    terminal.dispose();
    await vi.waitUntil(() => !isRunning(pid), { timeout: 30_000 });
  });
  return { terminal, heard, run, pid };
}

test("a shell starts in the first local folder, without the extension host's variables", async () => {
  const { folder, home } = openEditor();
  const { run } = await capture();
  expect(tabNames()).toEqual(['Build']);
  expect(await run('echo "$PWD,$ELECTRON_RUN_AS_NODE,$VSCODE_PID,$MINE"')).toBe(`${folder},,,kept`);

  workspace.workspaceFolders = undefined;
  expect(await (await capture()).run('pwd')).toBe(home);
});

test('a command gives its stdout, and a failure or a timeout throws with the result', async () => {
  openEditor();
  const { run, terminal } = await capture();
  expect(await run('echo out; echo err >&2; echo')).toBe('out\n');
  await expect(run('echo why >&2; (exit 3)')).rejects.toMatchObject({
    code: 'TERMINAL_COMMAND_ERROR',
    result: { exitCode: 3, stderr: 'why\n' },
  });
  await expect(run('sleep 60', 100)).rejects.toMatchObject({ result: { status: 'timed-out' } });
  expect(await run('cat; echo $((6 * 7))nd')).toBe('42nd');
  await expect.poll(() => terminal.shown).toContain('42nd');
});

test('onCommand has what sendText sent, and never what a person typed', async () => {
  openEditor();
  const { terminal, heard } = await capture();
  terminal.sendText('dropped', false);
  terminal.sendText('\x15echo $((6 * ', false);
  terminal.sendText('7))nd');
  await expect.poll(() => heard.data).toContain('42nd');
  await terminal.type('echo é$((6 * 8))th\r');
  await expect.poll(() => heard.data).toContain('é48th');
  expect(heard.commands).toEqual(['echo $((6 * 7))nd']);
});

test("a program gets the tab's size, and an answer to its query that the tab never sees", async () => {
  openEditor();
  const { terminal, heard, run } = await capture();
  await terminal.opened;
  expect(await run('stty size </dev/tty')).toBe('20 70');
  terminal.pty.setDimensions({ columns: 0, rows: 0 });
  terminal.pty.setDimensions({ columns: 91, rows: 17 });
  expect(await run('stty size </dev/tty')).toBe('17 91');

  terminal.sendText(`read -rsdR -p $'\\e[6n' at; echo "at \${at#??}."`);
  await expect.poll(() => terminal.shown).toMatch(/at \d+;\d+\./);
  expect(terminal.shown + heard.data).not.toContain('\x1b[6n');
});

test("the shell's exit closes its tab, after its last output", async () => {
  openEditor();
  const { terminal } = await createCapturedTerminal('Once', '/bin/sh', ['-c', 'printf bye; exit 7']);
  await expect.poll(() => terminal.exitStatus).toEqual({ code: 7 });
  expect(terminal.shown).toBe('bye');
});

test('closing a tab ends its shell and its jobs, and later calls are told so', async () => {
  openEditor();
  const { terminal, run, pid } = await capture();
  const job = Number(/\d+$/.exec(await run('sleep 60 & echo $!'))[0]);
  expect(isRunning(job)).toBe(true);
  terminal.dispose();
  await expect.poll(() => [pid, job].filter(isRunning)).toEqual([]);
  await expect(run('true')).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
});

test('a tab that is closed before the window has opened it ends its shell too', async () => {
  openEditor();
  const { terminal } = await createCapturedTerminal('Brief');
  terminal.dispose();
  await expect(executeTerminalCommand(terminal, 'true')).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
});

test('the bridge is set up once, and its end closes every tab', async () => {
  const { context, deactivate } = openEditor();
  initializeTerminalBridge(context);
  expect(context.subscriptions).toHaveLength(1);
  const pids = [(await capture()).pid, (await capture()).pid];
  deactivate();
  expect(tabNames()).toEqual([]);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  await expect(createCapturedTerminal('Late')).rejects.toThrow('Call initializeTerminalBridge');
});

test("an untrusted workspace gets no shell, and someone else's terminal no command", async () => {
  openEditor();
  workspace.isTrusted = false;
  await expect(createCapturedTerminal('Build')).rejects.toMatchObject({ code: 'TERMINAL_SPAWN_ERROR' });
  expect(window.terminals).toEqual([]);
  await expect(executeTerminalCommand({ name: 'bash' }, 'true')).rejects.toThrow('not created by the bridge');
});
