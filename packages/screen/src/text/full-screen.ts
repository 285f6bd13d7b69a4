import type { Size } from '../emulator/emulator.js';
import { applyControl } from './controls.js';
import { Page } from './page.js';
import { ScrolledLines } from './scrolled-lines.js';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
/** For a program that does not mark its updates: it shows the cursor, goes to the top, or clears the screen. */
const BETWEEN_FRAMES = /^\x1b\[(?:\?25h|(?:1?;1?)?H|2J)$/;

/** One visit to the alternate screen as lines of text: what scrolled through it, and then its last frame. */
export class FullScreen {
  readonly page: Page;
  readonly #lines = new ScrolledLines();
  readonly #emit: (text: string) => void;
  #marksUpdates = false;
  #lineFeeds = 0;
  #wasBlank = true;

  constructor(size: Size, emit: (text: string) => void) {
    this.page = new Page({ settle: () => undefined, takeBack: () => undefined }, size, true);
    this.#emit = emit;
  }

  print(text: string): void {
    for (const line of text.split(/(?=\n)/)) {
      // Frames that overlap by half show how far the text has scrolled.
      if (line.startsWith('\n') && ++this.#lineFeeds * 2 > this.page.size.rows && this.page.isOnLastRow)
        this.#look();
      this.page.print(line);
    }
  }

  apply(sequence: string): void {
    this.#marksUpdates ||= sequence === BEGIN_UPDATE;
    if (this.#marksUpdates ? sequence === END_UPDATE : BETWEEN_FRAMES.test(sequence)) this.#look();
    applyControl(this.page, sequence);
  }

  end(): void {
    this.#look();
    this.#write(this.#lines.end());
  }

  #look(): void {
    this.#lineFeeds = 0;
    this.#write(this.#lines.next(this.page.screenRows()));
  }

  #write(lines: string[]): void {
    for (const line of lines) {
      if (line !== '' || !this.#wasBlank) this.#emit(`${line}\n`);
      this.#wasBlank = line === '';
    }
  }
}
