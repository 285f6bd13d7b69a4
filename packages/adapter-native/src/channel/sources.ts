import { EventEmitter } from 'node:events';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { isatty, ReadStream } from 'node:tty';
import { closeDescriptor, readAvailable } from './descriptor.js';

/** Reads a descriptor whenever it has something, and owns it. It starts paused. */
export interface Source {
  readonly destroyed: boolean;
  pause(): void;
  resume(): void;
  destroy(): void;
  once(event: 'close', listener: () => unknown): void;
  /** Output is likely to come at any moment. */
  expectOutput?(): void;
}

/** `onRead` gets the length of what is now at the start of `buffer`, and returns false to pause. */
export function openSource(fd: number, buffer: Buffer, onRead: (length: number) => boolean): Source {
  // Neither can watch a descriptor for us: Bun's streams end at the first EAGAIN, and Deno's refuse an open pipe.
  if (process.versions.bun ?? process.versions.deno) return new PolledSource(fd, buffer, onRead);
  const options = { allowHalfOpen: true, onread: { buffer, callback: onRead } } as SocketConstructorOpts;
  const socket = isatty(fd) ? new ReadStream(fd, options) : new Socket({ ...options, fd, writable: false });
  // A read error is a hang-up. The process's exit reports that.
  return socket.on('error', () => undefined);
}

/** Output waits to be read for this share of the silence before it, and never longer than `MAX_POLL_MS`. */
const POLL_SHARE = 1 / 10;
const MAX_POLL_MS = 25;

/** It never sees the end of the input. Ours have none, since we hold their other sides open too. */
class PolledSource extends EventEmitter implements Source {
  destroyed = false;
  readonly #fd: number;
  readonly #buffer: Buffer;
  readonly #onRead: (length: number) => boolean;
  #activeAt = performance.now();
  /** Undefined while paused. */
  #cancel: (() => void) | undefined;

  constructor(fd: number, buffer: Buffer, onRead: (length: number) => boolean) {
    super();
    this.#fd = fd;
    this.#buffer = buffer;
    this.#onRead = onRead;
  }

  pause(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  resume(): void {
    if (!this.destroyed) this.#pollAtOnce();
  }

  expectOutput(): void {
    if (this.#cancel) this.#pollAtOnce();
  }

  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    this.pause();
    closeDescriptor(this.#fd);
    this.emit('close');
  }

  #pollAtOnce(): void {
    this.#cancel?.();
    this.#activeAt = performance.now();
    const immediate = setImmediate(this.#poll);
    this.#cancel = () => clearImmediate(immediate);
  }

  readonly #poll = (): void => {
    const length = readAvailable(this.#fd, this.#buffer, 0);
    if (length > 0) {
      // First, so that reading goes on if the listener throws, and stops if it pauses or closes.
      this.#pollAtOnce();
      this.#onRead(length);
      return;
    }
    const timer = setTimeout(
      this.#poll,
      Math.min((performance.now() - this.#activeAt) * POLL_SHARE, MAX_POLL_MS),
    );
    this.#cancel = () => clearTimeout(timer);
  };
}
