import { once } from 'node:events';
import path from 'node:path';
import { WebSocket } from 'ws';
import { SIZE } from '../text.js';

/** Each of ttyd's messages starts with its kind. This one is output from the server, and input from the client. */
const TERMINAL_BYTES = '0';

/** Starts ttyd on a socket in the sandbox. Gives the function that opens a terminal running `command`. */
export async function startTtyd(sandbox, command) {
  const socket = path.join(sandbox.home, 'ttyd.sock');
  await sandbox.serve(socket, 'ttyd', ['--interface', socket, '--writable', ...command]);
  return async (onData) => {
    const client = new WebSocket(`ws+unix:${socket}:/ws`, 'tty', { perMessageDeflate: false });
    client.on('message', (message) => {
      if (message.toString('latin1', 0, 1) === TERMINAL_BYTES) onData(message.subarray(1));
    });
    await once(client, 'open');
    client.send(JSON.stringify({ columns: SIZE.cols, rows: SIZE.rows }));
    return { write: (text) => client.send(TERMINAL_BYTES + text), close: () => client.terminate() };
  };
}
