/** Enter, Ctrl-C and Ctrl-D: what wakes a reader in line mode. */
const LINE_ENDS = [0x0a, 0x0d, 0x03, 0x04];

/** When a channel was last in use, and how much of its input has been followed by output. It keeps no bytes. */
export class Traffic {
  #activeAt = performance.now();
  readonly #given = { keys: 0, lines: 0 };
  readonly #answered = { keys: 0, lines: 0 };

  /** By `performance.now`. */
  get activeAt(): number {
    return this.#activeAt;
  }

  noteInput(bytes: Uint8Array): void {
    this.#activeAt = performance.now();
    this.#given.keys++;
    if (LINE_ENDS.some((end) => bytes.includes(end))) this.#given.lines++;
  }

  noteOutput(): void {
    this.#activeAt = performance.now();
    this.#answered.keys = this.#given.keys;
    this.#answered.lines = this.#given.lines;
  }

  /** Counts all writes, or only those that end a line. */
  count(unit: 'keys' | 'lines'): { given: number; answered: number } {
    return { given: this.#given[unit], answered: this.#answered[unit] };
  }
}
