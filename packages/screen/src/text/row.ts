import { widthOf } from '../unicode.js';

/** A longer line settles in pieces of about this many UTF-16 units, which bounds memory. */
export const MAX_LINE_LENGTH = 65_536;
/** Accents take no room, so a row is also full when it has this many UTF-16 units for each column. */
const MAX_UNITS_PER_COLUMN = 16;
export const TAB_WIDTH = 8;
/** Fills the columns that a wide character or a tab covers after its first. */
const COVERED = '';
const ONE_COLUMN_EACH = /^[ -~]*$/;

/** `null` is a column that was erased or skipped: a space, unless nothing follows it. */
type Cell = string | null;

export interface RowState {
  content: Cell[] | string;
  wraps: boolean;
  ended: boolean;
  endless: boolean;
  settled: string;
}

/** One row of the terminal. Unlike an emulator's, it keeps tabs and control characters. */
export class Row {
  /** Its line goes on in the next row. */
  wraps = false;
  /** A line feed has left it, so it is a line of the text even if it is blank. */
  ended = false;
  /** It has no right margin. */
  endless = false;
  /** What it added to the text when it settled. */
  settled = '';
  /** Made when they are first needed. Until then, each character of the text takes one column. */
  #cells: Cell[] | undefined;
  #text: string | undefined = '';
  #size = 0;

  /** The rows that a line takes, and the column after its end. */
  static layOut(line: string, cols: number): { rows: Row[]; column: number } {
    const rows: Row[] = [];
    const cursor = { x: 0 };
    const isSimple = ONE_COLUMN_EACH.test(line);
    for (let index = 0; ;) {
      const row = new Row();
      rows.push(row);
      cursor.x = 0;
      if (isSimple) {
        row.#text = line.slice(index, index + cols);
        index += cursor.x = row.#size = row.#text.length;
      } else index = row.print(cursor, line, index, cols);
      if (index === line.length) return { rows, column: cursor.x };
      row.wraps = true;
    }
  }

  /** The start of a wrapped line that has left the screen. Only its text matters from then on. */
  static join(rows: Row[]): Row {
    const content = rows.reduce((text, row) => text + row.text, '');
    return Row.restore({ content, wraps: true, ended: false, endless: false, settled: '' });
  }

