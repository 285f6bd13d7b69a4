import {
  parseSessionId,
  workspaceFor,
  type CreateOptions,
  type SavedSessionInfo,
  type Size,
} from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { WindowLink } from '../window-link.js';
import { defaultDirectory } from './directory.js';
import { configuredVariables, themeColors } from './settings.js';
import { claimWindowSocket } from './window-socket.js';

/** Starts a session as `folder::prefix-N`, with the first free N, and gives its id. */
export async function newSession(
  { link, tabs }: { link: WindowLink; tabs: { claims(id: string): boolean } },
  prefix: string,
  options: CreateOptions & { cwd: string },
  workspaceId?: string,
): Promise<string> {
  const client = await link.client();
  const folder = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(options.cwd))?.uri.fsPath ?? options.cwd;
  // A session that began in a subfolder is the folder's all the same, and must not look like another project's.
  const known = [...link.sessions.values()].map((session) =>
    session.root.startsWith(`${folder}/`) ? { ...session, root: folder } : session,
  );
  workspaceId ??= workspaceFor(folder, known);
  const session = await client.createNumbered(`${workspaceId}::${prefix}`, {
    ...options,
    colors: themeColors(),
    env: windowVariables(workspaceId, options.cwd),
    // A tab that has lost its daemon still has a claim on its id, and on the screen saved under it.
    isTaken: (id) => tabs.claims(id),
  });
  return session.id;
}

/** Starts a shell under an id that was in use before. If the session was saved, it gets its screen and directory back. */
export async function restoreSession(
  link: WindowLink,
  id: string,
  { root, mode, size }: Partial<Pick<SavedSessionInfo, 'root' | 'mode'>> & { size?: Size },
): Promise<void> {
  const cwd = root ?? defaultDirectory();
  const env = windowVariables(parseSessionId(id).workspaceId, cwd);
  await (await link.client()).create(id, { cwd, mode, size, env, colors: themeColors() });
}

function windowVariables(workspaceId: string, directory: string): Record<string, string | null> {
  return { VSCODE_IPC_HOOK_CLI: claimWindowSocket(workspaceId) ?? null, ...configuredVariables(directory) };
}
