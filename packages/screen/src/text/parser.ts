import { escapeEnd, mayEndString, opensString, UNFINISHED } from './escapes.js';
import { MAX_LINE_LENGTH } from './row.js';

/** What interrupts ordinary lines: backspace, bell, shifts, any sequence but a colour, and a CR that ends no line. */
const special = /[\x07\x08\x0e\x0f]|\x1b(?!\[[\d:;]{0,64}m)|\r(?!\n)/g;
const colorsAndReturns = /\x1b\[[\d:;]*m|\r/g;
/** A character of UTF-8 that is not complete has no more bytes than this. */
const PARTIAL_CHARACTER_BYTES = 3;

export interface ParserTarget {
  /** Text with LF for CRLF. */
  print(text: string): void;
  carriageReturns(count: number): void;
  backspace(): void;
  /** Any escape sequence but a colour. Carriage returns before it are held until `flushReturns`, or the next text. */
  sequence(sequence: string, flushReturns: () => void): void;
}

export interface ParserState {
  lastBytes: number[];
  held: string;
  returns: number;
}

/** Divides a terminal's bytes into text and controls, in the same way however the bytes are split. */
export class Parser {
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  readonly #target: ParserTarget;
  /** They put another decoder in the state of this one. */
  #lastBytes: number[] = [];
  /** The start of an escape sequence. */
  #held = '';
  #inString = false;
  /** Carriage returns that mean nothing if a line feed comes next. */
  #returns = 0;

  constructor(target: ParserTarget) {
    this.#target = target;
  }

  save(): ParserState {
    return { lastBytes: this.#lastBytes, held: this.#held, returns: this.#returns };
  }

  restore({ lastBytes, held, returns }: ParserState): void {
    this.#decoder.decode(Uint8Array.from(lastBytes), { stream: true });
    this.#lastBytes = lastBytes;
    this.#held = held;
    this.#returns = returns;
  }

  push(bytes: Uint8Array): void {
    const last = [...this.#lastBytes, ...bytes.subarray(-PARTIAL_CHARACTER_BYTES)];
    this.#lastBytes = last.slice(-PARTIAL_CHARACTER_BYTES);
    const text = this.#decoder.decode(bytes, { stream: true });
    if (this.#inString && !mayEndString(this.#held.length, text)) this.#held += text;
    else this.#parse(this.#held + text, false);
  }

  end(): void {
    this.#lastBytes = [];
    this.#parse(this.#held + this.#decoder.decode(), true);
    this.#flushReturns();
  }

  #parse(text: string, last: boolean): void {
    this.#held = '';
    this.#inString = false;
    let index = 0;
    while (index < text.length) {
      special.lastIndex = index;
      const stop = special.test(text) ? special.lastIndex - 1 : text.length;
      if (stop > index) this.#print(text.slice(index, stop).replace(colorsAndReturns, ''));
      index = stop + 1;
      if (text[stop] === '\r') {
        if (this.#returns === MAX_LINE_LENGTH) this.#flushReturns();
        this.#returns++;
      } else if (text[stop] === '\b') {
        this.#flushReturns();
        this.#target.backspace();
      } else if (text[stop] === '\x1b') index = this.#escape(text, stop, last);
    }
  }

  #print(text: string): void {
    if (text === '') return;
    if (text.startsWith('\n')) this.#returns = 0;
    this.#flushReturns();
    this.#target.print(text);
  }

  readonly #flushReturns = (): void => {
    if (this.#returns > 0) this.#target.carriageReturns(this.#returns);
    this.#returns = 0;
  };

  /** Returns where the text goes on. */
  #escape(text: string, start: number, last: boolean): number {
    const end = escapeEnd(text, start, last);
    if (end === UNFINISHED) {
      this.#held = text.slice(start);
      this.#inString = opensString(text, start);
      return text.length;
    }
    if (text[end - 1] !== 'm') this.#target.sequence(text.slice(start, end), this.#flushReturns);
    return end;
  }
}
