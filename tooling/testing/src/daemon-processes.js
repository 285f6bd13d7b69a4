// A daemon may be replaced by one that the test did not start, so its processes are found by asking on its socket.
import { createConnection } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { isRunning } from './processes.js';

/** The daemon's `info`, or undefined if none answers. It speaks the wire itself, so as to depend on no package. */
export function askDaemon(socketPath) {
  const frame = (id, method, params) => {
    const body = Buffer.from(`\x01${JSON.stringify({ jsonrpc: '2.0', id, method, params })}`);
    const length = Buffer.alloc(4);
    length.writeUInt32BE(body.length);
    return Buffer.concat([length, body]);
  };
  return new Promise((resolve) => {
    const socket = createConnection(socketPath);
    let unread = Buffer.alloc(0);
    socket.on('error', () => undefined).on('close', () => resolve(undefined));
    socket.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      for (let end; unread.length > 4 && (end = 4 + unread.readUInt32BE()) <= unread.length;) {
        const message = JSON.parse(unread.subarray(5, end));
        unread = unread.subarray(end);
        if (message.id === 2) resolve(message.result);
      }
    });
    socket.write(frame(1, 'hello', { version: 1, client: { name: 'test helper' } }));
    socket.write(Buffer.concat([frame(2, 'info', {}), frame(3, 'goodbye', {})]));
  });
}

async function untilEnded(pids) {
  while (pids.some((pid) => pid && isRunning(pid))) await delay(10);
}

/** Stops whichever daemon has the socket by now, and waits until it and its keeper have gone. */
export async function stopDaemonAt(socket) {
  const info = await askDaemon(socket);
  if (info) process.kill(info.pid, 'SIGTERM');
  await untilEnded([info?.pid, info?.keeperPid]);
}

/** Kills the daemon and its keeper, so that neither can replace the other. */
export async function killWithKeeper(socket) {
  const { pid, keeperPid } = (await askDaemon(socket)) ?? {};
  if (keeperPid) process.kill(keeperPid, 'SIGSTOP');
  for (const victim of [pid, keeperPid]) if (victim) process.kill(victim, 'SIGKILL');
  await untilEnded([pid, keeperPid]);
}

/** Kills the process that `info` gives as `pid` or as `keeperPid`. Resolves with the `info` that names its successor. */
export async function killAndAwaitNext(socket, which) {
  const { [which]: victim } = await askDaemon(socket);
  process.kill(victim, 'SIGKILL');
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await delay(10)) {
    const info = await askDaemon(socket);
    if (info?.[which] && info[which] !== victim) return info;
  }
  throw new Error(`Nothing took the place of process ${victim}.`);
}
