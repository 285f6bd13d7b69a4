import { MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import type { Size } from '@termyard/sessiond-client';
import { FitAddon } from '@xterm/addon-fit';
import type { Terminal } from '@xterm/xterm';

/** Text shrinks to these sizes to show a session that is too wide or too tall. Past them, the pane scrolls. */
const MIN_FONT_FOR_WIDTH = 8;
const MIN_FONT_FOR_HEIGHT = 10;
/** Too small to read, but it shows the shape of a full-screen program in a small pane. */
const MIN_FONT_FOR_THUMBNAIL = 3;
const FONT_STEP = 0.25;

let latest: Size | undefined;

/** The room in the pane that was measured last: a good first size for a new session. */
export function lastRoom(): Size | undefined {
  return latest;
}

/** The daemon alone decides a terminal's columns and rows. This says how many there is room for, and fits the rest. */
export class Fitting {
  readonly #terminal: Terminal;
  readonly #host: HTMLElement;
  readonly #addon = new FitAddon();

  constructor(terminal: Terminal, host: HTMLElement) {
    this.#terminal = terminal;
    this.#host = host;
    terminal.loadAddon(this.#addon);
    terminal.onCursorMove(() => this.#followCursor());
  }

  /** Sets the text to `fontSize`, and says what fits. */
  measure(fontSize: number): Size {
    const { cols, rows } = this.#roomAt(fontSize);
    return (latest = { cols: Math.min(cols, MAX_COLS), rows: Math.min(rows, MAX_ROWS) });
  }

  /**
   * Sets the text to the largest size, up to `fontSize`, that shows the whole terminal. With `wholeWidth`, no line is cut
   * off, however small that makes it. Says whether the text can still be read.
   */
  scale(fontSize: number, wholeWidth: boolean): boolean {
    const { cols, rows } = this.#terminal;
    const leastForWidth = wholeWidth ? MIN_FONT_FOR_THUMBNAIL : MIN_FONT_FOR_WIDTH;
    for (let size = fontSize; ;) {
      const room = this.#roomAt(size);
      const fitting = Math.min(
        Math.max((size * room.cols) / cols, leastForWidth),
        Math.max((size * room.rows) / rows, MIN_FONT_FOR_HEIGHT),
      );
      if (fitting >= size) {
        this.#host.classList.toggle('overflowing', room.cols < cols || room.rows < rows);
        this.#followCursor();
        return size >= MIN_FONT_FOR_WIDTH;
      }
      size = Math.floor(fitting / FONT_STEP) * FONT_STEP;
    }
  }

  #roomAt(fontSize: number): Size {
    this.#terminal.options.fontSize = fontSize;
    const room = this.#addon.proposeDimensions();
    // A pane that is not laid out has no size to give.
    return room && room.cols > 0 ? room : this.#terminal;
  }

  #followCursor(): void {
    const host = this.#host;
    if (!host.classList.contains('overflowing')) return;
    const rowHeight = host.scrollHeight / this.#terminal.rows;
    const top = this.#terminal.buffer.active.cursorY * rowHeight;
    host.scrollTop = Math.min(top, Math.max(host.scrollTop, top + 2 * rowHeight - host.clientHeight));
  }
}
