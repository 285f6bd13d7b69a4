import { checkUnreadInput } from '@termyard/runner/internal';
import { writeSome } from './descriptor.js';

/** Node cannot wait for a PTY to become writable, so a full one is tried again, less and less often. */
const MAX_RETRY_MS = 50;

/** Writes to a non-blocking descriptor, in order, through a bounded queue. */
export class FdWriter {
  readonly #fd: number;
  #queue: Uint8Array[] = [];
  #queuedBytes = 0;
  #retry: NodeJS.Timeout | undefined;

  constructor(fd: number) {
    this.#fd = fd;
  }

  get hasQueued(): boolean {
    return this.#queuedBytes > 0;
  }

  get queued(): Buffer {
    return Buffer.concat(this.#queue);
  }

  write(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    checkUnreadInput(this.#queuedBytes + bytes.length);
    this.#queue.push(Buffer.from(bytes));
    this.#queuedBytes += bytes.length;
    if (!this.#retry) this.#flush(1);
  }

  clear(): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#queue = [];
    this.#queuedBytes = 0;
  }

  #flush(retryMs: number): void {
    this.#retry = undefined;
    try {
      for (let next = this.#queue[0]; next; next = this.#queue[0]) {
        const written = writeSome(this.#fd, next);
        this.#queuedBytes -= written;
        retryMs = 1;
        if (written < next.length) this.#queue[0] = next.subarray(written);
        else this.#queue.shift();
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') this.clear();
      else this.#retry = setTimeout(() => this.#flush(Math.min(retryMs * 2, MAX_RETRY_MS)), retryMs);
    }
  }
}
