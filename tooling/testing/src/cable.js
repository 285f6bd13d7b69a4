import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A second socket that leads to a test's daemon, and whose connections the test can break. Connect with its `env`. */
export async function startCable(daemon) {
  const socket = path.join(daemon.home, 'cable.sock');
  const ends = new Set();
  let held;
  const join = (near) => {
    const far = createConnection(daemon.socket);
    for (const [from, to, direction] of [
      [near, far, 'requests'],
      [far, near, 'answers'],
    ]) {
      ends.add(from);
      from.on('data', (bytes) => cable.drops !== direction && to.write(bytes));
      from.on('error', () => undefined).on('close', () => (ends.delete(from), to.end()));
    }
  };
  const server = createServer((near) => (held ? held.push(near.on('error', () => undefined)) : join(near)));
  const cable = {
    env: { ...daemon.env, WORKSET_SESSIOND_SOCKET: socket },
    /** `requests` or `answers`: the bytes that vanish, until the next cut. */
    drops: undefined,
    /** Ends every connection. With `stayDown`, new ones hang until `mend`. */
    cut({ stayDown = false } = {}) {
      for (const end of ends) end.destroy();
      cable.drops = undefined;
      if (stayDown) held ??= [];
    },
    mend() {
      const waiting = held ?? [];
      held = undefined;
      waiting.forEach(join);
    },
  };
  await once(server.listen(socket), 'listening');
  onTestFinished(() => {
    for (const end of [...ends, ...(held ?? [])]) end.destroy();
    server.close();
  });
  return cable;
}
