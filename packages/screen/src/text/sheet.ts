import { MAX_REDRAW_LENGTH } from '@termyard/core/internal';
import { Row, type RowState } from './row.js';

export interface TextSink {
  settle(text: string): void;
  /** `text` is the end of what has settled. It is about to be redrawn. */
  takeBack(text: string): void;
}

export interface SheetState {
  rows: RowState[];
  settledRows: number;
  reach: number;
}

/** Rows as text: the first of them have settled, and a row that changes is taken back with all that follows it. */
export class Sheet {
  #rows: Row[] = [];
  #settledRows = 0;
  /** How much settled text can be taken back, in UTF-16 units. */
  #reach = 0;
  readonly #sink: TextSink;

  constructor(sink: TextSink) {
    this.#sink = sink;
  }

  save(): SheetState {
    return { rows: this.#rows.map((row) => row.save()), settledRows: this.#settledRows, reach: this.#reach };
  }

  restore({ rows, settledRows, reach }: SheetState): void {
    this.#rows = rows.map((row) => Row.restore(row));
    this.#settledRows = settledRows;
    this.#reach = reach;
  }

  get length(): number {
    return this.#rows.length;
  }

  /** For reading. The sheet grows to have that row. */
  at(y: number): Row {
    for (;;) {
      const row = this.#rows[y];
      if (row) return row;
      this.#rows.push(new Row());
    }
  }

  /** For changing. */
  open(y: number): Row {
    const start = this.lineStart(y);
    if (start < this.#settledRows) {
      let text = '';
      for (let row = start; row < this.#settledRows; row++) text += this.at(row).settled;
      this.#settledRows = start;
      // Text that is out of reach stays, and its new form follows it.
      if (text !== '' && text.length <= this.#reach) this.#sink.takeBack(text);
      this.#reach = Math.max(0, this.#reach - text.length);
    }
    return this.at(y);
  }

  /** The first row of the line that row `y` is part of. */
  lineStart(y: number): number {
    let start = y;
    while (start > 0 && this.#rows[start - 1]?.wraps) start--;
    return start;
  }

  /** The row after the last that has any text. */
  get textEnd(): number {
    return this.#rows.findLastIndex((row) => row.size > 0) + 1;
  }

  /** Replaces `count` rows from `y` on, and breaks the line that ran into them. */
  splice(y: number, count: number, rows: Row[] = []): void {
    this.open(y);
    if (y > 0) this.at(y - 1).wraps = false;
    this.#rows.splice(y, count, ...rows);
  }

  /** Adds blank rows before row `y`. They have no part in what has settled. */
  insert(y: number, count: number): void {
    this.#rows.splice(y, 0, ...Array.from({ length: count }, () => new Row()));
    if (this.#settledRows > y) this.#settledRows += count;
  }

  /** Adds the rows of a line. If it has `ended`, it has also settled, as have all rows before it. */
  add(rows: Row[], ended: boolean): void {
    for (const row of rows) {
      this.#rows.push(row);
      if (!ended) continue;
      row.ended = !row.wraps;
      row.settled = this.#textOf(this.#settledRows++);
    }
  }

  /** Hands out text that is in no row. */
  settle(text: string): void {
    this.#reach = Math.min(this.#reach + text.length, MAX_REDRAW_LENGTH);
    this.#sink.settle(text);
  }

  /** Settles the lines that end above row `y`. */
  settleAbove(y: number): void {
    for (const end = this.lineStart(y); this.#settledRows < end; this.#settledRows++) {
      const row = this.at(this.#settledRows);
      this.settle((row.settled = this.#textOf(this.#settledRows)));
    }
  }

  /** The text of the rows that have not settled, with the cursor in row `y`. */
  unsettled(y: number): string {
    let end = this.#rows.length;
    const counts = (row: number): boolean => this.at(row).size > 0 || (row < y && this.at(row).ended);
    while (end > this.#settledRows && !counts(end - 1)) end--;
    let text = '';
    for (let row = this.#settledRows; row < end; row++) text += this.#textOf(row);
    const isOpen = y < end && !this.at(end - 1).ended;
    return isOpen && text.endsWith('\n') ? text.slice(0, -1) : text;
  }

  /** Forgets the settled rows above `y`, and joins the rest, which wrap into it. Returns how many fewer there are. */
  shrinkAbove(y: number): number {
    const settled = Math.min(y, this.#settledRows);
    const wrapped = this.#rows.splice(0, y).slice(settled);
    this.#settledRows -= settled;
    if (wrapped.length === 0) return y;
    this.#rows.unshift(Row.join(wrapped));
    return y - 1;
  }

  /** Forgets the rows from `y` on, and takes nothing back. */
  forgetFrom(y: number): void {
    this.#rows.length = Math.min(y, this.#rows.length);
    this.#settledRows = Math.min(y, this.#settledRows);
  }

  /** Wraps the lines at another width. Returns where a cursor ends up. */
  rewrap(cols: number, cursor: { x: number; y: number }): { x: number; y: number } {
    const [old, settledRows] = [this.#rows, this.#settledRows];
    const moved = { x: 0, y: 0 };
    this.#rows = [];
    this.#settledRows = 0;
    let [line, settled, columns, cursorColumn] = ['', '', 0, -1];
    for (const [y, row] of old.entries()) {
      if (y === cursor.y) cursorColumn = columns + cursor.x;
      line += row.text;
      settled += row.settled;
      columns += row.columns;
      if (row.wraps && y < old.length - 1) continue;
      const { rows } = Row.layOut(line, cols);
      if (cursorColumn >= 0) {
        const down = Math.min(Math.floor(cursorColumn / cols), rows.length - 1);
        moved.x = Math.min(down > 0 ? cursorColumn - down * cols : cursorColumn, cols);
        moved.y = this.length + down;
      }
      this.add(rows, false);
      Object.assign(this.at(this.length - 1), { ended: row.ended, settled });
      if (y < settledRows) this.#settledRows = this.length;
      [line, settled, columns, cursorColumn] = ['', '', 0, -1];
    }
    return moved;
  }

  #textOf(y: number): string {
    const row = this.at(y);
    if (row.wraps) return row.text;
    // However many rows the cursor jumps over, they are one blank line, and none at the top.
    const isGap = row.size === 0 && !row.ended && (y === 0 || this.at(y - 1).size === 0);
    return isGap ? '' : `${row.text}\n`;
  }
}
