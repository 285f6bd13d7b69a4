import type { Terminal } from '@xterm/headless';
import { Terminal as Xterm } from '@xterm/headless/lib-headless/xterm-headless.mjs';
import { useCurrentWidths } from '../unicode.js';
import { guard } from './guards.js';
import { type Core, coreOf } from './internals.js';
import { PassedModes } from './passed-modes.js';
import { resizeTerminal } from './resize.js';

/** xterm.js keeps a buffer of four times the largest piece that it was ever given. */
const PIECE_BYTES = 16_384;

export interface Size {
  cols: number;
  rows: number;
}

/** A headless xterm.js that parses at once. */
export class Emulator {
  readonly terminal: Terminal;
  readonly core: Core;
  readonly passed: PassedModes;
  readonly #scrollback: number;

  constructor({ cols, rows }: Size, scrollback: number) {
    this.#scrollback = scrollback;
    this.terminal = new Xterm({ cols, rows, scrollback, allowProposedApi: true, logLevel: 'off' });
    useCurrentWidths(this.terminal);
    this.core = coreOf(this.terminal);
    this.passed = new PassedModes(this.terminal);
    guard(this.core);
  }

  /** One line to reach a known column, a screenful to reach the last row, and then all that is kept. */
  get linesToForget(): number {
    const { rows } = this.terminal;
    const { scrollTop, scrollBottom } = this.core.buffers.active;
    return scrollTop === 0 && scrollBottom === rows - 1 ? 1 + 2 * rows + this.#scrollback : Infinity;
  }

  write(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length;) {
      let end = start + PIECE_BYTES;
      // xterm.js loses some characters that are split between two pieces.
      for (let extra = 0; extra < 3 && ((bytes[end] ?? 0) & 0xc0) === 0x80; extra++) end++;
      this.core._inputHandler.parse(bytes.subarray(start, end));
      start = end;
    }
  }

  resize(cols: number, rows: number): void {
    resizeTerminal(this.terminal, cols, rows);
    // The cell before the cursor may no longer be the one printed last.
    this.core._inputHandler._parser.precedingJoinState = 0;
  }

  /** What xterm.js answers to a query. */
  ask(query: string): string {
    let answer = '';
    const listener = this.terminal.onData((data) => (answer += data));
    const { _parser: parser } = this.core._inputHandler;
    const { precedingJoinState } = parser;
    this.core._inputHandler.parse(query);
    // Viewers never see the query, so it must not come between a character and its accent here either.
    parser.precedingJoinState = precedingJoinState;
    listener.dispose();
    return answer;
  }
}
