import { setTimeout as delay } from 'node:timers/promises';
import type { Asks, WaitResult } from '@termyard/core';
import type { OutputOptions, SessiondClient, SessiondCommand } from '@termyard/sessiond-client';
import { cutToFit, MOST_BYTES, type Budget } from './cut.js';

/** Nothing announces that output has paused or that a full screen has changed, so a wait looks this often. */
const LOOK_MS = 100;
/** A listener that has printed something and then nothing for this long has shown what it has to show. */
const LISTENER_QUIET_MS = 500;
/** A full screen that never rests, such as top's, is shown after this long. */
const RESTLESS_SCREEN_MS = 1500;
/** A listener that prints nothing is at work, as ssh is. Only after this long may it be waiting for the model. */
const SILENT_LISTENER_MS = 10_000;
/** A pattern that the model has seen match before is meant for the next rebuild, if one begins this soon. */
const NEXT_MATCH_MS = 2000;
const MAX_MATCHED_PATTERNS = 64;

export interface CommandWait {
  timeoutMs: number;
  signal: AbortSignal;
  budget: Budget;
  pattern?: RegExp | undefined;
}

export type CommandReport = WaitResult & {
  commandId: string;
  /** Where `terminal_read` finds the part that was cut from `output`. */
  omittedOffset?: number;
  /** While a full-screen program is up. */
  screen?: string;
  /** The line that the pattern matched, where that is in an earlier result. */
  matchedEarlier?: string;
};

/** A command, and how much of it the model has been told. */
export class FollowedCommand {
  readonly #client: SessiondClient;
  readonly #sessionId: string;
  #command!: SessiondCommand;
  #offset = 0;
  #endReported = false;
  /** What it waits for, until the model has been told. An older daemon does not say what. */
  #untold: { asks: Asks | undefined; since: number } | undefined;
  /** When it last printed, if the model has yet to read that. */
  #printedAt: number | undefined;
  /** The end of what the model has read since it last typed, and the patterns that it has been told match there. */
  #read = '';
  readonly #matched = new Set<string>();
  #onQuestion: (() => void) | undefined;

