import type { Terminal } from '@xterm/headless';
import { Terminal as Xterm } from '@xterm/headless/lib-headless/xterm-headless.mjs';
import { C1_LEAD, ESC } from '../stream/sequence.js';
import { colorEnd } from '../stream/traits.js';
import { useCurrentWidths } from '../unicode.js';
import { guard } from './guards.js';
import { type Core, coreOf } from './internals.js';
import { PassedModes } from './passed-modes.js';
import { resizeInSteps, type Steps } from './rewrap.js';

/** xterm.js keeps a buffer of four times the largest piece that it was ever given. */
const PIECE_BYTES = 16_384;

/** Between two looks at the clock. So many line feeds take a millisecond or two on the largest screen. */
const STEP_BYTES = 512;
/** A screen that is wider than 300 columns keeps fewer lines. At 12 bytes a cell, these take 7 MB. */
const MAX_SCROLLBACK_CELLS = 600_000;

/** Tells whether the time for this piece of work is up. */
export type IsDue = () => boolean;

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
    this.terminal = new Xterm({
      cols,
      rows,
      scrollback: this.#scrollbackAt(cols),
      allowProposedApi: true,
      logLevel: 'off',
    });
    useCurrentWidths(this.terminal);
    this.core = coreOf(this.terminal);
    this.passed = new PassedModes(this.terminal);
    guard(this.terminal);
  }

  /** One line to reach a known column, a screenful to reach the last row, and then all that is kept. */
  get linesToForget(): number {
    const { cols, rows } = this.terminal;
    const { scrollTop, scrollBottom } = this.core.buffers.active;
    return scrollTop === 0 && scrollBottom === rows - 1 ? 1 + 2 * rows + this.#scrollbackAt(cols) : Infinity;
  }

  /** Returns how many bytes it has taken: all, unless its time is up first. It never stops inside a sequence. */
  write(bytes: Uint8Array, isDue?: IsDue): number {
    const handler = this.core._inputHandler;
    for (let start = 0; start < bytes.length;) {
      let end = isDue ? stepEnd(bytes, start) : start + PIECE_BYTES;
      // xterm.js loses some characters that are split between two pieces.
      for (let extra = 0; extra < 3 && ((bytes[end] ?? 0) & 0xc0) === 0x80; extra++) end++;
      handler.parse(bytes.subarray(start, end));
      start = end;
      if (start < bytes.length && handler._parser.currentState === 0 && isDue?.()) return start;
    }
    return bytes.length;
  }

  *resize({ cols, rows }: Size): Steps {
    // Not through the API, which would resize the terminal once more.
    this.core.optionsService.rawOptions.scrollback = this.#scrollbackAt(cols);
    yield* resizeInSteps(this.terminal, cols, rows);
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

  #scrollbackAt(cols: number): number {
    return Math.min(this.#scrollback, Math.floor(MAX_SCROLLBACK_CELLS / cols));
  }
}

/** A step ends before the next sequence that is not a colour, since any one of those may redraw the whole screen. */
function stepEnd(bytes: Uint8Array, start: number): number {
  const limit = Math.min(start + STEP_BYTES, bytes.length);
  for (let index = start + 1; index < limit; index++) {
    if (bytes[index] === C1_LEAD) return index;
    if (bytes[index] !== ESC) continue;
    const afterColor = colorEnd(bytes, index);
    if (afterColor === index) return index;
    if (afterColor >= limit) return afterColor;
  }
  return limit;
}
