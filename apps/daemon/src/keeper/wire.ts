import type { Socket } from 'node:net';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { descriptorOf } from '../descriptor-of.js';

const NEWLINE = 0x0a;

/**
 * One end of the socket between a daemon and its keeper. Node reads it while the process is idle, and drops any
 * descriptors that come. So descriptors are only ever sent to a side that is blocked in `receive`.
 */
export class Wire {
  readonly #socket: Socket;
  readonly #timeoutMs: number;
  #unread: Buffer = Buffer.alloc(0);

  /** With a `timeoutMs` of -1, sending and receiving wait for as long as it takes. */
  constructor(socket: Socket, timeoutMs: number, onReadable: () => void) {
    this.#socket = socket;
    this.#timeoutMs = timeoutMs;
    socket.on('error', () => undefined);
    socket.on('data', (bytes) => {
      this.#unread = Buffer.concat([this.#unread, bytes]);
      onReadable();
    });
  }

  /** Blocks until all is sent. */
  send(message: unknown, descriptors: readonly number[] = []): void {
    sendAll(this.#fd(), Buffer.from(`${JSON.stringify(message)}\n`), this.#timeoutMs, descriptors);
  }

  /** The next message if it has been read already, else undefined. */
  next(): unknown {
    const end = this.#unread.indexOf(NEWLINE);
    if (end < 0) return undefined;
    const line = this.#unread.toString('utf8', 0, end);
    this.#unread = this.#unread.subarray(end + 1);
    return JSON.parse(line);
  }

  /** Blocks until there is a message. The descriptors that come meanwhile are added to `descriptors`. */
  receive(descriptors: number[]): unknown {
    while (!this.#unread.includes(NEWLINE)) {
      waitUntil(this.#fd(), 'readable', this.#timeoutMs);
      const received = requireLibc().receive(this.#fd());
      if (!received) continue;
      if (received.bytes.length === 0) throw new Error('it has ended');
      descriptors.push(...received.descriptors);
      this.#unread = Buffer.concat([this.#unread, received.bytes]);
    }
    return this.next();
  }

  #fd(): number {
    const fd = descriptorOf(this.#socket);
    if (fd === undefined) throw new Error('it has ended');
    return fd;
  }
}

/** Blocks until the socket has taken all the bytes, and with the first of them the descriptors. */
export function sendAll(
  fd: number,
  bytes: Buffer,
  timeoutMs: number,
  descriptors: readonly number[] = [],
): void {
  for (let at = 0; at < bytes.length;) {
    const sent = requireLibc().send(fd, bytes.subarray(at), at === 0 ? descriptors : []);
    if (sent === 0) waitUntil(fd, 'writable', timeoutMs);
    at += sent;
  }
}

function waitUntil(fd: number, state: 'readable' | 'writable', timeoutMs: number): void {
  if (requireLibc().waitUntil(fd, state, timeoutMs)) return;
  throw Object.assign(new Error(`it did not answer for ${timeoutMs / 1000} s`), { code: 'ETIMEDOUT' });
}
