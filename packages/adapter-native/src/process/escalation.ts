import { setTimeout } from 'node:timers/promises';
import { signalProcess } from './signal.js';
import type { ProcessEntry } from './table.js';

/** How long processes get to clean up after the first signal, and then after SIGTERM. */
const POLITE_MS = 400;
const TERMINATE_MS = 800;
const MAX_POLL_MS = 50;

/** Asks processes to end, then tells them, then kills them. Each gets each signal once. */
export class Escalation {
  readonly #first: string;
  readonly #sent = new Map<number, string>();
  #pollMs = 1;
  #elapsedMs = 0;
  #lookedAt = performance.now();

  constructor(first: 'SIGINT' | 'SIGHUP') {
    this.#first = first;
  }

  /** Leaves out stalls of the machine, in which the processes had no chance to end. */
  get elapsedMs(): number {
    return this.#elapsedMs;
  }

  get signal(): string {
    if (this.elapsedMs < POLITE_MS) return this.#first;
    return this.elapsedMs < POLITE_MS + TERMINATE_MS ? 'SIGTERM' : 'SIGKILL';
  }

  /** Those that have not had the present signal. */
  due(entries: readonly ProcessEntry[]): ProcessEntry[] {
    const { signal } = this;
    return entries.filter(({ pid }) => this.#sent.get(pid) !== signal);
  }

  /** Returns those that belong to another user, and so cannot be signalled. */
  send(entries: readonly ProcessEntry[]): ProcessEntry[] {
    const { signal } = this;
    return entries.filter(({ pid }) => {
      this.#sent.set(pid, signal);
      const allowed = signalProcess(pid, signal);
      // A stopped process acts on a signal only once it runs.
      signalProcess(pid, 'SIGCONT');
      return !allowed;
    });
  }

  /** Only a parent is told of a process's end, so everyone else looks again, soon at first. */
  async pause(): Promise<void> {
    this.#pollMs = Math.min(this.#pollMs * 2, MAX_POLL_MS);
    await setTimeout(this.#pollMs);
    const now = performance.now();
    this.#elapsedMs += Math.min(now - this.#lookedAt, 2 * MAX_POLL_MS);
    this.#lookedAt = now;
  }
}
