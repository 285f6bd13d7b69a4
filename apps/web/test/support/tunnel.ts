import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP forwarder that stands for the network between a browser and the broker. Set `target` to the broker's port. */
export async function startTunnel() {
  const sockets = new Set();
  const server = createServer((near) => {
    if (tunnel.down) return void near.destroy();
    const far = connect(tunnel.target, '127.0.0.1');
    far.on('data', (bytes) => tunnel.toBrowser.push(bytes));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const tunnel = {
    origin: `http://127.0.0.1:${server.address().port}`,
    target: 0,
    down: false,
    toBrowser: [],
    cut() {
      tunnel.down = true;
      for (const socket of sockets) socket.destroy();
    },
    /** Loses every byte on the open connections, and tells neither end. */
    silence() {
      tunnel.down = true;
      for (const socket of sockets) socket.unpipe().resume();
    },
  };
  onTestFinished(() => {
    tunnel.cut();
    server.close();
  });
  return tunnel;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
