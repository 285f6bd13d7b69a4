import { stat } from 'node:fs/promises';
import path from 'node:path';
import { checkTrust, workspaceDirectory } from '@termyard/adapter-vscode/internal';
import * as vscode from 'vscode';
import { withoutIcons } from '../plain-text.js';
import { configuredDirectory } from './settings.js';

export function defaultDirectory(): string {
  return configuredDirectory(workspaceDirectory());
}

/** Where a new session starts. A workspace of several folders asks; undefined if the person cancels. */
export async function chooseDirectory(): Promise<string | undefined> {
  checkTrust();
  const items = (vscode.workspace.workspaceFolders ?? [])
    .filter(({ uri }) => uri.scheme === 'file')
    .map(({ name, uri }) => ({ label: withoutIcons(name), directory: configuredDirectory(uri.fsPath) }))
    .map((item) => ({ ...item, description: withoutIcons(item.directory) }));
  if (new Set(items.map(({ directory }) => directory)).size < 2) return defaultDirectory();
  // The terminal panel takes the focus as it opens, which would otherwise close the list.
  const options = { title: 'Folder for the Termyard Session', ignoreFocusOut: true };
  return (await vscode.window.showQuickPick(items, options))?.directory;
}

/** The folder that an entry of the Explorer is, or is in. */
export async function directoryOf({ fsPath }: vscode.Uri): Promise<string> {
  return (await stat(fsPath)).isDirectory() ? fsPath : path.dirname(fsPath);
}
