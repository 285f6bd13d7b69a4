import { delay } from '../delay.js';

/** How long processes get to clean up after the first signal, and then after SIGTERM. */
const POLITE_MS = 400;
const TERMINATE_MS = 800;
const MAX_POLL_MS = 50;

/** Asks processes to end, then tells them, then kills them. Each gets each signal once. */
export class Escalation {
  readonly #first: string;
  readonly #signalProcess: (pid: number, signal: string) => boolean;
  readonly #sent = new Map<number, string>();
  #pollMs = 1;
  #elapsedMs = 0;
  #lookedAt = performance.now();

  constructor(first: 'SIGINT' | 'SIGHUP', signalProcess: (pid: number, signal: string) => boolean) {
    this.#first = first;
    this.#signalProcess = signalProcess;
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
  due<Entry extends { pid: number }>(entries: readonly Entry[]): Entry[] {
    const { signal } = this;
    return entries.filter(({ pid }) => this.#sent.get(pid) !== signal);
  }

  /** Returns those that belong to another user, and so cannot be signalled. */
  send<Entry extends { pid: number }>(entries: readonly Entry[]): Entry[] {
    const { signal } = this;
    return entries.filter(({ pid }) => {
      this.#sent.set(pid, signal);
      const allowed = this.#signalProcess(pid, signal);
      // A stopped process acts on a signal only once it runs.
      this.#signalProcess(pid, 'SIGCONT');
      return !allowed;
    });
  }

  /** Only a parent is told of a process's end, so everyone else looks again, soon at first. */
  async pause(): Promise<void> {
    this.#pollMs = Math.min(this.#pollMs * 2, MAX_POLL_MS);
    await delay(this.#pollMs);
    const now = performance.now();
    this.#elapsedMs += Math.min(now - this.#lookedAt, 2 * MAX_POLL_MS);
    this.#lookedAt = now;
  }
}
