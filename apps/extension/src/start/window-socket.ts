// In a remote window, `code FILE` talks to the window through the socket in VSCODE_IPC_HOOK_CLI. Each reload makes a new
// one, and a shell's variables cannot follow. So sessions get the path of a link, which is pointed at the window in use.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { daemonPaths } from '@termyard/config/paths';

/** The longest path of a socket on macOS. Linux allows four more bytes. */
const MAX_SOCKET_PATH_BYTES = 103;

/**
 * Makes this the window that `code` reaches from the workspace's sessions, and gives the path for them to use. A
 * desktop window has no such socket, and `code` needs none there.
 */
export function claimWindowSocket(workspaceId: string): string | undefined {
  const socket = process.env.VSCODE_IPC_HOOK_CLI;
  if (!socket) return undefined;
  const folder = path.join(daemonPaths().home, 'vscode');
  const link = path.join(folder, createHash('sha256').update(workspaceId).digest('hex').slice(0, 12));
  if (Buffer.byteLength(link) > MAX_SOCKET_PATH_BYTES) return socket;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const file of readdirSync(folder).map((name) => path.join(folder, name))) {
      if (!existsSync(file)) rmSync(file, { force: true });
    }
    symlinkSync(socket, `${link}.${process.pid}`);
    renameSync(`${link}.${process.pid}`, link);
    return link;
  } catch {
    // The socket itself serves until the next reload.
    return socket;
  }
}
