import type { Size } from '@termyard/sessiond-client';
import { printable } from '../output/print.js';
import { terminalSize } from './terminal.js';

const NOTICE_MS = 3000;
/** Often enough that a misdrawn screen is not noticed for long. */
const TIDY_MS = 100;
/** A scroll region that reaches to the bottom of the screen. */
const OPEN_REGION = /\x1b\[(\d*)(?:;0?)?r/g;
/** A hard or a soft reset, either of which drops the scroll region. */
const RESET = /\x1bc|\x1b\[!p/;

/**
 * Draws a session on the user's terminal. At the same size the bytes pass straight through, and a smaller terminal is
 * sent cropped pictures by the daemon. A larger one is fenced to the session's rows with a scroll region. Its columns
 * cannot be fenced, so full-screen programs, which count on where lines wrap, are repainted as they draw.
 */
export class Painter {
  readonly #askRepaint: () => void;
  #session = terminalSize();
  #terminal = terminalSize();
  #isLarger = false;
  #isSmaller = false;
  #isFullScreen = false;
  #hasPicture = false;
  #isCovered = false;
  #notice: string | undefined;
  #noticeTimer: NodeJS.Timeout | undefined;
  #tidyTimer: NodeJS.Timeout | undefined;

  constructor(askRepaint: () => void) {
    this.#askRepaint = askRepaint;
  }

  /** Whether the session's bytes go to the terminal unchanged. */
  get passesThrough(): boolean {
    return this.#hasPicture && !this.#isLarger && !this.#isSmaller;
  }

  /** Draws nothing until the next picture after `uncover`, since something else has the screen. */
  cover(): void {
    this.#isCovered = true;
    this.#hasPicture = false;
  }

  uncover(): void {
    this.#isCovered = false;
    this.#askRepaint();
  }

  /** Draws a snapshot or a repaint. */
  picture(bytes: Uint8Array): void {
    if (this.#isCovered) return;
    if (this.#isLarger) {
      const { rows } = this.#session;
      const eraseBelow = this.#terminal.rows > rows ? `\x1b[${rows + 1}H\x1b[J` : '';
      process.stdout.write(`${eraseBelow}\x1b[1;${rows}r`);
    }
    process.stdout.write(this.#isLarger ? this.#fence(bytes).bytes : bytes);
    this.#hasPicture = true;
    this.#drawNotice();
  }

  data(bytes: Uint8Array): void {
    // A smaller terminal's data is a whole picture, which wipes the notice.
    if (this.#isSmaller) return this.picture(bytes);
    if (!this.#hasPicture) return;
    if (!this.#isLarger) return void process.stdout.write(bytes);
    const fenced = this.#fence(bytes);
    process.stdout.write(fenced.bytes);
    if (this.#isFullScreen || fenced.wasReset) this.#tidySoon();
  }

  /** The session is about to go to its alternate screen, or to leave it. */
  changeScreen(isFullScreen: boolean): void {
    this.#isFullScreen = isFullScreen;
    if (this.#isLarger) this.#tidySoon();
  }

  /** The session's size has changed, or with no argument the terminal's. */
  resized(session: Size = this.#session): void {
    const wasLarger = this.#isLarger;
    this.#session = session;
    this.#terminal = terminalSize();
    const spare = [this.#terminal.cols - session.cols, this.#terminal.rows - session.rows];
    this.#isSmaller = Math.min(...spare) < 0;
    this.#isLarger = !this.#isSmaller && Math.max(...spare) > 0;
    if (wasLarger || this.#isLarger) this.#tidySoon();
  }

  /** Shows a line over the bottom row for a few seconds. */
  notify(text: string): void {
    this.#notice = printable(text);
    this.#drawNotice();
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => {
      this.#notice = undefined;
      this.#askRepaint();
    }, NOTICE_MS);
  }

  dispose(): void {
    clearTimeout(this.#noticeTimer);
    clearTimeout(this.#tidyTimer);
  }

  #fence(bytes: Uint8Array): { bytes: Buffer; wasReset: boolean } {
    const text = Buffer.from(bytes).toString('latin1');
    return {
      bytes: Buffer.from(text.replace(OPEN_REGION, `\x1b[$1;${this.#session.rows}r`), 'latin1'),
      wasReset: RESET.test(text),
    };
  }

  #tidySoon(): void {
    this.#tidyTimer ??= setTimeout(() => {
      this.#tidyTimer = undefined;
      this.#askRepaint();
    }, TIDY_MS);
  }

  #drawNotice(): void {
    if (this.#notice === undefined || !this.#hasPicture) return;
    const { cols, rows } = this.#terminal;
    // Text that wrapped would scroll the screen. Any character beyond ASCII may take two cells.
    const room = cols - 1 - this.#notice.replace(/[ -~]/g, '').length;
    const text = this.#notice.slice(0, Math.max(room, (cols - 1) >> 1));
    process.stdout.write(`\x1b7\x1b[${rows}H\x1b(B\x1b[0m\x1b[2K\x1b[7m${text}\x1b[0m\x1b8`);
  }
}
