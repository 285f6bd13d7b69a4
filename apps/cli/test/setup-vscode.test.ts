import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newUser } from './support/user.js';
import { startVSCode } from './support/vscode.js';

test("after `termyard setup vscode`, real VS Code asks, and runs a command in the window's folder", async (context) => {
  const user = newUser({ SSH_AUTH_SOCK: 'the-ssh-agent' });
  const openWindow = await startVSCode(context, user, 'echo "in $PWD with $SSH_AUTH_SOCK."');
  // Not the test's PATH, which may have a `code`.
  const setUp = () =>
    user.start('termyard', ['setup', 'vscode'], { env: { ...user.env, PATH: user.bin } }).ended;
  expect((await setUp()).stdout).toContain('code-server/User/mcp.json');
  expect((await setUp()).stdout).toContain('Nothing was changed');
  const { pid } = await user.json('daemon', 'start', '--json');
  for (const folder of ['shop', 'blog']) mkdirSync(path.join(user.home, folder));
  user.write('both.code-workspace', JSON.stringify({ folders: [{ path: 'blog' }, { path: 'shop' }] }));

  for (const [query, folder] of [
    [`folder=${user.home}/shop`, 'shop'],
    [`workspace=${user.home}/both.code-workspace`, 'blog'],
  ]) {
    const page = await openWindow(query);
    const dialog = page.locator('.monaco-dialog-box');
    await dialog
      .filter({ hasText: /terminal_run|Run a command/ })
      .getByRole('button', { name: /^(Yes|Allow)/ })
      .click();
    const result = await dialog.filter({ hasText: 'Result:' }).innerText();
    expect(result).toContain(`in ${user.home}/${folder} with the-ssh-agent.`);
    await page.close();
  }
  expect(await user.json('daemon', 'status', '--json')).toMatchObject({ pid });
}, 360_000);
