import type { Emulator, Size } from '../emulator/emulator.js';
import { rowsOf, withoutBlankEnd } from '../emulator/grid.js';
import type { Grid } from '../emulator/internals.js';
import { paintCharsets, withCharset } from './charsets.js';
import { paintModes, RESET_FOR_PAINT } from './modes.js';
import { Pen } from './pen.js';
import { RowPainter, SEPARATOR } from './rows.js';

const TAB_WIDTH = 8;

/** Writes the sequences that bring another terminal to an emulator's state. Each painter is used once. */
export class Painter {
  readonly #emulator: Emulator;
  readonly #viewer: Size;
  /** The part of the screen that the viewer has room for. */
  readonly #cols: number;
  readonly #rows: number;
  readonly #pen: Pen;
  readonly #painter: RowPainter;

  constructor(emulator: Emulator, viewer: Size = emulator.terminal) {
    this.#emulator = emulator;
    this.#viewer = viewer;
    this.#cols = Math.min(viewer.cols, emulator.terminal.cols);
    this.#rows = Math.min(viewer.rows, emulator.terminal.rows);
    this.#pen = new Pen(emulator.core);
    this.#painter = new RowPainter(this.#pen, this.#cols);
  }

  /** Everything, for a blank terminal of the same size, a row at a time. The emulator must not change meanwhile. */
  *snapshot(): Generator<string, void> {
    yield* this.#screens(this.#emulator.core.buffers.normal.ybase);
    yield this.#finish();
  }

  /** All but the scrollback, for a terminal in any state. `extras` are sequences that draw nothing. */
  *repaint(extras: string): Generator<string, void> {
    // Some terminals move the screen into the scrollback when it is erased at one go.
    const erase = `\x1b[H${'\x1b[2K\x1b[B'.repeat(this.#viewer.rows)}\x1b[H`;
    yield `\x18\x1b[?2026h${RESET_FOR_PAINT}${erase}\x1b7${extras}`;
    yield* this.#screens(0);
    yield `\x1b[?2026l${this.#finish()}`;
  }

  /** What has been shown, as lines and nothing more. */
  *history(): Generator<string, void> {
    const { active, normal } = this.#emulator.core.buffers;
    const rows = withoutBlankEnd(rowsOf(normal, -normal.ybase, normal.ybase + this.#rows));
    const over = active === normal ? [] : withoutBlankEnd(rowsOf(active, 0, this.#rows));
    for (const part of [rows, over].filter(({ length }) => length > 0)) {
      yield* this.#painter.rows(part, true);
      yield '\r\n';
    }
  }

  *#screens(scrollback: number): Generator<string, void> {
    const { core, passed } = this.#emulator;
    const { active, normal } = core.buffers;
    yield* this.#grid(normal, scrollback);
    yield passed.paintKeyboard('normal');
    if (active !== normal) {
      // Unlike xterm.js, most terminals have one scroll region for both screens.
      yield `${this.#saveCursor(normal, '\x1b[?1049h')}\x1b[r\x1b[2J`;
      yield* this.#grid(active, 0);
      yield passed.paintKeyboard('alternate');
    }
    yield this.#saveCursor(active, '\x1b7');
  }

  *#grid(grid: Grid, scrollback: number): Generator<string, void> {
    const rows = rowsOf(grid, this.#top(grid) - scrollback, scrollback + this.#rows);
    const wrap = this.#viewer.cols === this.#emulator.terminal.cols;
    const region = this.#hasRegion(grid) ? `\x1b[${grid.scrollTop + 1};${grid.scrollBottom + 1}r` : '';
    yield* this.#painter.rows(rows, wrap);
    yield this.#tabs(grid) + region;
  }

  #tabs({ tabs }: Grid): string {
    const columns = Array.from({ length: this.#cols - 1 }, (_, index) => index + 1);
    if (columns.every((column) => Boolean(tabs[column]) === (column % TAB_WIDTH === 0))) return '';
    return `\x1b[3g${columns.map((column) => (tabs[column] ? `\x1b[${column + 1}G\x1bH` : '')).join('')}`;
  }

  #saveCursor(grid: Grid, save: string): string {
    const { savedX, savedY, savedCharset, savedCurAttrData: attributes } = grid;
    const untouched = !savedX && !savedY && !savedCharset && !attributes.fg && !attributes.bg;
    if (untouched && save === '\x1b7') return '';
    const move = moveTo(savedX, savedY - grid.ybase - this.#top(grid));
    return (
      move +
      this.#pen.change(attributes.fg, attributes.bg) +
      withCharset(savedCharset, save) +
      this.#pen.reset()
    );
  }

  /** The modes, the cursor and the pen. */
  #finish(): string {
    const { core, terminal } = this.#emulator;
    const { originMode, wraparoundMode, insertMode } = terminal.modes;
    const grid = core.buffers.active;
    const origin = originMode && this.#rows === terminal.rows;
    const x = Math.min(grid.x, terminal.cols);
    const y = grid.y - (origin ? grid.scrollTop : this.#top(grid));
    const { fg, bg, extended } = core._inputHandler._curAttrData;
    const modes = paintModes(this.#emulator) + (origin ? '\x1b[?6h' : '');
    const drawing = (): string =>
      paintCharsets(core) +
      (wraparoundMode ? '' : '\x1b[?7l') +
      (insertMode ? '\x1b[4h' : '') +
      this.#pen.change(fg, bg, extended);

    // Two states come only from printing: a last character that can be repeated or accented, and a pending wrap.
    const row = grid.lines.get(grid.ybase + grid.y);
    const last = x > this.#cols ? undefined : this.#painter.startBefore(row, x);
    if (last !== undefined && core._inputHandler._parser.precedingJoinState !== 0) {
      const makeRoom = insertMode ? `\x1b[${x - last}P` : '';
      return modes + moveTo(last, y) + makeRoom + drawing() + row.getString(last);
    }
    if (x < terminal.cols || this.#viewer.cols !== terminal.cols) return modes + moveTo(x, y) + drawing();
    const column = last ?? x - 1;
    return modes + moveTo(column, y) + this.#painter.redraw(row, column) + SEPARATOR + drawing();
  }

  /** The first row that a viewer with fewer rows is shown: as high as leaves the cursor in view. */
  #top(grid: Grid): number {
    return Math.max(0, grid.y + 1 - this.#rows);
  }

  #hasRegion({ scrollTop, scrollBottom }: Grid): boolean {
    const { rows } = this.#emulator.terminal;
    return this.#rows === rows && (scrollTop > 0 || scrollBottom < rows - 1);
  }
}

function moveTo(x: number, y: number): string {
  return `\x1b[${Math.max(y, 0) + 1};${x + 1}H`;
}
