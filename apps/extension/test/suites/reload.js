import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newShell, shellPid, takeControl } from '../harness/shells.js';

/** code-server's name for `code`. */
async function opensFile(code, name) {
  const file = path.join(code.project, name);
  writeFileSync(file, '');
  await code.type(`code-server ${name}\n`);
  await expect
    .poll(() => code.call(({ vscode }) => vscode.window.activeTextEditor?.document.fileName))
    .toBe(file);
  await code.call(({ vscode }) => vscode.commands.executeCommand('workbench.action.closeAllEditors'));
}

async function configure(code, key, value) {
  await code.configure(key, value);
  onTestFinished(() => code.configure(key));
}

/** Leaves out the terminal that VS Code adds to a panel that opens empty, at times even where ours is the default profile. */
const ourTabs = async (code) => (await code.tabs()).filter((name) => name !== 'bash');

export function reloadSuite() {
  test('tabs come back with their shell, screen, name and order, the same one is active, and `code` works', async ({
    code,
  }) => {
    await newShell(code);
    await opensFile(code, 'before.txt');
    await code.command('workbench.action.terminal.kill');
    await expect.poll(code.tabs).toEqual([]);
    const pid = await newShell(code);
    const holder = await takeControl(code, 'project::shell-2');
    await expect.poll(code.tabs).toEqual(['shell-2 (in control)']);
    await code.command('workbench.action.terminal.renameWithArg', { name: 'my server' });
    await expect.poll(code.tabs).toEqual(['my server (in control)']);
    await code.command('termyard.create');
    await expect.poll(code.activeTab).toBe('shell-3');
    await code.command('termyard.rename', 'project::shell-3', 'logs');
    await expect.poll(code.activeTab).toBe('logs');
    await code.command('termyard.attach', 'project::shell-2');
    await expect.poll(code.screen).toContain(`first=${pid}.`);
    await code.type('true half-typed');
    await expect.poll(code.screen).toMatch(/half-typed$/);
    const before = await code.screen();

    await code.reload();
    await expect.poll(() => ourTabs(code)).toEqual([expect.stringMatching(/^my server/), 'logs']);
    await expect.poll(code.screen).toBe(before);
    await code.type('; ');
    expect(await shellPid(code, 'after')).toBe(pid);
    // The daemon keeps a lease for a client that comes back under the same id.
    expect(await takeControl(code, 'project::shell-2')).toBe(holder);
    await opensFile(code, 'after.txt');
  });

  test('a saved shell comes back with the configured variables, and one that was stopped stays away', async ({
    code,
  }) => {
    await configure(code, 'terminal.integrated.defaultProfile.linux', 'Termyard');
    await configure(code, 'terminal.integrated.env.linux', {
      TOOLS: '${workspaceFolderBasename}:${env:SHELL}:${unknown}',
      EXTENSIONS_GALLERY: null,
    });
    const hasVariables = async (label) => {
      await code.type(`echo "${label} $TOOLS \${EXTENSIONS_GALLERY-unset}"\n`);
      await expect.poll(code.screen).toContain(`${label} project:/bin/bash:\${unknown} unset`);
    };
    await newShell(code);
    await hasVariables('new');
    for (const name of ['shell-2', 'shell-3']) {
      await code.command('termyard.create');
      await expect.poll(code.activeTab).toBe(name);
    }
    await code.command('termyard.attach', 'project::shell-1');
    await expect.poll(code.activeTab).toBe('shell-1');

    await code.reload(async () => {
      const client = await code.agent();
      await client.stop('project::shell-2');
      await client.shutdown();
    });
    await expect.poll(() => ourTabs(code)).toEqual(['shell-1', 'shell-3']);
    await expect.poll(code.screen).toMatch(/new project[^]*[$#]$/);
    await hasVariables('restored');
    await opensFile(code, 'restored.txt');
    expect(await ourTabs(code)).toEqual(['shell-1', 'shell-3']);
  });
}
