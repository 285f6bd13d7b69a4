import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { launchBrowser } from '@termyard/testing/browser';
import { startCodeServer } from '@termyard/testing/code-server';
import { onTestFinished } from 'vitest';

/** An extension that stands for the chat: it starts the MCP servers, calls a tool, and shows what a model would get. */
const CHAT = `
const vscode = require('vscode');
exports.activate = async () => {
  const find = () => vscode.lm.tools.find(({ name }) => name.endsWith('terminal_run'));
  while (!find()) {
    await vscode.commands.executeCommand('workbench.mcp.startServer', '*');
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  const input = { command: process.env.CHAT_COMMAND, waitMs: 50000 };
  const { content } = await vscode.lm.invokeTool(find().name, { input });
  vscode.window.showErrorMessage('Result: ' + content.map(({ value }) => value).join(''), { modal: true });
};`;

/** Real VS Code for this user, in code-server's usual folders. Each window's chat runs `command` with our tool. */
export async function startVSCode(context, user, command) {
  const program = needs(context, 'code-server');
  needs(context, 'chromium');
  const userData = path.join(user.home, '.local/share/code-server');
  const extensions = path.join(userData, 'extensions');
  const write = (file, text) => {
    mkdirSync(path.dirname(path.join(userData, file)), { recursive: true });
    writeFileSync(path.join(userData, file), text);
  };
  const manifest = { name: 'chat', publisher: 'test', version: '0.0.0', engines: { vscode: '^1.100.0' } };
  write(
    'extensions/test.chat-0.0.0/package.json',
    JSON.stringify({ ...manifest, main: 'chat.js', activationEvents: ['*'] }),
  );
  write('extensions/test.chat-0.0.0/chat.js', CHAT);
  write(
    'User/settings.json',
    JSON.stringify({
      'security.workspace.trust.enabled': false,
      'workbench.startupEditor': 'none',
      'git.enabled': false,
    }),
  );
  // VS Code takes its environment from a login shell, to which /etc/profile gives a new PATH.
  user.write('.profile', 'PATH=~/bin:$PATH\n');

  const env = { ...user.env, SHELL: '/bin/bash', EXTENSIONS_GALLERY: '{}', CHAT_COMMAND: command };
  const server = await startCodeServer(program, { userData, extensions }, env);
  onTestFinished(server.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return async function openWindow(query) {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await page.goto(`${server.url}?${query}`);
    return page;
  };
}
