import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

async function sessions(code) {
  const client = await code.agent();
  const list = await client.list();
  await client.close();
  return list.map(({ id, cwd }) => `${id} ${path.relative(code.home, cwd)}`).sort();
}

export function foldersSuite() {
  test('the Explorer opens a session in a folder, and a split starts where its neighbour is', async ({
    code,
  }) => {
    mkdirSync(path.join(code.project, 'src/deep'), { recursive: true });
    writeFileSync(path.join(code.project, 'src/index.js'), '');
    await code.command('workbench.files.action.refreshFilesExplorer');
    await code.command('workbench.view.explorer');
    await code.row('src').click({ button: 'right' });
    // A menu ignores a click that comes within moments of its opening.
    await code.page.getByRole('menuitem', { name: 'Open in Termyard Session' }).hover();
    await code.page.keyboard.press('Enter');
    await expect.poll(code.screen).toMatch(/src[$#]$/);

    await code.type('cd deep\n');
    await expect.poll(code.screen).toMatch(/deep[$#]$/);
    await code.page.keyboard.press('Control+Shift+5');
    await expect.poll(() => code.page.locator('.terminal-wrapper.active').count()).toBe(2);
    await code.command('termyard.create');
    await expect
      .poll(() => sessions(code))
      .toEqual([
        'project::shell-1 project/src/deep',
        'project::shell-2 project/src/deep',
        'project::shell-3 project',
      ]);
  });

  // The window stays in this workspace.
  test('a workspace of several folders asks for one, also as the default profile', async ({ code }) => {
    mkdirSync(path.join(code.home, 'docs'));
    const file = path.join(code.home, 'both.code-workspace');
    writeFileSync(file, JSON.stringify({ folders: [{ path: 'project' }, { path: 'docs' }] }));
    // First, because a window that is open takes a new default only some seconds later.
    await code.configure('terminal.integrated.defaultProfile.linux', 'Termyard');
    onTestFinished(() => code.configure('terminal.integrated.defaultProfile.linux'));
    await code.openWorkspace(file);
    const ourPicker = code.page.locator('.quick-input-title', { hasText: 'Termyard' });

    await code.command('termyard.create');
    await code.choice('docs').click();
    await expect.poll(code.screen).toMatch(/docs[$#]$/);

    await code.command('workbench.action.terminal.newInActiveWorkspace');
    await ourPicker.waitFor();
    await code.choice('docs').click();
    await expect.poll(() => sessions(code)).toEqual(['docs::shell-1 docs', 'docs::shell-2 docs']);
  });
}
