/** As much as the history keeps of a command, and a little more. */
const HEAD_BYTES = 1024 * 1024;
const TAIL_BYTES = 8 * 1024 * 1024;

/** The beginning and the latest part of a guest's output, for a daemon that lags or has just been replaced. */
export class GuestOutput {
  length = 0;
  /** The head, then the tail as a ring. The system gives it memory only as it is written. */
  readonly #bytes = Buffer.allocUnsafeSlow(HEAD_BYTES + TAIL_BYTES);
  #headLength = 0;
  #tailStart = HEAD_BYTES;

  append(bytes: Uint8Array): void {
    for (let rest = bytes; rest.length > 0;) {
      const room = this.#pieceAt(this.length, rest.length);
      room.set(rest.subarray(0, room.length));
      if (this.length < HEAD_BYTES) this.#headLength += room.length;
      this.length += room.length;
      rest = rest.subarray(room.length);
    }
  }

  /** Counts bytes that were never read. */
  skip(count: number): void {
    this.#tailStart = this.length = Math.max(this.length + count, HEAD_BYTES);
  }

  /** The first piece that is still kept at or after `offset`. It is valid until the next `append`. */
  read(offset: number, most: number): { offset: number; bytes: Buffer } {
    if (offset < this.#headLength)
      return { offset, bytes: this.#pieceAt(offset, Math.min(most, this.#headLength - offset)) };
    const start = Math.max(offset, this.#tailStart, this.length - TAIL_BYTES);
    return { offset: start, bytes: this.#pieceAt(start, Math.min(most, this.length - start)) };
  }

  #pieceAt(offset: number, most: number): Buffer {
    if (offset < HEAD_BYTES) return this.#bytes.subarray(offset, Math.min(offset + most, HEAD_BYTES));
    const at = HEAD_BYTES + ((offset - HEAD_BYTES) % TAIL_BYTES);
    return this.#bytes.subarray(at, at + most);
  }
}
