import type { Asks, CommandResult, CommandUpdate, WaitOptions, WaitResult } from '../command.js';
import { invalidArgument, shown } from '../errors.js';
import { startTimer } from '../timer.js';
import { checkOptions, DEFAULT_MAX_OUTPUT_BYTES } from './checks.js';
import { cutMark, HeadTailBuffer, withoutCutMarks } from './head-tail-buffer.js';

/** How far back a pattern can reach as output arrives. Without a bound, a flood would be searched again and again. */
const MATCH_WINDOW_CHARACTERS = 64 * 1024;

/** Turns a command's events into the answers of `RunningCommand.wait`. */
export class CommandProgress {
  readonly #maxOutputBytes: number;
  readonly #waiters = new Set<(recent: string) => void>();
  #unread: HeadTailBuffer;
  #skippedBytes = 0;
  /** The end of the unread text. */
  #recent = '';
  /** The line that is still being drawn, and the form in which a wait last handed it out. */
  #unfinished = '';
  #handedOut = '';
  #waiting: { asks: Asks | undefined; isReported: boolean } | undefined;
  #outcome: { result: CommandResult } | { error: unknown } | undefined;

  constructor(maxOutputBytes: number = DEFAULT_MAX_OUTPUT_BYTES) {
    this.#maxOutputBytes = maxOutputBytes;
    this.#unread = new HeadTailBuffer(maxOutputBytes);
  }

  /** `settled` follows earlier text and never changes. `unfinished` replaces the last one. */
  append(settled: string, unfinished: string): void {
    const fresh = this.#notHandedOut(settled);
    if (settled !== '') {
      this.#handedOut = this.#handedOut.startsWith(settled) ? this.#handedOut.slice(settled.length) : '';
    }
    this.#unfinished = unfinished;
    this.#unread.append(fresh);
    const recent = this.#recent + fresh;
    this.#recent = recent.slice(-MATCH_WINDOW_CHARACTERS);
    this.#wake(recent);
  }

  /** Notes output that was lost before it got here. */
  skip(bytes: number): void {
    this.#skippedBytes += bytes;
    this.#handedOut = '';
    this.#unread.append(cutMark(bytes));
  }

  /** Each call with `true` is a new state, for which one wait returns. */
  setWaiting(waiting: boolean, asks?: Asks): void {
    this.#waiting = waiting ? { asks, isReported: false } : undefined;
    this.#wake(this.#recent);
  }

  finish(result: CommandResult): void {
    this.#outcome ??= { result };
    this.#wake(this.#recent);
  }

  fail(error: unknown): void {
    this.#outcome ??= { error };
    this.#wake(this.#recent);
  }

  /** An aborted `signal` ends the wait with its reason, and leaves the output unread. */
  async wait(options: WaitOptions = {}, signal?: AbortSignal): Promise<WaitResult> {
    checkOptions(options);
    const { timeoutMs, pattern, ignoreInput } = options;
    if (timeoutMs !== undefined && !(typeof timeoutMs === 'number' && timeoutMs >= 0)) {
      throw invalidArgument(`timeoutMs must be a number from 0 up, not ${shown(timeoutMs)}.`);
    }
    if (pattern !== undefined && Object.prototype.toString.call(pattern) !== '[object RegExp]') {
      throw invalidArgument('pattern must be a RegExp.');
    }
    signal?.throwIfAborted();

    const matched = await new Promise<boolean>((resolve) => {
      const end = (isMatch: boolean): void => {
        cancelTimer();
        signal?.removeEventListener('abort', giveUp);
        this.#waiters.delete(check);
        resolve(isMatch);
      };
      const giveUp = (): void => end(false);
      const check = (text: string): void => {
        // `search`, unlike `test`, keeps no position between calls of a global pattern.
        const isMatch =
          pattern !== undefined && (text + this.#notHandedOut(this.#unfinished)).search(pattern) >= 0;
        if (isMatch || (!ignoreInput && this.#hasNews(timeoutMs)) || this.#outcome) end(isMatch);
      };
      const cancelTimer = startTimer(timeoutMs, giveUp);
      signal?.addEventListener('abort', giveUp);
      this.#waiters.add(check);
      check(pattern ? withoutCutMarks(this.#unread.read().text) : '');
    });
    signal?.throwIfAborted();

    if (this.#outcome && 'error' in this.#outcome) throw this.#outcome.error;
    return { ...(this.#outcome?.result ?? this.#report()), ...this.#take(), matched };
  }

  #hasNews(timeoutMs = Infinity): boolean {
    if (!this.#waiting) return false;
    // To wait without a limit at a question that nobody has answered would be to wait for ever.
    return !this.#waiting.isReported || (timeoutMs === Infinity && this.#waiting.asks !== 'keys');
  }

  #report(): Pick<CommandUpdate, 'status' | 'asks'> {
    if (!this.#waiting) return { status: 'running' };
    this.#waiting.isReported = true;
    const { asks } = this.#waiting;
    return { status: 'waiting-for-input', ...(asks && { asks }) };
  }

  #take(): { output: string; omittedBytes: number } {
    this.#unread.append(this.#notHandedOut(this.#unfinished));
    const { text, omittedBytes } = this.#unread.read();
    const taken = { output: text, omittedBytes: omittedBytes + this.#skippedBytes };
    this.#unread = new HeadTailBuffer(this.#maxOutputBytes);
    this.#skippedBytes = 0;
    this.#recent = '';
    this.#handedOut = this.#unfinished;
    return taken;
  }

  /** A line that grew gives only its new part. One that was redrawn is given again, whole. */
  #notHandedOut(text: string): string {
    if (this.#handedOut.startsWith(text)) return '';
    return text.startsWith(this.#handedOut) ? text.slice(this.#handedOut.length) : text;
  }

  #wake(recent: string): void {
    for (const check of this.#waiters) check(recent);
  }
}
