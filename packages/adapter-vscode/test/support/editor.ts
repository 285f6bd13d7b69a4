import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { homeEnv, temporaryDirectory } from '@termyard/testing';
import { onTestFinished, vi } from 'vitest';
import { initializeTerminalBridge } from '../../src/index.js';
import { window, workspace } from './vscode.js';

/** A trusted window on a folder in a new home, with the bridge set up. `deactivate` is the extension's end. */
export function openEditor() {
  const home = temporaryDirectory();
  const folder = path.join(home, "Ada's shop");
  mkdirSync(folder);
  writeFileSync(path.join(home, '.bashrc'), "PS1='$ '\n");
  const hostEnv = { SHELL: '/bin/bash', ELECTRON_RUN_AS_NODE: '1', VSCODE_PID: '7', MINE: 'kept' };
  for (const [name, value] of Object.entries({ ...homeEnv(home), ...hostEnv })) vi.stubEnv(name, value);
  workspace.isTrusted = true;
  workspace.workspaceFolders = [
    { uri: { scheme: 'vscode-vfs', fsPath: '/not/here' } },
    { uri: { scheme: 'file', fsPath: folder } },
  ];
  window.warnings = [];

  const context = { subscriptions: [] };
  initializeTerminalBridge(context);
  const deactivate = () => context.subscriptions.forEach(({ dispose }) => dispose());
  onTestFinished(() => {
    deactivate();
    vi.unstubAllEnvs();
  });
  return { home, folder, context, deactivate };
}

export const tabNames = () => window.terminals.map(({ name }) => name);
