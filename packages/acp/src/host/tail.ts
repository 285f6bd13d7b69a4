/** The last `limit` bytes of a stream. */
export class Tail {
  readonly #limit: number;
  #buffer = Buffer.alloc(0);
  #end = 0;
  #total = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get truncated(): boolean {
    return this.#total > this.#limit;
  }

  /** The bytes of memory that it holds. */
  get size(): number {
    return this.#buffer.length;
  }

  append(bytes: Uint8Array): void {
    this.#total += bytes.length;
    if (this.#end + bytes.length > this.#buffer.length) {
      const kept = this.#last();
      const needed = kept.length + bytes.length;
      if (needed * 1.5 > this.#buffer.length) this.#buffer = Buffer.alloc(needed * 2);
      this.#end = kept.copy(this.#buffer);
    }
    this.#buffer.set(bytes, this.#end);
    this.#end += bytes.length;
  }

  /** What is kept, from the start of a character. It is valid until the next `append`. */
  read(): Buffer {
    const bytes = this.#last();
    let start = 0;
    while (this.truncated && start < 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
    return bytes.subarray(start);
  }

  /** Frees the room for more. */
  shrink(): void {
    this.#buffer = Buffer.from(this.#last());
    this.#end = this.#buffer.length;
  }

  #last(): Buffer {
    return this.#buffer.subarray(Math.max(0, this.#end - this.#limit), this.#end);
  }
}
