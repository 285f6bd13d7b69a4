import type { ConverterState, TextChange } from './converter.js';
import { modesOf } from './modes.js';
import { Parser } from './parser.js';

/** Text as it comes, with its carriage returns and backspaces. Nothing is ever taken back. */
export class UnfoldedText {
  readonly unfinished = '';
  readonly #parser = new Parser({
    print: (text) => this.#add(text),
    carriageReturns: (count) => this.#add('\r'.repeat(count)),
    backspace: () => this.#add('\b'),
    sequence: (sequence, flushReturns) => {
      const { alternateScreen } = modesOf(sequence) ?? {};
      if (alternateScreen === undefined) return;
      flushReturns();
      this.#alternateScreen = alternateScreen;
    },
  });
  #alternateScreen = false;
  #settled = '';

  /** With `from`, it goes on where a converter has stopped. */
  constructor(from?: ConverterState) {
    if (!from) return;
    this.#parser.restore(from.parser);
    this.#alternateScreen = from.alternateScreen;
  }

  push(bytes: Uint8Array): TextChange[] {
    this.#parser.push(bytes);
    return this.#take();
  }

  end(): TextChange[] {
    this.#parser.end();
    return this.#take();
  }

  #add(text: string): void {
    if (!this.#alternateScreen) this.#settled += text;
  }

  #take(): TextChange[] {
    const settled = this.#settled;
    this.#settled = '';
    return [{ redrawnBytes: 0, settled }];
  }
}
