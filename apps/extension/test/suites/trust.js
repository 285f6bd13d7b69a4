import { expect, test } from 'vitest';

export function trustSuite() {
  test('no shell starts in an untrusted workspace', async ({ code }) => {
    await (await code.agent().catch(() => undefined))?.shutdown();
    await code.configure('security.workspace.trust.enabled', true);
    await code.reload();
    expect(await code.call(({ vscode }) => vscode.workspace.isTrusted)).toBe(false);

    for (const command of ['termyard.create', 'termyard.launchAgent', 'termyard.run']) {
      await code.call(({ vscode }) => vscode.commands.executeCommand('notifications.clearAll'));
      await code.command(command);
      await code.notice('untrusted workspace').waitFor();
    }
    const spawn = code.call(async ({ vscode }) => {
      const { terminalManager } = await vscode.extensions.getExtension('termyard.termyard-vscode').activate();
      await terminalManager.spawnTerminal({ id: 'a', type: 'worker' });
    });
    await expect(spawn).rejects.toThrow('untrusted workspace');
    const capture = code.call(({ bridge, context }) => {
      bridge.initializeTerminalBridge(context);
      return bridge.createCapturedTerminal('x');
    });
    await expect(capture).rejects.toThrow('untrusted workspace');
    await expect(code.agent()).rejects.toThrow('No daemon');
  });
}
