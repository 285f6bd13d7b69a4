import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { TerminalError } from '@termyard/core';
import { invalidArgument } from '@termyard/core/adapter';
import { linePattern, messageOf, slowPatternError } from '@termyard/core/internal';
import { matchLines, type LineMatch, type MatchJob, type MatchSettings } from './match-lines.js';

export type { LineMatch };

/** A sound pattern searches the longest output that is kept in a hundredth of this. */
const STALLED_MS = 5000;
/** Each has a thread, and about 10 MB. */
const MAX_MATCHERS = 16;

let openCount = 0;

/**
 * Finds the lines that match a client's regular expression, as grep does. It works in a thread of its own, because a
 * pattern can backtrack for hours, and nothing but ending its thread stops one. Await each call before the next.
 */
export class Matcher {
  readonly #worker: Worker;
  #isClosed = false;

  /** Throws for a bad pattern. */
  constructor(pattern: string, { ignoreCase = false }: { ignoreCase?: boolean | undefined } = {}) {
    const { source, ignoreCase: saysSo } = linePattern(pattern);
    const flags = ignoreCase || saysSo ? 'i' : '';
    try {
      new RegExp(source, flags);
    } catch (error) {
      const reason = messageOf(error).replace(/^.*: /s, '');
      throw invalidArgument(`The pattern must be a JavaScript regular expression. ${reason}.`);
    }
    if (openCount >= MAX_MATCHERS) {
      const message = `The daemon is running ${MAX_MATCHERS} searches already. Try again when one has ended.`;
      throw new TerminalError(message, { code: 'TERMINAL_LIMIT' });
    }
    const workerData: MatchSettings = { source, flags };
    this.#worker = new Worker(`(${matchLines.toString()})()`, { eval: true, workerData, execArgv: [] });
    // A call that is waiting gets the error too.
    this.#worker.on('error', () => undefined);
    openCount++;
  }

  async lines(text: Uint8Array, options?: { max?: number }): Promise<LineMatch[]> {
    return (await this.linesOfEach([text], options))[0] ?? [];
  }

  /** The first `max` matching lines of each text. Rejects if the pattern takes too long. */
  async linesOfEach(texts: Uint8Array[], { max = Infinity } = {}): Promise<LineMatch[][]> {
    const lengths = texts.map(({ length }) => length);
    const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
    let at = 0;
    for (const text of texts) {
      bytes.set(text, at);
      at += text.length;
    }
    this.#worker.postMessage({ bytes, lengths, max } satisfies MatchJob, [bytes.buffer]);
    const signal = AbortSignal.timeout(STALLED_MS);
    try {
      return ((await once(this.#worker, 'message', { signal })) as [LineMatch[][]])[0];
    } catch (error) {
      this[Symbol.dispose]();
      if (!signal.aborted) throw error;
      throw slowPatternError();
    }
  }

  [Symbol.dispose](): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    openCount--;
    void this.#worker.terminate();
  }
}
