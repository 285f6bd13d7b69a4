import { isRunning } from '@termyard/testing';
import { ScriptedAdapter } from '@termyard/testing/scripted-adapter';
import { describe, expect, onTestFinished, test } from 'vitest';
import { executeTerminalCommand, getTerminalById, VSCodeAdapter } from '../src/index.js';
import { openEditor, tabNames } from './support/editor.js';
import { window, workspace } from './support/vscode.js';

async function start(config = {}, logger?) {
  const editor = openEditor();
  const adapter = new VSCodeAdapter(config, logger);
  onTestFinished(() => adapter.shutdown());
  await adapter.initialize();
  async function lease(id, metadata?) {
    const terminal = await adapter.createTerminal();
    await terminal.lease({ id, type: 'worker', metadata });
    return { terminal, tab: getTerminalById(terminal.id) };
  }
  return { ...editor, adapter, lease };
}

describe('with real shells', () => {
  test('a spare terminal has no tab, and a leased one has its own until it is released', async () => {
    const { adapter, folder } = await start();
    const terminal = await adapter.createTerminal();
    await terminal.runCommand('echo probe', { hidden: true });
    expect(tabNames()).toEqual([]);

    await terminal.lease({ id: 'coder', type: 'worker' });
    expect(tabNames()).toEqual(['Claude-Flow Terminal coder']);
    const tab = getTerminalById('coder');
    expect(await terminal.runCommand('echo $((6 * 7))nd,$ELECTRON_RUN_AS_NODE')).toMatchObject({
      output: '42nd,\n',
      cwd: folder,
    });
    await expect.poll(() => tab.shown).toContain('42nd');
    expect(tab.shown).not.toMatch(/probe|cd /);
    expect(await executeTerminalCommand(tab, 'pwd')).toBe(folder);

    await terminal.release();
    expect([tabNames(), getTerminalById('coder'), terminal.isAlive()]).toEqual([[], undefined, true]);
    await terminal.reset();
    await terminal.lease({ id: 'next', type: 'worker' });
    await expect(executeTerminalCommand(tab, 'pwd')).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
  });

  test('the shell keeps its configured size until a person types, and they can answer a question', async () => {
    const { lease } = await start({ cols: 100, rows: 30 });
    const { terminal, tab } = await lease('coder');
    await tab.opened;
    const command = await terminal.startCommand('stty size; read name; echo "hi $name"; stty size');
    await command.wait({ pattern: /30 100/ });
    await tab.type('Ada\r');
    expect((await command.result).output).toBe('30 100\nAda\nhi Ada\n20 70\n');
  });

  test('closing the tab ends the shell, and the command under way says why', async () => {
    const { lease } = await start();
    const { terminal, tab } = await lease('coder');
    const pid = Number(await terminal.executeCommand('echo $$'));
    const running = terminal.runCommand('sleep 60');
    tab.dispose();
    await expect(running).rejects.toThrow('Terminal coder has ended: its tab was closed.');
    expect(terminal.isAlive()).toBe(false);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  test("the bridge's end takes the adapter's shells and tabs with it", async () => {
    const { lease, deactivate } = await start();
    const pid = Number(await (await lease('coder')).terminal.executeCommand('echo $$'));
    deactivate();
    expect(tabNames()).toEqual([]);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });
});

describe("around someone else's adapter", () => {
  test('a terminal can do only what the inner one can, and is not sent to a local folder', async () => {
    const inner = new ScriptedAdapter();
    const { terminal, tab } = await (await start({ inner })).lease('far');
    expect([terminal.runCommand, terminal.startCommand, terminal.reset]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(await terminal.executeCommand('echo hi')).toBe('hi');
    expect(inner.created[0].commands).toEqual(['echo hi']);
    await expect(executeTerminalCommand(tab, 'true')).rejects.toMatchObject({ code: 'TERMINAL_UNSUPPORTED' });
    await tab.type('x');
    expect(window.warnings).toEqual([expect.stringContaining('can only be watched')]);
  });

  test('tabs get distinct names on one line', async () => {
    const { lease } = await start({ inner: new ScriptedAdapter() });
    for (const id of ['coder', 'coder', 'two\nlines']) await lease(id);
    expect(tabNames()).toEqual(['coder', 'coder-2', 'two lines'].map((id) => `Claude-Flow Terminal ${id}`));
  });

  test('a terminal is destroyed once, and a failure to do so is logged and stops no shutdown', async () => {
    const inner = new ScriptedAdapter();
    const warnings = [];
    const { adapter, lease } = await start({ inner }, { warn: (text) => warnings.push(text) });
    const [{ terminal }] = [await lease('a'), await lease('b')];
    await Promise.all([adapter.destroyTerminal(terminal), adapter.destroyTerminal(terminal)]);
    inner.onDestroy = () => Promise.reject(new Error('stuck'));
    await adapter.shutdown();
    expect(inner.calls).toEqual(['initialize', 'create', 'create', 'destroy', 'destroy', 'shutdown']);
    expect([warnings, tabNames()]).toEqual([[expect.stringContaining('stuck')], []]);
  });

  test('an untrusted workspace gets no terminal', async () => {
    const inner = new ScriptedAdapter();
    const { adapter } = await start({ inner });
    workspace.isTrusted = false;
    await expect(adapter.createTerminal()).rejects.toThrow('untrusted workspace');
    expect(inner.created).toEqual([]);
  });
});
