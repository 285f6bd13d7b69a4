import { escapeEnd, mayEndString, opensString, UNFINISHED } from './escapes.js';
import { Line, MAX_LINE_LENGTH } from './line.js';
import { redraw } from './redraw.js';

export interface PlainTextOptions {
  /**
   * Whether carriage-return, backspace and erase-line redraws are folded to what stays visible (the default).
   * With `false`, text is handed out as it comes, and carriage returns and backspaces stay in it.
   */
  fold?: boolean | undefined;
}

/** What interrupts ordinary lines: backspace, bell, shifts, any sequence but a colour, and a CR that ends no line. */
const special = /[\x07\x08\x0e\x0f]|\x1b(?!\[[\d:;]{0,64}m)|\r(?!\n)/g;
const colorsAndReturns = /\x1b\[[\d:;]*m|\r/g;

/**
 * Turns a terminal's output into plain text: UTF-8 decoded, escapes removed, CRLF as LF. The text is the same
 * however the bytes are split.
 */
export class PlainText {
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  /** Absent when redraws are not folded. */
  readonly #line: Line | undefined;
  #settled = '';
  /** The start of an escape sequence. */
  #held = '';
  #inString = false;
  /** Carriage returns that mean nothing if a line feed comes next. */
  #returns = 0;

  constructor({ fold = true }: PlainTextOptions = {}) {
    this.#line = fold ? new Line((piece) => (this.#settled += piece)) : undefined;
  }

  /** The line that is still being drawn. */
  get unfinished(): string {
    return this.#line?.text ?? '';
  }

  /** Returns the text that later bytes can no longer change. */
  push(bytes: Uint8Array): string {
    const text = this.#decoder.decode(bytes, { stream: true });
    if (this.#inString && !mayEndString(this.#held.length, text)) {
      this.#held += text;
      return '';
    }
    return this.#convert(this.#held + text, false);
  }

  /** Returns the rest of the text. */
  end(): string {
    const text = this.#convert(this.#held + this.#decoder.decode(), true);
    const rest = this.#line?.take() ?? '\r'.repeat(this.#returns);
    this.#returns = 0;
    return text + rest;
  }

  #convert(text: string, last: boolean): string {
    this.#held = '';
    this.#inString = false;
    let index = 0;
    while (index < text.length) {
      special.lastIndex = index;
      const stop = special.test(text) ? special.lastIndex - 1 : text.length;
      if (stop > index) this.#lines(text.slice(index, stop));
      index = stop + 1;
      if (text[stop] === '\r') this.#carriageReturn();
      else if (text[stop] === '\b') this.#backspace();
      else if (text[stop] === '\x1b') index = this.#escape(text, stop, last);
    }
    const settled = this.#settled;
    this.#settled = '';
    return settled;
  }

  /** Takes text with nothing special in it. Only its first and last line can meet a redraw. */
  #lines(raw: string): void {
    const text = raw.replace(colorsAndReturns, '');
    if (text === '') return;
    const first = text.indexOf('\n');
    if (first === 0) this.#returns = 0;
    else this.#flushReturns();
    if (!this.#line) {
      this.#settled += text;
      return;
    }
    if (first === -1) {
      this.#line.print(text);
      return;
    }
    const rest = text.lastIndexOf('\n') + 1;
    this.#line.print(text.slice(0, first));
    this.#settled += this.#line.take() + text.slice(first, rest);
    this.#line.print(text.slice(rest));
  }

  #carriageReturn(): void {
    if (this.#returns === MAX_LINE_LENGTH) this.#flushReturns();
    this.#returns++;
  }

  #flushReturns(): void {
    if (this.#returns === 0) return;
    if (this.#line) this.#line.moveTo(0);
    else this.#settled += '\r'.repeat(this.#returns);
    this.#returns = 0;
  }

  #backspace(): void {
    this.#flushReturns();
    if (this.#line) this.#line.moveTo(this.#line.column - 1);
    else this.#settled += '\b';
  }

  /** Returns where the text goes on. */
  #escape(text: string, start: number, last: boolean): number {
    const end = escapeEnd(text, start, last);
    if (end === UNFINISHED) {
      this.#held = text.slice(start);
      this.#inString = opensString(text, start);
      return text.length;
    }
    if (this.#line && text[end - 1] !== 'm') {
      this.#flushReturns();
      redraw(this.#line, text.slice(start, end));
    }
    return end;
  }
}

/** The plain text of a terminal's whole output. */
export function plainText(output: string | Uint8Array, options?: PlainTextOptions): string {
  const converter = new PlainText(options);
  const bytes = typeof output === 'string' ? new TextEncoder().encode(output) : output;
  return converter.push(bytes) + converter.end();
}
