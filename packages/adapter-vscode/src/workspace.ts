import { homedir } from 'node:os';
import { TerminalSpawnError } from '@termyard/core';
import * as vscode from 'vscode';

/** Throws in Restricted Mode: a shell's prompt alone can run a folder's code, through git or direnv. */
export function checkTrust(): void {
  if (!vscode.workspace.isTrusted) {
    throw new TerminalSpawnError(
      'No shell is started in an untrusted workspace. Run "Workspaces: Manage Workspace Trust" to trust it.',
    );
  }
}

/** Where a new shell starts. The extension host's own directory has nothing to do with the window. */
export function workspaceDirectory(): string {
  return vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file')?.uri.fsPath ?? homedir();
}

/** Laid over the environment, removes the extension host's variables. They break `code` and any Electron app. */
export function editorVariablesRemoved(): Record<string, undefined> {
  const names = Object.keys(process.env).filter((name) => /^(VSCODE_|ELECTRON_RUN_AS_NODE$)/.test(name));
  return Object.fromEntries(names.map((name) => [name, undefined]));
}