  static restore({ content, ...marks }: RowState): Row {
    const row = Object.assign(new Row(), marks);
    if (typeof content === 'string') [row.#text, row.#size] = [content, content.length];
    else for (const [column, cell] of content.entries()) row.#set(row.#toCells(), column, cell);
    return row;
  }

  save(): RowState {
    const { wraps, ended, endless, settled } = this;
    return { content: this.#cells?.slice() ?? this.text, wraps, ended, endless, settled };
  }

  get text(): string {
    if (this.#text !== undefined) return this.#text;
    let [text, gap] = ['', 0];
    for (const cell of this.#toCells()) {
      if (cell === null) gap++;
      else {
        text += gap > 0 ? ' '.repeat(gap) + cell : cell;
        gap = 0;
      }
    }
    return (this.#text = text);
  }

  /** The UTF-16 units in its cells. */
  get size(): number {
    return this.#size;
  }

  get columns(): number {
    return this.#cells?.length ?? this.#size;
  }

  characterAt(column: number): string {
    return (this.#cells ?? this.text)[column] ?? '';
  }

  /** Prints `text` from `start` on, and moves the cursor. Returns where in `text` it had to stop, for lack of room. */
  print(cursor: { x: number }, text: string, start: number, cols: number): number {
    const margin = this.endless ? MAX_LINE_LENGTH : Math.min(cols, MAX_LINE_LENGTH);
    const added = this.#cells
      ? undefined
      : this.#append(cursor, text.slice(start, start + margin + 1), margin);
    if (added !== undefined) return start + added;
    const cells = this.#toCells();
    const maxSize = Math.min(margin * MAX_UNITS_PER_COLUMN, MAX_LINE_LENGTH);
    let index = start;
    this.#text = undefined;
    while (index < text.length && this.#size < maxSize) {
      const code = text.codePointAt(index) ?? 0;
      const { x } = cursor;
      // The quick way, for a progress bar: ASCII over narrow characters.
      if (code >= 0x20 && code < 0x7f && x < margin && cells[x]?.length === 1 && cells[x + 1] !== COVERED) {
        cells[cursor.x++] = text.charAt(index++);
        continue;
      }
      const width = widthAt(x, code, margin);
      if (x > 0 && width > 0 && x + width > margin) break;
      const end = index + (code > 0xffff ? 2 : 1);
      cursor.x += this.#put(cells, x, text.slice(index, end), width);
      index = end;
    }
    return index;
  }

  /** Erases the columns from `start` up to `end`. */
  erase(start: number, end: number): void {
    if (start === 0 && end >= this.columns) {
      [this.#cells, this.#text, this.#size] = [undefined, '', 0];
      return;
    }
    const cells = this.#toCells();
    this.#split(cells, start);
    this.#split(cells, end);
    for (let column = start; column < Math.min(end, cells.length); column++) this.#set(cells, column, null);
    if (end >= cells.length && start < cells.length) cells.length = start;
  }

  /** Removes columns, and moves the rest of the row left. */
  delete(column: number, count: number): void {
    this.erase(column, column + count);
    this.#toCells().splice(column, count);
    this.#text = undefined;
  }

  /** Opens blank columns, and moves the rest of the row right. What passes the margin is lost. */
  insert(column: number, count: number, cols: number): void {
    const cells = this.#toCells();
    if (column >= cells.length) return;
    const margin = this.endless ? MAX_LINE_LENGTH : Math.min(cols, MAX_LINE_LENGTH);
    if (column + count >= margin) return this.erase(column, Infinity);
    this.#split(cells, column);
    cells.splice(column, 0, ...Array<Cell>(count).fill(null));
    this.#text = undefined;
    this.erase(margin, Infinity);
  }

  /** The quick way, for ASCII at the end of a row that needs no cells. Returns how much it has printed. */
  #append(cursor: { x: number }, text: string, margin: number): number | undefined {
    if (cursor.x !== this.#size || cursor.x > margin || !ONE_COLUMN_EACH.test(text)) return undefined;
    const added = text.slice(0, margin - cursor.x);
    this.#text = this.text + added;
    cursor.x = this.#size += added.length;
    return added.length;
  }

  #toCells(): Cell[] {
    return (this.#cells ??= (this.#text ?? '').split(''));
  }

  /** Returns how far the cursor moves. */
  #put(cells: Cell[], column: number, character: string, width: number): number {
    if (character === '\t' && column < cells.length) return width;
    if (width === 0 && column > 0) {
      let base = column - 1;
      while (cells[base] === COVERED) base--;
      this.#set(cells, base, (cells[base] ?? ' ') + character);
      return 0;
    }
    if (width === 0 && typeof cells[0] === 'string') return 0;
    const end = column + (width || 1);
    this.#split(cells, column);
    this.#split(cells, end);
    this.#set(cells, column, character);
    for (let next = column + 1; next < end; next++) this.#set(cells, next, COVERED);
    return end - column;
  }

  /** Blanks the wide character or tab that spans the left edge of `column`. */
  #split(cells: Cell[], column: number): void {
    if (cells[column] !== COVERED) return;
    let start = column;
    while (cells[start] === COVERED) start--;
    do this.#set(cells, start++, null);
    while (cells[start] === COVERED);
  }

  #set(cells: Cell[], column: number, cell: Cell): void {
    this.#size += (cell?.length ?? 0) - (cells[column]?.length ?? 0);
    while (cells.length < column) cells.push(null);
    cells[column] = cell;
    this.#text = undefined;
  }
}

function widthAt(column: number, code: number, margin: number): number {
  // A tab stops at the last column, and never wraps.
  if (code === 0x09) return Math.max(0, Math.min(TAB_WIDTH - (column % TAB_WIDTH), margin - 1 - column));
  return widthOf(code);
}
