// Retakes docs/images/vscode.png. It needs a build, code-server and chromium.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { findProgram } from '@termyard/testing';
import { openWorkbench } from '../test/harness/workbench.js';

const code = await openWorkbench(findProgram('code-server'));
try {
  const { page, project: cwd } = code;
  writeFileSync(path.join(code.home, '.bashrc'), "PS1='\\[\\e[34m\\]\\W\\[\\e[0m\\] $ '\n");
  writeFileSync(path.join(cwd, 'notes.txt'), 'Ship on Friday.\n');
  await page.setViewportSize({ width: 1200, height: 520 });
  await code.configure('workbench.colorTheme', 'Default Dark Modern');
  await code.call(({ vscode }) => vscode.commands.executeCommand('termyard.create'));
  await code.command('termyard.sessions.focus');

  const agent = await code.agent();
  for (const id of ['project::server', 'project::deploy'])
    await agent.create(id, { mode: 'agent', lease: true, cwd });
  await agent.run('project::server', 'grep -c Friday notes.txt');
  await agent.run('project::server', 'cat .env');
  await agent.start('project::server', 'tail -f notes.txt');
  await code.row('server').locator('.monaco-tl-twistie').click();
  await code.call(({ vscode }) => vscode.commands.executeCommand('termyard.attach', 'project::deploy'));
  await code.command('workbench.action.toggleMaximizedPanel');
  await agent.run('project::deploy', 'ls; cat notes.txt');
  await agent.start('project::deploy', 'ssh-keygen -q -t ed25519 -f deploy_key');
  await code.notice('asks for a secret').waitFor();
  await page.locator('.xterm-rows', { hasText: 'passphrase' }).waitFor();
  await code.row('asks for a secret').waitFor();
  await code.row('cat .env').waitFor();
  await page.mouse.move(700, 300);
  await page.screenshot({
    path: path.resolve(import.meta.dirname, '../../../docs/images/vscode.png'),
    animations: 'disabled',
  });
} finally {
  await code.close();
}
