import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { TerminalError } from '@termyard/core';
import type { Params } from '@termyard/sessiond-protocol';
import { Connection } from '../connection.js';
import { localOrigin } from './origin.js';
import { HELLO_TIMEOUT_MS, reachDaemon, type DaemonOptions } from './reach-daemon.js';

/**
 * A socket to the local daemon for someone else's client, whose bytes are piped through it unread. Whatever that client
 * says, its sessions start in this process's environment, and `readOnly` holds. The socket is paused.
 */
export function openRelay(options: DaemonOptions & { readOnly?: boolean | undefined } = {}): Promise<Socket> {
  return reachDaemon(options, async (socket) => {
    await declareRelay(socket, { origin: localOrigin(options.env), readOnly: options.readOnly });
    return socket;
  });
}

/** Sends `relay`, and leaves the stream paused after the answer. */
export async function declareRelay(stream: Duplex, params: Params<'relay'>): Promise<void> {
  let stopListening = (): void => undefined;
  const connection = new Connection({
    listen(listener) {
      const onData = (bytes: Buffer): void => listener.data(bytes);
      stream.on('data', onData).on('close', () => listener.close(stream.errored ?? undefined));
      stopListening = () => void stream.pause().off('data', onData);
    },
    send: (bytes) => void stream.write(bytes),
    close: () => void stream.destroy(),
  });
  const timer = setTimeout(() => {
    connection.close(new TerminalError('It did not answer.', { code: 'TERMINAL_PROTOCOL_ERROR' }));
  }, HELLO_TIMEOUT_MS);
  try {
    await connection.request('relay', params);
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}
