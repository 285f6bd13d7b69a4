import { statSync } from 'node:fs';
import { createConnection, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { TerminalError } from '@termyard/core';
import type { Transport } from '../transport.js';

/** A reset comes from a listener that died while the connection was in its backlog. */
const NO_LISTENER = new Set<string | undefined>(['ENOENT', 'ECONNREFUSED', 'ECONNRESET']);
/** Linux refuses with EAGAIN while a live listener's backlog is full. */
const BACKLOG_RETRY_MS = 20;
const BACKLOG_RETRIES = 500;
/** How long the daemon has to close its side. */
const LINGER_MS = 1000;

/** Resolves to undefined if nothing listens there. */
export function openSocket(path: string, retries: number = BACKLOG_RETRIES): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const refuse = (reason: string, cause?: unknown): void => {
      const message = `Cannot use ${path}: ${reason}. Set WORKSET_SESSIOND_SOCKET to another path.`;
      reject(new TerminalError(message, { cause }));
    };
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) {
        resolve(undefined);
        return;
      }
      if (!stats.isSocket()) {
        refuse('it exists and is not a socket');
        return;
      }
      // Whoever listens gets this process's environment.
      if (stats.uid !== process.getuid?.()) {
        refuse('it belongs to another user');
        return;
      }
    } catch (error) {
      refuse((error as Error).message, error);
      return;
    }
    const socket = createConnection(path, () => resolve(socket));
    socket.once('error', (error: NodeJS.ErrnoException) => {
      if (NO_LISTENER.has(error.code)) resolve(undefined);
      else if (error.code === 'EAGAIN' && retries > 0)
        setTimeout(() => resolve(openSocket(path, retries - 1)), BACKLOG_RETRY_MS);
      else refuse(error.message, error);
    });
  });
}

export function socketTransport(socket: Duplex): Transport {
  return {
    listen(listener) {
      socket.on('data', (bytes: Buffer) => listener.data(bytes));
      socket.on('error', (error) => listener.close(error));
      socket.on('close', () => listener.close());
    },
    send: (bytes) => void socket.write(bytes),
    close() {
      socket.end();
      setTimeout(() => socket.destroy(), LINGER_MS).unref();
    },
  };
}
