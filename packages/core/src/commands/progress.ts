import type { Asks, CommandResult, CommandUpdate, WaitOptions, WaitResult } from '../command.js';
import { invalidArgument, shown } from '../errors.js';
import { startTimer } from '../timer.js';
import { checkOptions, DEFAULT_MAX_OUTPUT_BYTES } from './checks.js';
import { guardedSearch } from './guarded-search.js';
import { UnreadText } from './unread-text.js';
import { warnOfUnknownOptions } from './unknown-options.js';

/** How far back a pattern can reach as output arrives. Without a bound, a flood would be searched again and again. */
const MATCH_WINDOW_CHARACTERS = 64 * 1024;

/** Turns a command's events into the answers of `RunningCommand.wait`. */
export class CommandProgress {
  readonly #waiters = new Set<(recent: () => string) => void>();
  readonly #unread: UnreadText;
  #waiting: { asks: Asks | undefined; isReported: boolean } | undefined;
  #outcome: { result: CommandResult } | { error: unknown } | undefined;

  constructor(maxOutputBytes: number = DEFAULT_MAX_OUTPUT_BYTES) {
    this.#unread = new UnreadText(maxOutputBytes);
  }

  /**
   * `settled` follows earlier text, and `unfinished` replaces the last one. Before that, the last `redrawnBytes` of
   * the earlier text, in UTF-8, are taken back: the command is drawing over them.
   */
  append(settled: string, unfinished: string, redrawnBytes = 0): void {
    const older = this.#unread.append(settled, unfinished, redrawnBytes);
    this.#wake(older, settled.length + unfinished.length);
  }

  /** Notes output that was lost before it got here. */
  skip(bytes: number): void {
    this.#unread.skip(bytes);
  }

  /** Each call with `true` is a new state, for which one wait returns. */
  setWaiting(waiting: boolean, asks?: Asks): void {
    this.#waiting = waiting ? { asks, isReported: false } : undefined;
    this.#wake();
  }

  finish(result: CommandResult): void {
    this.#outcome ??= { result };
    this.#wake();
  }

  fail(error: unknown): void {
    this.#outcome ??= { error };
    this.#wake();
  }

  /** An aborted `signal` ends the wait with its reason, as does a pattern that takes too long. Both leave the output unread. */
  async wait(options: WaitOptions = {}, signal?: AbortSignal): Promise<WaitResult> {
    checkOptions(options);
    warnOfUnknownOptions(options, ['timeoutMs', 'pattern', 'ignoreInput', 'signal']);
    const { timeoutMs, pattern, ignoreInput } = options;
    if (timeoutMs !== undefined && !(typeof timeoutMs === 'number' && timeoutMs >= 0)) {
      throw invalidArgument(`timeoutMs must be a number from 0 up, not ${shown(timeoutMs)}.`);
    }
    if (pattern !== undefined && Object.prototype.toString.call(pattern) !== '[object RegExp]') {
      throw invalidArgument('pattern must be a RegExp.');
    }
    signal?.throwIfAborted();

    const matched = await new Promise<boolean | Error>((resolve) => {
      const end = (outcome: boolean | Error): void => {
        cancelTimer();
        signal?.removeEventListener('abort', giveUp);
        this.#waiters.delete(check);
        resolve(outcome);
      };
      const giveUp = (): void => end(false);
      const check = (text: () => string): void => {
        try {
          const isMatch = pattern !== undefined && guardedSearch(text(), pattern) >= 0;
          if (isMatch || (!ignoreInput && this.#hasNews(timeoutMs)) || this.#outcome) end(isMatch);
        } catch (error) {
          end(error as Error);
        }
      };
      const cancelTimer = startTimer(timeoutMs, giveUp);
      signal?.addEventListener('abort', giveUp);
      this.#waiters.add(check);
      check(() => this.#unread.text);
    });
    signal?.throwIfAborted();
    if (matched instanceof Error) throw matched;

    if (this.#outcome && 'error' in this.#outcome) throw this.#outcome.error;
    return { ...(this.#outcome?.result ?? this.#report()), ...this.#unread.take(), matched };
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

  #wake(older = '', newLength = 0): void {
    const recent = (): string => (older + this.#unread.ending).slice(-MATCH_WINDOW_CHARACTERS - newLength);
    for (const check of this.#waiters) check(recent);
  }
}
