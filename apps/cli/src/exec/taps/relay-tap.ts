import { closeSync, readSync, write, writeSync } from 'node:fs';
import { FdReader } from '@termyard/adapter-native/internal';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { nullDevice, spawnHelper } from '../escort.js';
import { attempt } from '../inheritance.js';
import { call, setBlocking } from '../system.js';
import type { Audience, Tap } from './tap.js';

/** How soon a descriptor of the caller's that is full, and does not block, is tried again. */
const RETRY_MS = 2;
/** A pipe that has any room has this much. */
const PIPE_BUF = 4096;

/**
 * The program writes to a pipe, a socket or a PTY of ours, whichever the caller gave, and this passes it on. It reads
 * only as fast as the caller does.
 */
export class RelayTap implements Tap {
  readonly fd: number;
  readonly #source: number;
  /** The caller's descriptors: one, or several that go to the same place. */
  readonly #targets: readonly [number, ...number[]];
  readonly #queue: Buffer[] = [];
  #reader: FdReader | undefined;
  #audience: Audience | undefined;
  #onEmpty: (() => void) | undefined;

  constructor([source, fd]: [number, number], targets: readonly [number, ...number[]]) {
    [this.#source, this.fd, this.#targets] = [source, fd, targets];
  }

  start(audience: Audience): void {
    this.#audience = audience;
    closeSync(this.fd);
    setBlocking(this.#source, false);
    this.#reader = new FdReader(this.#source, (bytes) => this.take(bytes));
    this.#reader.onClosed(() => this.#queue.length > 0 || this.#letGo());
  }

  catchUp(): void {
    if (this.#queue.length === 0) this.#reader?.drain();
  }

  async finish(): Promise<void> {
    this.#reader?.drain();
    const hasWriters = this.#hasWriters();
    this.#reader?.pause();
    if (this.#queue.length > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
    if (!hasWriters || this.#reader?.closed) return;
    // A background child would die of SIGPIPE with nobody reading. Its own session keeps `cat` from dying first.
    setBlocking(this.#source, true);
    attempt(() => spawnHelper('cd /; exec cat -u', [], [this.#source, this.#targets[0]], 'session'));
  }

  protected take(bytes: Buffer): void {
    const rest = bytes.subarray(this.#writeAtOnce(bytes));
    if (rest.length > 0) {
      this.#reader?.pause();
      if (this.#queue.push(rest) === 1) this.#flush();
    }
    this.#audience?.show(bytes);
  }

  /** Where that cannot block. It keeps stdout and stderr in order for a caller that merges them as they arrive. */
  #writeAtOnce(bytes: Buffer): number {
    const [fd] = this.#targets;
    if (this.#queue.length > 0 || bytes.length > PIPE_BUF) return 0;
    return attempt(() => (requireLibc().waitUntil(fd, 'writable', 0) ? writeSync(fd, bytes) : 0)) ?? 0;
  }

  #hasWriters(): boolean {
    if (this.#reader?.closed) return false;
    const bytes = Buffer.allocUnsafe(4096);
    try {
      const length = readSync(this.#source, bytes);
      if (length > 0) this.take(bytes.subarray(0, length));
      return length > 0;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'EAGAIN';
    }
  }

  /** In a thread, since making the caller's descriptor non-blocking would do so for all who share it. */
  #flush(): void {
    const [next] = this.#queue;
    if (!next) {
      if (this.#onEmpty) this.#onEmpty();
      else if (this.#reader?.closed) this.#letGo();
      else this.#reader?.resume();
      return;
    }
    write(this.#targets[0], next, (error, written) => {
      if (error?.code === 'EAGAIN' || error?.code === 'EINTR')
        return void setTimeout(() => this.#flush(), RETRY_MS);
      if (error) {
        // The caller has stopped reading. So do we, and the program finds that out at its next write.
        this.#queue.length = 0;
        this.#reader?.close();
      } else if (written < next.length) this.#queue[0] = next.subarray(written);
      else this.#queue.shift();
      this.#flush();
    });
  }

  /** The program has closed its end, and the caller should see that. */
  #letGo(): void {
    for (const fd of this.#targets) if (fd <= 2) call('dup2', nullDevice(), fd);
  }
}
