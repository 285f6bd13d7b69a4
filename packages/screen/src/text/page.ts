import { MAX_COLS } from '@termyard/core/adapter';
import type { Size } from '../emulator/emulator.js';
import { Flow, type FlowState } from './flow.js';
import { MAX_LINE_LENGTH, Row } from './row.js';
import { Sheet, type SheetState, type TextSink } from './sheet.js';

/** All of a page's state but its text. */
interface Cursor extends Size {
  /** It equals `cols` after a character in the last column. */
  x: number;
  /** A row of the sheet, whose last `rows` rows are the screen. */
  y: number;
  /** It moves with the text when that scrolls, as in xterm.js. */
  saved: { x: number; y: number } | null;
  /** The rows that scroll, counted from the top of the screen. */
  region: { first: number; last: number } | null;
  autowrap: boolean;
  /** Whether the sheet's rows are known to be the screen's. A command begins on a row that nobody tells us. */
  anchored: boolean;
  /** The cursor was last sent to the top left corner by its address. */
  homed: boolean;
  /** The program has moved the cursor up, so it must know where its lines wrap. */
  countsRows: boolean;
  /** Set while the next text may be meant to replace a whole wrapped line. See `#rejoin`. */
  restart: { y: number; erased: boolean } | null;
  /** The size of the full rows of the line that is being printed. */
  wrappedSize: number;
}

export interface PageState {
  cursor: Cursor;
  sheet: SheetState;
  flow: FlowState | null;
}

/**
 * A terminal's screen, reduced to what decides its text. While a program only prints, the end of the page is a `Flow`.
 * Any other control lays the flow out as rows, and a line feed on the last row starts a new one.
 */
export class Page {
  readonly #sheet: Sheet;
  #flow: Flow | undefined;
  #at: Cursor;

