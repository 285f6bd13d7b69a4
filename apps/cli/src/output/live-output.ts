import { cutMark } from '@termyard/core/adapter';
import { RedrawBuffer } from '@termyard/core/internal';
import type { OutputOptions } from '@termyard/sessiond-client';
import { print } from './print.js';

/** How long a line may stay unfinished before it is shown. What is written to a pipe cannot be taken back. */
const SHOW_AFTER_MS = { terminal: 50, pipe: 500 };
/** How long a pipe waits for a line that has ended, in case it is the first frame of a block. Most redraw every 100 ms. */
const LINE_WAIT_MS = 150;
/** The same while a block is being redrawn. A clock in it ticks every second. */
const BLOCK_WAIT_MS = 1500;

/**
 * Prints a command's text as it comes, with the line that is still being drawn. A terminal sees lines change. A pipe
 * gets a line early only while it grows, as a row of dots does; of a progress bar or a block it gets the last state.
 */
class LiveOutput {
  /** The end of the settled text: what has been printed, and what waits. */
  readonly #printed = new RedrawBuffer();
  readonly #waiting = new RedrawBuffer();
  /** What has been printed after `#printed`: an unfinished line, or a frame that is being redrawn. */
  #shown = '';
  #unfinished = '';
  #lineWasRedrawn = false;
  #blockWasRedrawn = false;
  /** How much of the waiting text has not changed since `#waitTimer` started. */
  #unchanged = 0;
  #waitTimer: NodeJS.Timeout | undefined;
  #showTimer: NodeJS.Timeout | undefined;

  settle(text: string, done: () => void): void {
    const tooOld = this.#waiting.append(text);
    this.#unchanged = Math.max(0, this.#unchanged - tooOld.length);
    this.#unfinished = '';
    this.#lineWasRedrawn = false;
    clearTimeout(this.#showTimer);
    this.#showTimer = undefined;
    this.#print(this.#canErase ? tooOld + this.#waiting.take() : tooOld, done);
    if (!this.#waitTimer) this.#wait();
  }

  takeBack(bytes: number): void {
    const werePrinted = bytes - Buffer.byteLength(this.#waiting.takeBack(bytes));
    this.#shown = this.#printed.takeBack(werePrinted) + this.#shown;
    this.#unchanged = Math.min(this.#unchanged, this.#waiting.text.length);
    this.#blockWasRedrawn = this.#lineWasRedrawn = true;
  }

  setUnfinished(text: string): void {
    this.#lineWasRedrawn ||= !text.startsWith(this.#unfinished);
    this.#unfinished = text;
    if (text === this.#shown) return;
    const afterMs = SHOW_AFTER_MS[process.stdout.isTTY ? 'terminal' : 'pipe'];
    this.#showTimer ??= setTimeout(() => this.#showUnfinished(), afterMs).unref();
  }

  skip(bytes: number): void {
    this.flush();
    this.#printed.take();
    this.#shown = '';
    print(cutMark(bytes));
  }

  flush(): void {
    this.#unchanged = 0;
    const text = this.#waiting.take();
    if (text !== '') this.#print(text);
    // A block that was erased for good.
    if (this.#shown !== this.#unfinished && this.#canErase) this.#showUnfinished();
  }

  /** Prints the text that stays as it is for one wait. */
  #wait(): void {
    this.#waitTimer = undefined;
    this.#unchanged = this.#waiting.text.length;
    if (this.#unchanged === 0) return;
    const waitsLong = this.#blockWasRedrawn;
    this.#blockWasRedrawn = false;
    const end = (): void => {
      if (waitsLong || !this.#blockWasRedrawn) {
        const text = this.#waiting.take();
        this.#waiting.append(text.slice(this.#unchanged));
        this.#print(text.slice(0, this.#unchanged));
      }
      this.#wait();
      this.setUnfinished(this.#unfinished);
    };
    this.#waitTimer = setTimeout(end, waitsLong ? BLOCK_WAIT_MS : LINE_WAIT_MS).unref();
  }

  #showUnfinished(): void {
    this.#showTimer = undefined;
    if (this.#waiting.text !== '' || (this.#lineWasRedrawn && !this.#canErase)) return;
    print(this.#change(this.#unfinished));
    this.#shown = this.#unfinished;
  }

  #print(settled: string, done?: () => void): void {
    // It may be only the start of what was shown: a very long line settles in pieces, and a block line by line.
    const wasShown = this.#shown.startsWith(settled);
    print(wasShown ? '' : this.#change(settled), done);
    this.#shown = wasShown ? this.#shown.slice(settled.length) : '';
    this.#printed.append(settled);
  }

  /** What turns the shown text into `text`. */
  #change(text: string): string {
    const shown = this.#shown;
    if (text.startsWith(shown)) return text.slice(shown.length);
    if (!this.#canErase) return (shown.endsWith('\n') ? '' : '\n') + text;
    const up = shown.split('\n').length - 1;
    return (up > 0 ? `\r\x1b[${up}A\x1b[J` : '\r\x1b[K') + text;
  }

  /** Whether each shown line surely takes one row, and all are on the screen. */
  get #canErase(): boolean {
    const { isTTY, columns, rows } = process.stdout;
    if (!isTTY) return false;
    const widest = (line: string): number =>
      line.replace(/\t/g, '        ').replace(/[\u2e80-\ud7ff\uf900-\uffff]/g, '  ').length;
    const lines = this.#shown.split('\n');
    return this.#shown === '' || (lines.length <= rows && lines.every((line) => widest(line) < columns));
  }
}

const output = new LiveOutput();

/** Prints the lines that are waiting. Call it before saying how the command has ended. */
export function flushLiveOutput(): void {
  output.flush();
}

export function liveOutput(): OutputOptions {
  process.once('beforeExit', flushLiveOutput);
  return {
    flowControl: 'manual',
    onOutput: (text, done) => output.settle(text, done),
    onRedraw: (bytes) => output.takeBack(bytes),
    onUnfinished: (text) => output.setUnfinished(text),
    onSkipped: (bytes) => output.skip(bytes),
  };
}
