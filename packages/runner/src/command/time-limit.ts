import { startTimer } from '@termyard/core/adapter';

/** A time limit whose clock can be stopped. It starts at once. */
export class TimeLimit {
  readonly #onExpiry: () => void;
  #leftMs: number;
  #running: { since: number; cancel: () => void } | undefined;

  constructor(limitMs: number | undefined, onExpiry: () => void) {
    this.#leftMs = limitMs ?? Infinity;
    this.#onExpiry = onExpiry;
    this.start();
  }

  get leftMs(): number {
    return Math.max(0, this.#leftMs - (this.#running ? performance.now() - this.#running.since : 0));
  }

  start(): void {
    this.#running ??= { since: performance.now(), cancel: startTimer(this.#leftMs, this.#onExpiry) };
  }

  stop(): void {
    if (!this.#running) return;
    this.#running.cancel();
    this.#leftMs = this.leftMs;
    this.#running = undefined;
  }
}
