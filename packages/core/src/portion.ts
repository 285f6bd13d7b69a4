/** What one portion should take. Everything else in the process waits for that long. */
const TARGET_MS = 3;
/** One read of a PTY. */
const LEAST_BYTES = 4096;

/**
 * How much of a flood to take at one go. What a byte costs varies a thousandfold with what it says, so this goes by the
 * time that the last portion took. It starts small, and at most doubles.
 */
export class Portion {
  bytes = LEAST_BYTES;
  readonly #mostBytes: number;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  took(bytes: number, ms: number): void {
    const fitting = Math.min((bytes * TARGET_MS) / Math.max(ms, 0.001), 2 * Math.max(bytes, this.bytes / 2));
    this.bytes = Math.max(LEAST_BYTES, Math.min(fitting, this.#mostBytes));
  }

  /** For a new flood, which may be of another kind than the last. */
  reset(): void {
    this.bytes = LEAST_BYTES;
  }
}
