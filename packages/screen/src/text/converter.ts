import { encode } from '../bytes.js';
import type { Size } from '../emulator/emulator.js';
import { applyControl } from './controls.js';
import { FullScreen } from './full-screen.js';
import { modesOf } from './modes.js';
import { Page, type PageState } from './page.js';
import { Parser, type ParserState } from './parser.js';

/** For a terminal of unknown size: no line wraps, and the screen is taller than any block that programs redraw. */
const UNKNOWN_SIZE: Size = { cols: Number.MAX_SAFE_INTEGER, rows: 200 };

/** The last `redrawnBytes` of the text so far, in UTF-8, are no longer part of it. Then `settled` follows. */
export interface TextChange {
  redrawnBytes: number;
  settled: string;
}

export interface ConverterOptions {
  size?: Size | undefined;
  /** Whether the bytes begin at the top of a blank screen, as a session's do and a command's do not. */
  fromTop?: boolean | undefined;
  /** For a session's log, which has what full-screen programs showed too. `save` does not cover this. */
  keepsFullScreens?: boolean | undefined;
}

/** Plain JSON. */
export interface ConverterState {
  parser: ParserState;
  page: PageState;
  alternateScreen: boolean;
}

/**
 * The one converter from a terminal's bytes to text. A line settles as soon as it ends, because nothing tells whether
 * the program will come back to it. If it does, the line is taken back, and settles again in its new form.
 *
 * The same bytes and sizes give the same changes however the bytes are split, but for where `settled` is divided.
 */
export class TextConverter {
  readonly #page: Page;
  readonly #parser: Parser;
  #earlier: TextChange[] = [];
  #change: TextChange = { redrawnBytes: 0, settled: '' };
  #alternateScreen = false;
  readonly #keepsFullScreens: boolean;
  #fullScreen: FullScreen | undefined;

  constructor({ size = UNKNOWN_SIZE, fromTop = false, keepsFullScreens = false }: ConverterOptions = {}) {
    this.#keepsFullScreens = keepsFullScreens;
    const settle = (text: string): void => void (this.#change.settled += text);
    this.#page = new Page({ settle, takeBack: (text) => this.#takeBack(text) }, size, fromTop);
    this.#parser = new Parser({
      print: (text) => (this.#fullScreen ?? this.#shown)?.print(text),
      carriageReturns: () => this.#shown?.moveToColumn(0),
      backspace: () => this.#shown?.backspace(),
      sequence: (sequence, flushReturns) => {
        flushReturns();
        this.#apply(sequence);
      },
    });
  }

  static restore({ parser, page, alternateScreen }: ConverterState): TextConverter {
    const converter = new TextConverter();
    converter.#parser.restore(parser);
    converter.#page.restore(page);
    converter.#alternateScreen = alternateScreen;
    return converter;
  }

  save(): ConverterState {
    return { parser: this.#parser.save(), page: this.#page.save(), alternateScreen: this.#alternateScreen };
  }

  /** What follows the settled text for now: the line with the cursor in it, and any below. */
  get unfinished(): string {
    return this.#page.unfinished;
  }

  /** Whether a full-screen program is up. Nothing that it draws is part of the text. */
  get alternateScreen(): boolean {
    return this.#alternateScreen;
  }

  /** Returns at least one change, as `resize` and `end` do. */
  push(bytes: Uint8Array): TextChange[] {
    this.#parser.push(bytes);
    return this.#takeChanges();
  }

  resize(cols: number, rows: number): TextChange[] {
    this.#page.resize({ cols, rows });
    this.#fullScreen?.page.resize({ cols, rows });
    return this.#takeChanges();
  }

  end(): TextChange[] {
    this.#parser.end();
    this.#setAlternateScreen(false);
    this.#page.end();
    return this.#takeChanges();
  }

  get #shown(): Page | undefined {
    return this.#alternateScreen ? this.#fullScreen?.page : this.#page;
  }

  #apply(sequence: string): void {
    const { alternateScreen = this.#alternateScreen, autowrap } = modesOf(sequence) ?? {};
    if (alternateScreen !== this.#alternateScreen) this.#setAlternateScreen(alternateScreen);
    if (autowrap !== undefined) (this.#fullScreen?.page ?? this.#page).setAutowrap(autowrap);
    if (this.#alternateScreen) this.#fullScreen?.apply(sequence);
    else applyControl(this.#page, sequence);
  }

  #setAlternateScreen(on: boolean): void {
    this.#alternateScreen = on;
    this.#fullScreen?.end();
    const insert = (lines: string): void => {
      const { unfinished } = this.#page;
      this.#page.end();
      this.#change.settled += unfinished === '' || unfinished.endsWith('\n') ? lines : `\n${lines}`;
    };
    this.#fullScreen = on && this.#keepsFullScreens ? new FullScreen(this.#page.size, insert) : undefined;
  }

  #takeBack(text: string): void {
    if (this.#change.settled !== '') {
      this.#earlier.push(this.#change);
      this.#change = { redrawnBytes: 0, settled: '' };
    }
    this.#change.redrawnBytes += encode(text).length;
  }

  #takeChanges(): TextChange[] {
    const changes = this.#earlier;
    changes.push(this.#change);
    this.#earlier = [];
    this.#change = { redrawnBytes: 0, settled: '' };
    return changes;
  }
}
