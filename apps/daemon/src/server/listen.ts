import { once } from 'node:events';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import path from 'node:path';
import type { DaemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { openSocket } from '@termyard/sessiond-client/internal';
import { lock } from 'proper-lockfile';

/** The lock is held for milliseconds. One this old was left by a daemon that was killed as it started. */
const STALE_LOCK_MS = 10_000;
const LOCK_RETRY_MS = 50;

/**
 * Listens on the socket that the keeper has held, or else takes the path. `close` gives the socket up.
 */
export async function listen(
  paths: DaemonPaths,
  inheritedFd: number | undefined,
  onConnection: (socket: Socket) => void,
): Promise<{ server: Server; close(): void }> {
  const server = createServer(onConnection);
  if (inheritedFd === undefined) await bind(server, paths);
  else await once(server.listen({ fd: inheritedFd }), 'listening');

  const inode = (): number | undefined => statSync(paths.socket, { throwIfNoEntry: false })?.ino;
  const ours = inode();
  return {
    server,
    close() {
      // Closing removes the path, which is another daemon's if someone deleted our socket.
      if (inode() !== ours) return void server.unref();
      // Node removes only a path that it bound itself.
      if (inheritedFd !== undefined) rmSync(paths.socket, { force: true });
      server.close();
    },
  };
}

/** Replaces a stale socket, and never a live one. */
async function bind(server: Server, paths: DaemonPaths): Promise<void> {
  try {
    for (const folder of [paths.stateDirectory, path.dirname(paths.socket)]) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    // Without the lock, two daemons could both find the socket stale, and one would remove the other's new one.
    const unlock = await lock(paths.socket, {
      realpath: false,
      stale: STALE_LOCK_MS,
      retries: { retries: (2 * STALE_LOCK_MS) / LOCK_RETRY_MS, factor: 1, minTimeout: LOCK_RETRY_MS },
    });
    try {
      const live = await openSocket(paths.socket);
      if (live) {
        live.destroy();
        throw new TerminalError(
          `A daemon or another program already listens on ${paths.socket}. Stop it, or set WORKSET_SESSIOND_SOCKET to another path.`,
          { code: 'TERMINAL_BUSY' },
        );
      }
      rmSync(paths.socket, { force: true });
      // A chmod afterwards would leave the socket open to others for a moment. The mask is put back at once, because
      // shells inherit it.
      const mask = process.umask(0o177);
      server.listen(paths.socket);
      process.umask(mask);
      await once(server, 'listening');
    } finally {
      await unlock();
    }
  } catch (error) {
    if (error instanceof TerminalError) throw error;
    throw new TerminalError(`Cannot listen on ${paths.socket}: ${messageOf(error)}.`, { cause: error });
  }
}
