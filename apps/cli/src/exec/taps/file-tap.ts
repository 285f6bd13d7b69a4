import { fstatSync, openSync, readSync } from 'node:fs';
import { attempt } from '../inheritance.js';
import type { Audience, Tap } from './tap.js';

const LOOK_MS = 40;
/** Of more than this at one look, the first piece and the last seven are shown, which is what the history keeps. */
const PIECE_BYTES = 1024 * 1024;
const LAST_BYTES = 7 * PIECE_BYTES;

/** The program writes to the caller's file itself, and this reads along. */
export class FileTap implements Tap {
  readonly fd: number;
  readonly #reader: number;
  #position: number;
  #audience: Audience | undefined;

  /** Throws if the file cannot be read. */
  constructor(fd: number) {
    this.fd = fd;
    this.#reader = openSync(`/proc/self/fd/${fd}`, 'r');
    this.#position = fstatSync(fd).size;
  }

  start(audience: Audience): void {
    this.#audience = audience;
    setInterval(() => this.catchUp(), LOOK_MS);
  }

  catchUp(): void {
    const size = attempt(() => fstatSync(this.#reader).size) ?? this.#position;
    // `> /dev/stdout` empties the file.
    if (size < this.#position) this.#position = 0;
    while (this.#position < size) {
      const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, size - this.#position));
      const length = attempt(() => readSync(this.#reader, piece, 0, piece.length, this.#position));
      if (!length) return;
      this.#audience?.show(piece.subarray(0, length));
      const skipped = Math.max(0, size - LAST_BYTES - this.#position - length);
      if (skipped > 0) this.#audience?.skip(skipped);
      this.#position += length + skipped;
    }
  }

  finish(): Promise<void> {
    return Promise.resolve(this.catchUp());
  }
}
