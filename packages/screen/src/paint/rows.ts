import type { Row } from '../emulator/internals.js';
import { backgroundOf, HAS_EXTENDED, type Pen } from './pen.js';

// A cell's first number holds a code point or the mark of a combined character, and above those its width.
const CONTENT = 0x3fffff;
const COMBINED = 0x200000;
const WIDTH_SHIFT = 22;
/** Does nothing, but keeps a lone accent from joining the character before it. */
export const SEPARATOR = '\x1b\\';

/** Turns rows of cells into the text and sequences that draw them. */
export class RowPainter {
  readonly #pen: Pen;
  readonly #cols: number;
  #column = 0;

  /** Columns past `cols` are cut off. */
  constructor(pen: Pen, cols: number) {
    this.#pen = pen;
    this.#cols = cols;
  }

  /**
   * Draws downwards from the first column of a blank row, and stops on the last row. With `wrap`, the terminal
   * is as wide as the rows and is made to wrap them itself, so that it can reflow them later.
   */
  *rows(rows: Row[], wrap: boolean): Generator<string, void> {
    for (const [index, row] of rows.entries()) {
      const above = rows[index - 1];
      if (!above) yield this.#cells(row, false);
      else if (!wrap || !row.isWrapped) yield `${this.#pen.reset()}\r\n${this.#cells(row, false)}`;
      // A row that scrolls in takes the pen's background.
      else if (this.#wrapsUnaided(above, row)) yield this.#cells(row, background(row, 0) !== 0);
      else yield this.#forceWrap(above) + this.#cells(row, false);
    }
    yield this.#pen.reset();
  }

  /** Where the character that ends just before `column` starts, or `undefined` if none does. */
  startBefore(row: Row, column: number): number | undefined {
    if (column > 1 && this.#width(row, column - 2) === 2) return column - 2;
    return column > 0 && this.#width(row, column - 1) === 1 ? column - 1 : undefined;
  }

  /** Prints the cell at `column` again. An empty one becomes a space. */
  redraw(row: Row, column: number): string {
    if (this.#width(row, column)) return this.#cell(row, column);
    return `${this.#pen.change(0, background(row, column))} `;
  }

  /** The columns that the character at `column` takes, or 0 if there is none or it does not fit. */
  #width(row: Row, column: number): number {
    const content = row._data[column * 3] ?? 0;
    const width = content & CONTENT ? content >> WIDTH_SHIFT || 1 : 0;
    return column + width > this.#cols ? 0 : width;
  }

  #cell(row: Row, column: number): string {
    const content = row._data[column * 3] ?? 0;
    const bg = row._data[column * 3 + 2] ?? 0;
    const extended = bg & HAS_EXTENDED ? row._extendedAttrs[column] : undefined;
    const pen = this.#pen.change(row._data[column * 3 + 1] ?? 0, bg, extended);
    return pen + (content >> WIDTH_SHIFT ? '' : SEPARATOR) + row.getString(column);
  }

  /** With `stained`, the row may not be blank to begin with. */
  #cells(row: Row, stained: boolean): string {
    let text = '';
    let cursor = 0;
    for (let column = 0; column < this.#cols;) {
      const width = this.#width(row, column);
      const end = width ? this.#sameUntil(row, column, width) : this.#blankUntil(row, column);
      const color = background(row, column);
      if (width || color || stained) {
        if (column > cursor) text += `\x1b[${column - cursor}C`;
        cursor = width ? end : column;
        if (width) text += this.#cell(row, column) + narrowText(row, column + width, end);
        else text += `${this.#pen.change(0, color)}\x1b[${end - column}X`;
      }
      column = end;
    }
    this.#column = cursor;
    return text;
  }

  /** Where the run of simple, narrow characters that look like the one at `column` ends. */
  #sameUntil({ _data: data }: Row, column: number, width: number): number {
    const fg = data[column * 3 + 1];
    const bg = data[column * 3 + 2] ?? 0;
    let end = column + width;
    if (bg & HAS_EXTENDED) return end;
    for (; end < this.#cols && data[end * 3 + 1] === fg && data[end * 3 + 2] === bg; end++) {
      const code = (data[end * 3] ?? 0) ^ (1 << WIDTH_SHIFT);
      if (code === 0 || code >= COMBINED) break;
    }
    return end;
  }

  #blankUntil(row: Row, column: number): number {
    const color = background(row, column);
    let end = column + 1;
    while (end < this.#cols && this.#width(row, end) === 0 && background(row, end) === color) end++;
    return end;
  }

  #wrapsUnaided(above: Row, row: Row): boolean {
    const width = this.#width(row, 0) && (row._data[0] ?? 0) >> WIDTH_SHIFT;
    if (this.#column === this.#cols) return width > 0;
    // A wide character that does not fit leaves the last column blank, in its own colours.
    const last = this.#cols - 1;
    return width === 2 && this.#column === last && background(above, last) === background(row, 0);
  }

  /** Only printing past the last column marks a row as wrapped. So spaces do that, and are erased again. */
  #forceWrap(above: Row): string {
    const reset = this.#pen.reset();
    if (this.#column === this.#cols) return `${reset} \r\x1b[X`;
    const toLast = `\x1b[${this.#cols}G`;
    const color = this.#pen.change(0, background(above, this.#cols - 1));
    return `${reset}${toLast}  \x1b[A${toLast}${color}\x1b[X${this.#pen.reset()}\x1b[B\r\x1b[X`;
  }
}

function background(row: Row, column: number): number {
  return backgroundOf(row._data[column * 3 + 2] ?? 0);
}

function narrowText(row: Row, start: number, end: number): string {
  const codes: number[] = [];
  for (let column = start; column < end; column++) codes.push((row._data[column * 3] ?? 0) & CONTENT);
  return String.fromCodePoint(...codes);
}
