import { once } from 'node:events';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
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
 * Takes the socket, replacing a stale one and never a live one. `onListening` comes before the first connection.
 * Returns the function that gives the socket up.
 */
export async function listen(
  paths: DaemonPaths,
  onListening: () => void,
  onConnection: (socket: Socket) => void,
): Promise<() => void> {
  const server = createServer(onConnection).once('listening', onListening);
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

  const inode = (): number | undefined => statSync(paths.socket, { throwIfNoEntry: false })?.ino;
  const ours = inode();
  // Closing a server removes its path. If someone deleted our socket, that path may now be another daemon's.
  return () => {
    if (inode() === ours) server.close();
    else server.unref();
  };
}