  /** `open` starts or follows the command, with these options. */
  static async open(
    client: SessiondClient,
    sessionId: string,
    open: (options: OutputOptions) => Promise<SessiondCommand>,
  ): Promise<FollowedCommand> {
    const followed = new FollowedCommand(client, sessionId);
    followed.#command = await open({
      // Its halves are each as long as the most that is shown.
      maxOutputBytes: 2 * MOST_BYTES,
      onUnfinished: () => (followed.#printedAt = performance.now()),
      onWaiting: (waiting, asks) => {
        followed.#untold = waiting ? { asks, since: performance.now() } : undefined;
        if (waiting && asks !== 'keys') followed.#onQuestion?.();
      },
    });
    return followed;
  }

  private constructor(client: SessiondClient, sessionId: string) {
    this.#client = client;
    this.#sessionId = sessionId;
  }

  get id(): string {
    return this.#command.id;
  }

  get endReported(): boolean {
    return this.#endReported;
  }

  /** A pattern is now meant for the program's response. */
  noteTyping(): void {
    this.#read = '';
    this.#matched.clear();
  }

  /** Returns at the end, a match, a new question or the limit, and once when a listener has shown something and rests. */
  async wait({ timeoutMs, signal, budget, pattern }: CommandWait): Promise<CommandReport> {
    const matchedEarlier = pattern && lineThatMatches(this.#read, pattern);
    const isRepeat = pattern !== undefined && this.#matched.has(pattern.source);
    let result: WaitResult;
    try {
      const limitMs = matchedEarlier !== undefined && !isRepeat ? 0 : timeoutMs;
      result = await this.#next(limitMs, signal, pattern, matchedEarlier !== undefined);
    } catch (error) {
      this.#endReported ||= !signal.aborted;
      throw error;
    }
    const start = this.#offset;
    const hadNews = this.#printedAt !== undefined;
    this.#offset = this.#command.offset;
    this.#endReported = 'exitCode' in result;
    this.#untold = this.#printedAt = undefined;

    const { headBytes, ...shown } = cutToFit(result, budget);
    const report: CommandReport = { ...result, ...shown, commandId: this.id };
    if (shown.omittedBytes > 0) report.omittedOffset = start + headBytes;
    const screen = this.#endReported ? undefined : await this.#fullScreen();
    if (screen !== undefined) report.screen = screen;
    if (pattern && screen !== undefined && screen.search(pattern) >= 0) report.matched = true;
    if (matchedEarlier !== undefined && !report.matched && !(isRepeat && hadNews))
      Object.assign(report, { matched: true, matchedEarlier });
    this.#remember(result.output, report.matched ? pattern : undefined, isRepeat && !result.matched);
    return report;
  }

  async interrupt(): Promise<void> {
    await this.#command.interrupt();
  }

  #remember(output: string, matched: RegExp | undefined, isStale: boolean): void {
    // After a second report of the same match, the model can only be after a new one.
    this.#read = ((isStale ? '' : this.#read) + output).slice(-MOST_BYTES);
    if (matched && this.#matched.size < MAX_MATCHED_PATTERNS) this.#matched.add(matched.source);
  }

  async #next(
    timeoutMs: number,
    signal: AbortSignal,
    pattern: RegExp | undefined,
    hasMatched: boolean,
  ): Promise<WaitResult> {
    const enough = new AbortController();
    const stop = (): void => enough.abort();
    const hasQuestion = this.#untold !== undefined && this.#untold.asks !== 'keys';
    this.#onQuestion = stop;
    this.#watch(pattern, hasMatched, enough.signal).then(stop, () => undefined);
    try {
      return await this.#command.wait({
        timeoutMs: hasQuestion ? 0 : timeoutMs,
        pattern,
        ignoreInput: true,
        signal: AbortSignal.any([signal, enough.signal]),
      });
    } catch (error) {
      if (!enough.signal.aborted) throw error;
      return await this.#command.wait({ timeoutMs: 0, pattern, ignoreInput: true, signal });
    } finally {
      stop();
    }
  }

  /** Resolves when there is reason to return that the command's own `wait` does not know of. */
  async #watch(pattern: RegExp | undefined, hasMatched: boolean, signal: AbortSignal): Promise<void> {
    for (const began = performance.now(); ;) {
      await delay(LOOK_MS, undefined, { signal });
      const now = performance.now();
      if (this.#untold && this.#untold.asks !== 'keys') return;
      if (pattern) {
        if (hasMatched && this.#printedAt === undefined && now - began >= NEXT_MATCH_MS) return;
        if (((await this.#fullScreen())?.search(pattern) ?? -1) >= 0) return;
      } else if (this.#untold) {
        const listenedMs = now - this.#untold.since;
        const { alternateScreen, lastActivity } = await this.#client.get(this.#sessionId);
        if (alternateScreen && (await this.#restsSince(lastActivity))) return;
        if (alternateScreen && listenedMs >= RESTLESS_SCREEN_MS) return;
        if (
          this.#printedAt === undefined
            ? listenedMs >= SILENT_LISTENER_MS
            : now - this.#printedAt >= LISTENER_QUIET_MS
        )
          return;
      }
    }
  }

  /** The daemon's clock may be another machine's, so its times are only compared with each other. */
  async #restsSince(lastActivity: number): Promise<boolean> {
    await delay(2 * LOOK_MS);
    return (await this.#client.get(this.#sessionId)).lastActivity === lastActivity;
  }

  async #fullScreen(): Promise<string | undefined> {
    try {
      const { alternateScreen, command } = await this.#client.get(this.#sessionId);
      if (!alternateScreen || command?.id !== this.id) return undefined;
      return (await this.#client.screen(this.#sessionId)).text;
    } catch {
      // The session has gone, and the output that has been taken is still worth telling.
      return undefined;
    }
  }
}

const SHOWN_LINE_CHARACTERS = 200;

function lineThatMatches(text: string, pattern: RegExp): string | undefined {
  const at = text === '' ? -1 : text.search(pattern);
  if (at < 0) return undefined;
  const start = Math.max(text.slice(0, at).lastIndexOf('\n') + 1, at - SHOWN_LINE_CHARACTERS / 2);
  return text.slice(start, start + SHOWN_LINE_CHARACTERS).split('\n')[0];
}
