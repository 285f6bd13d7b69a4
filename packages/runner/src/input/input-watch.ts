import type { Program } from '../host.js';
import { QUIET_MS, sight, type Waiting } from './asks.js';
import type { CursorLine } from './cursor-line.js';

/** The kernel has no event for "now blocked on the terminal", so it is sampled: soon after activity, then less often. */
const FIRST_SAMPLE_MS = 20;
const MAX_SAMPLE_MS = 150;
/** A listener is reported once it is quiet, since it may be about to ask. One that is never quiet, after this long. */
const RESTLESS_LISTENER_MS = 1000;
/** Nor is it reported while it computes, as a test runner does before its first results, for this long at most. */
const BUSY_LISTENER_MS = 10_000;
/** A program with timers or other work wakes now and then. It has stopped waiting only if it stays awake this long. */
const ABSENCE_MS = 600;
/** More parts than the kernel holds. Past these, a background job is flooding, and must not hide the question. */
const MAX_PARTS = 20;

const isSame = (a: Waiting | undefined, b: Waiting | undefined): boolean =>
  a?.asks === b?.asks && a?.prompt === b?.prompt;

/** Reports when a terminal's foreground starts and stops waiting for input. Each report is a new state. */
export class InputWatch {
  readonly #program: Program;
  readonly #cursor: CursorLine;
  readonly #onChange: (waiting: Waiting | undefined) => void;
  #timer: NodeJS.Timeout | undefined;
  #reported: Waiting | undefined;
  /** What the last sample showed, and since when samples have shown that. */
  #seen: Waiting | undefined;
  #seenSince = 0;
  #wasComputing = false;
  #partsDrained = 0;
  /** The reader as it was when input was last written. While it is unchanged, the input has not been taken. */
  #beforeInput: string | undefined;

  constructor(program: Program, cursor: CursorLine, onChange: (waiting: Waiting | undefined) => void) {
    this.#program = program;
    this.#cursor = cursor;
    this.#onChange = onChange;
    this.#schedule(FIRST_SAMPLE_MS);
  }

  /** Call this before writing. */
  noteInput(): void {
    if (this.#seen) this.#beforeInput = this.#program.processes.readers().fingerprint;
    this.#seen = undefined;
    this.#cursor.noteInput();
    this.#schedule(FIRST_SAMPLE_MS);
    this.#report(undefined);
  }

  noteOutput(): void {
    // Where readers cannot be seen, output is the only sign that input was taken.
    if (this.#beforeInput === '') this.#beforeInput = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #schedule(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sample(delayMs), delayMs);
  }

  #sample(delayMs: number): void {
    const timer = this.#timer;
    const { waiting: seen, fingerprint } = sight(this.#program, this.#cursor);
    const waiting = fingerprint === this.#beforeInput ? undefined : seen;
    // The question must reach the caller before the news that it has been asked.
    const isBehind = waiting !== undefined && !this.#drain();
    if (timer !== this.#timer) return;
    if (isBehind) return this.#schedule(FIRST_SAMPLE_MS);

    // One sighting may be a program that only glances at its input.
    const isNew = !isSame(waiting, this.#seen);
    this.#seen = waiting;
    if (isNew) this.#seenSince = performance.now();
    const isNews = !isSame(waiting, this.#reported);
    this.#schedule(isNew && isNews && waiting ? FIRST_SAMPLE_MS : Math.min(delayMs * 2, MAX_SAMPLE_MS));
    if (!isNew && isNews && this.#hasSettled(waiting)) this.#report(waiting);
  }

  /** Output may be costly, so it is taken in parts. Tells whether there is none left. */
  #drain(): boolean {
    const { channel } = this.#program;
    if (channel.drainPart && this.#partsDrained++ < MAX_PARTS) {
      if (!channel.drainPart()) return false;
    } else channel.drain();
    this.#partsDrained = 0;
    return true;
  }

  #hasSettled(waiting: Waiting | undefined): boolean {
    const seenMs = performance.now() - this.#seenSince;
    if (!waiting) return seenMs >= ABSENCE_MS;
    if (waiting.asks !== 'keys') return true;
    // A REPL that logs a line between two prompts has not turned into a listener.
    if (this.#reported) return seenMs >= ABSENCE_MS;
    // Twice in a row, since work that passes from one process to another has gaps.
    const wasComputing = this.#wasComputing;
    this.#wasComputing =
      !this.#cursor.isOnAlternateScreen && this.#program.processes.work?.() === 'computing';
    if (wasComputing || this.#wasComputing) return seenMs >= BUSY_LISTENER_MS;
    return Math.min(seenMs, this.#cursor.quietMs) > QUIET_MS || seenMs >= RESTLESS_LISTENER_MS;
  }

  #report(waiting: Waiting | undefined): void {
    if (isSame(waiting, this.#reported)) return;
    this.#reported = waiting;
    this.#onChange(waiting);
  }
}
