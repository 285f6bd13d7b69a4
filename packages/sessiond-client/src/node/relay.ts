import type { Socket } from 'node:net';
import { TerminalError } from '@termyard/core';
import { Connection } from '../connection.js';
import { localOrigin } from './origin.js';
import { HELLO_TIMEOUT_MS, reachDaemon, type DaemonOptions } from './reach-daemon.js';

/**
 * A socket to the local daemon for someone else's client, whose bytes are piped through it unread. Whatever that client
 * says, its sessions start in this process's environment, and `readOnly` holds. The socket is paused.
 */
export function openRelay(options: DaemonOptions & { readOnly?: boolean | undefined } = {}): Promise<Socket> {
  return reachDaemon(options, async (socket) => {
    let stopListening = (): void => undefined;
    const connection = new Connection({
      listen(listener) {
        const onData = (bytes: Buffer): void => listener.data(bytes);
        socket.on('data', onData).on('close', () => listener.close());
        stopListening = () => void socket.pause().off('data', onData);
      },
      send: (bytes) => void socket.write(bytes),
      close: () => void socket.destroy(),
    });
    const timer = setTimeout(() => {
      connection.close(new TerminalError('It did not answer.', { code: 'TERMINAL_PROTOCOL_ERROR' }));
    }, HELLO_TIMEOUT_MS);
    try {
      await connection.request('relay', { origin: localOrigin(options.env), readOnly: options.readOnly });
    } finally {
      clearTimeout(timer);
      stopListening();
    }
    return socket;
  });
}