  constructor(sink: TextSink, { cols, rows }: Size, anchored: boolean) {
    this.#sheet = new Sheet(sink);
    this.#flow = this.#newFlow();
    this.#at = {
      ...{ cols, rows, x: 0, y: 0, saved: null, region: null, autowrap: true, anchored },
      ...{ homed: false, countsRows: false, restart: null, wrappedSize: 0 },
    };
  }

  save(): PageState {
    return { cursor: structuredClone(this.#at), sheet: this.#sheet.save(), flow: this.#flow?.save() ?? null };
  }

  restore({ cursor, sheet, flow }: PageState): void {
    this.#at = structuredClone(cursor);
    this.#sheet.restore(sheet);
    this.#flow = flow ? this.#newFlow(flow) : undefined;
  }

  get unfinished(): string {
    return this.#flow?.line ?? this.#sheet.unsettled(this.#at.y);
  }

  get size(): Size {
    return { cols: this.#at.cols, rows: this.#at.rows };
  }

  get isOnLastRow(): boolean {
    const { y, rows } = this.#layOut();
    return y - this.#top === rows - 1;
  }

  /** Without blanks at their ends. */
  screenRows(): string[] {
    this.#layOut();
    const top = this.#top;
    return Array.from({ length: this.#sheet.length - top }, (_, row) =>
      this.#sheet.at(top + row).text.trimEnd(),
    );
  }

  /** Settles all of the text, and starts afresh. */
  end(): void {
    this.#sheet.settle(this.unfinished);
    this.#sheet.forgetFrom(0);
    this.#flow = this.#newFlow();
    Object.assign(this.#at, { region: null, autowrap: true, anchored: false, restart: null });
  }

  resize({ cols, rows }: Size): void {
    const at = this.#at;
    if (cols === at.cols && rows === at.rows) return;
    if (cols !== at.cols) Object.assign(at, this.#sheet.rewrap(cols, at));
    Object.assign(at, { cols, rows, region: null, restart: null });
    if (this.#flow) return;
    // A terminal that loses rows gives up those below the cursor first.
    const end = Math.max(at.y + 1, this.#sheet.textEnd, rows);
    if (end < this.#sheet.length) this.#sheet.splice(end, Infinity);
    at.y = Math.max(at.y, this.#top);
    this.#trim();
  }

  /** Takes text with line feeds, and no other control that moves the cursor but tabs. */
  print(text: string): void {
    let index = 0;
    while (index < text.length && !this.#flow) {
      const feed = text.indexOf('\n', index);
      if (feed === index) {
        this.#at.x = 0;
        this.lineFeed();
        index++;
      } else index += this.#printInRows(text.slice(index, feed === -1 ? undefined : feed));
    }
    if (index < text.length) this.#flow?.print(text.slice(index));
  }

  lineFeed(): void {
    const at = this.#layOut();
    const row = this.#sheet.at(at.y);
    if (row.wraps || (!row.ended && row.size === 0)) this.#sheet.open(at.y).wraps = false;
    row.ended = true;
    const isLast = at.y === this.#sheet.length - 1;
    this.#nextRow();
    this.#sheet.settleAbove(at.y);
    this.#trim();
    if (!isLast || at.x > 0 || at.region || !at.autowrap) return;
    this.#sheet.forgetFrom(at.y);
    this.#flow = this.#newFlow();
  }

  reverseLineFeed(): void {
    const at = this.#layOut();
    if (at.anchored && at.y === this.#region.first) this.scrollDown(1);
    else this.moveUp(1);
  }

  /** The column of the cursor, from 0. */
  get column(): number {
    const { x, y, cols } = this.#layOut();
    return this.#sheet.at(y).endless ? x : Math.min(x, cols - 1);
  }

  moveToColumn(column: number): void {
    if (column === 0 && this.#flow?.line === '') return;
    const at = this.#layOut();
    const row = this.#sheet.at(at.y);
    // To force a wrap, line editors print one character past the margin and return to it.
    if (column > 0) at.restart = null;
    else if (at.x > 1 && this.#sheet.lineStart(at.y) < at.y && row.text.trim() !== '')
      this.#mayRestart(false);
    const last = row.endless || at.cols > MAX_COLS ? row.columns + MAX_COLS : at.cols - 1;
    at.x = Math.max(0, Math.min(column, last, MAX_LINE_LENGTH));
  }

  backspace(): void {
    const at = this.#layOut();
    at.restart = null;
    if (at.countsRows) at.x = this.column;
    // A program that knows nothing of wrapping means the character before, wherever that is.
    else if (at.x === 0 && at.y > this.#top && this.#sheet.lineStart(at.y) < at.y)
      at.x = this.#sheet.at(--at.y).columns;
    at.x = Math.max(0, at.x - 1);
  }

  moveUp(count: number): void {
    const at = this.#layOut();
    at.countsRows = true;
    // There may be rows above the one on which the text began.
    const above = at.anchored ? 0 : Math.min(count - at.y, at.rows - this.#sheet.length);
    if (above > 0) {
      this.#sheet.insert(0, above);
      this.#renumber(above);
    }
    const { first } = this.#region;
    this.#goTo(Math.max(at.y - count, at.y >= first ? first : this.#top));
  }

  moveDown(count: number): void {
    const at = this.#layOut();
    const { last } = this.#region;
    this.#goTo(Math.min(at.y + count, at.y <= last ? last : this.#top + at.rows - 1));
  }

  /** `row` counts from the top of the screen. Without a `column`, the cursor keeps its own. */
  moveTo(row: number, column: number = this.column): void {
    const at = this.#layOut();
    // Which of the lines so far is on that row is not known, so none of them is written over.
    if (!at.anchored && row < this.#sheet.textEnd) this.clear();
    at.anchored = at.countsRows = true;
    this.#goTo(this.#top + Math.min(row, at.rows - 1));
    this.moveToColumn(column);
    at.homed = row === 0;
  }

  saveCursor(): void {
    const at = this.#layOut();
    at.saved = { x: at.x, y: at.y };
  }

  restoreCursor(): void {
    const at = this.#layOut();
    if (at.saved) this.#goTo(Math.min(Math.max(at.saved.y, this.#top), this.#top + at.rows - 1));
    this.moveToColumn(at.saved?.x ?? 0);
  }

  setRegion(first: number, last: number): void {
    const at = this.#layOut();
    const end = Math.min(last, at.rows - 1);
    if (first >= end) return;
    at.region = first === 0 && end === at.rows - 1 ? null : { first, last: end };
    // The cursor goes home. Where that is unknown, it is safer where it is.
    if (!at.anchored) return;
    this.#goTo(this.#top);
    at.x = 0;
  }

  setAutowrap(on: boolean): void {
    if (on !== this.#at.autowrap) this.#layOut().autowrap = on;
  }

  /** Erases from the cursor on. grep and gcc ask for this after every colour, with nothing to erase. */
  eraseRest(): void {
    if (this.#flow) return;
    if (this.#at.restart) this.#at.restart.erased = true;
    this.#erase(this.#at.x, Infinity);
  }

  eraseStart(): void {
    this.#erase(0, this.column + 1);
  }

  eraseRow(): void {
    if (this.#flow?.line === '') return;
    this.#layOut();
    this.#mayRestart(true);
    this.#erase(0, Infinity);
  }

  eraseColumns(count: number): void {
    const column = this.#cancelWrap();
    this.#erase(column, column + count);
  }

  eraseBelow(): void {
    if (this.#flow) return;
    const at = this.#at;
    // This is how `clear` does it on some terminals.
    if (at.homed && at.x === 0) {
      this.clear();
      return;
    }
    this.eraseRest();
    if (at.x === 0) this.#sheet.open(at.y).ended = false;
    for (let y = at.y + 1; y < this.#sheet.length; y++) this.#sheet.splice(y, 1, [new Row()]);
  }

  /** What was on the screen stays in the text, with at most one blank line after it. */
  clear(): void {
    const at = this.#layOut();
    const top = this.#top;
    const { textEnd } = this.#sheet;
    const end = textEnd > 0 && at.y > textEnd && this.#sheet.at(textEnd).ended ? textEnd + 1 : textEnd;
    this.#sheet.splice(end, Infinity);
    this.#sheet.settleAbove(end);
    this.#sheet.forgetFrom(0);
    Object.assign(at, { x: 0, anchored: true });
    this.#renumber(-top);
    this.#goTo(at.y);
  }

  reset(): void {
    this.clear();
    Object.assign(this.#at, { y: 0, saved: null, region: null, autowrap: true, countsRows: false });
  }

  deleteColumns(count: number): void {
    const column = this.#cancelWrap();
    this.#sheet.open(this.#at.y).delete(column, count);
  }

  insertColumns(count: number): void {
    const column = this.#cancelWrap();
    this.#sheet.open(this.#at.y).insert(column, Math.min(count, MAX_COLS), this.#at.cols);
  }

  repeatCharacter(count: number): void {
    const { x, y, cols } = this.#layOut();
    const [character = ''] = this.#sheet.at(y).characterAt(x - 1);
    this.print(character.repeat(Math.min(count, cols, MAX_COLS)));
  }

  insertRows(count: number): void {
    const at = this.#layOut();
    if (!this.#isInRegion) return;
    this.#shift(at.y, count);
    at.x = 0;
  }

  deleteRows(count: number): void {
    const at = this.#layOut();
    if (!this.#isInRegion) return;
    this.#shift(at.y, -count);
    at.x = 0;
  }

  scrollDown(count: number): void {
    this.#layOut();
    this.#shift(this.#region.first, count);
  }

  /** Rows that leave by the top of the screen stay in the text. */
  scrollUp(count: number): void {
    const at = this.#layOut();
    const { first, last } = this.#region;
    if (first > this.#top) {
      this.#shift(first, -count);
      return;
    }
    const added = Math.min(count, last - first + 1);
    this.#sheet.at(this.#top + at.rows - 1);
    if (at.region) this.#sheet.open(last + 1);
    this.#sheet.insert(last + 1, added);
    this.#goTo(at.y + added);
    this.#trim();
  }

  #newFlow(state?: FlowState): Flow {
    return new Flow((text) => this.#sheet.settle(text), state);
  }

  #layOut(): Cursor {
    const [at, flow] = [this.#at, this.#flow];
    if (!flow) return at;
    this.#flow = undefined;
    const { lines, areAll } = flow.lastLines(at.rows);
    if (!areAll) {
      this.#sheet.forgetFrom(0);
      at.countsRows = false;
      if (at.saved) at.saved.y = 0;
    }
    for (const line of lines) this.#sheet.add(Row.layOut(line, at.cols).rows, true);
    const { rows, column } = Row.layOut(flow.line, at.cols);
    this.#sheet.add(rows, false);
    at.x = column;
    at.y = this.#sheet.length - 1;
    at.wrappedSize = flow.line.length - this.#sheet.at(at.y).size;
    this.#trim();
    return at;
  }

  get #top(): number {
    return Math.max(0, this.#sheet.length - this.#at.rows);
  }

  /** The rows of the sheet that scroll. */
  get #region(): { first: number; last: number } {
    const { region, rows } = this.#at;
    return { first: this.#top + (region?.first ?? 0), last: this.#top + (region?.last ?? rows - 1) };
  }

  get #isInRegion(): boolean {
    const { first, last } = this.#region;
    return this.#at.y >= first && this.#at.y <= last;
  }

  /** After a character in the last column, editing there keeps the next one on that row. Returns the column. */
  #cancelWrap(): number {
    return (this.#at.x = this.column);
  }

  #goTo(y: number): void {
    const at = this.#at;
    at.x = Math.min(at.x, this.#sheet.at(y).endless ? Infinity : at.cols - 1);
    at.y = y;
    at.homed = false;
    at.restart = null;
  }

  #nextRow(): void {
    const at = this.#at;
    if (at.region && at.y === this.#region.last) this.scrollUp(1);
    else this.#goTo(at.region ? Math.min(at.y + 1, this.#top + at.rows - 1) : at.y + 1);
  }

  /** Lets go of the rows that have left the screen. */
  #trim(): void {
    const top = this.#top;
    if (top === 0) return;
    this.#at.anchored = true;
    this.#sheet.settleAbove(top);
    this.#renumber(-this.#sheet.shrinkAbove(top));
  }

  /** Follows the text when rows are added above it, or removed. */
  #renumber(by: number): void {
    this.#at.y += by;
    if (this.#at.saved) this.#at.saved.y += by;
  }

  /** Returns how much it printed: all, unless the line grew too long to keep. */
  #printInRows(text: string): number {
    const at = this.#at;
    // Control characters redraw nothing. Some terminal descriptions pad a cursor movement with them.
    const padding = at.x === 0 && this.#sheet.at(at.y).ended ? text.search(/[^\0-\x08\x0b-\x1f]|$/) : 0;
    if (padding > 0) return padding;
    this.#rejoin();
    at.homed = false;
    for (let index = 0; ;) {
      const row = this.#sheet.open(at.y);
      // A terminal that does not wrap loses the rest of the line. The text keeps it.
      if (!at.autowrap) row.endless = true;
      row.ended = false;
      index = row.print(at, text, index, at.cols);
      if (index === text.length) return index;
      at.wrappedSize = (this.#sheet.lineStart(at.y) < at.y ? at.wrappedSize : 0) + Math.max(row.size, at.x);
      if (at.wrappedSize >= MAX_LINE_LENGTH) {
        this.end();
        return index;
      }
      // A wide character that does not fit blanks the last column.
      if (at.x === at.cols - 1 && !row.endless) row.erase(at.x, Infinity);
      at.x = 0;
      row.wraps = true;
      this.#nextRow();
      if (at.y === 0 || this.#sheet.at(at.y - 1) !== row) row.wraps = false;
      this.#trim();
    }
  }

  #mayRestart(erased: boolean): void {
    const at = this.#at;
    const y = this.#sheet.lineStart(at.y);
    if (!at.countsRows && y < at.y) at.restart = { y, erased };
    else if (at.restart && erased) at.restart.erased = true;
  }

  /**
   * A progress line that is wider than the terminal leaves a row behind each time that it is redrawn. The program
   * meant to redraw the whole line, so the line becomes one row with no margin.
   */
  #rejoin(): void {
    const at = this.#at;
    const { restart } = at;
    at.restart = null;
    if (!restart || at.x > 0) return;
    let line = '';
    for (let y = restart.y; y <= at.y && !restart.erased; y++) line += this.#sheet.at(y).text;
    const [row = new Row()] = Row.layOut(line, Infinity).rows;
    row.endless = true;
    this.#sheet.splice(restart.y, at.y - restart.y + 1, [row]);
    at.y = restart.y;
  }

  #erase(start: number, end: number): void {
    const { y } = this.#at;
    const { columns, wraps } = this.#sheet.at(y);
    if (start >= columns && start > 0) return;
    const isContinued = this.#sheet.lineStart(y) < y;
    if (columns === 0 && !wraps && !isContinued) return;
    const row = this.#sheet.open(y);
    row.erase(start, end);
    if (end < columns) return;
    row.wraps = false;
    if (start === 0 && isContinued) this.#sheet.at(y - 1).wraps = false;
  }

  /** Moves the rows from `y` to the end of the region down, or up. Those that are pushed out are lost. */
  #shift(y: number, by: number): void {
    const { last } = this.#region;
    const count = Math.min(Math.abs(by), last - y + 1);
    const { length } = this.#sheet;
    this.#sheet.at(last);
    this.#sheet.open(y);
    this.#sheet.splice(by > 0 ? last + 1 - count : y, count);
    this.#sheet.insert(by > 0 ? y : last + 1 - count, count);
    const after = by > 0 ? y - 1 : last - count;
    if (after >= 0) this.#sheet.at(after).wraps = false;
    this.#sheet.at(last).wraps = false;
    this.#sheet.forgetFrom(Math.max(length, this.#sheet.textEnd, this.#top > 0 ? Infinity : 0));
    this.#at.restart = null;
  }
}
