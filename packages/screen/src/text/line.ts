import { unicodeWidths } from '../unicode.js';

/** A longer line settles in pieces of this many UTF-16 units, which bounds memory. */
export const MAX_LINE_LENGTH = 65_536;
/** How far past the end of its text a cursor movement can pad a line: the widest terminal. */
const MAX_PADDING = 1000;
const TAB_WIDTH = 8;
/** Fills the columns that a wide character or a tab covers after its first. */
const COVERED = '';

/**
 * The line being drawn. It is a plain string for as long as text is only appended, and becomes one cell
 * for each column once the cursor moves.
 */
export class Line {
  #appended = '';
  /** `undefined` is a column that was erased or skipped: a space, unless nothing follows it. */
  #cells: (string | undefined)[] | undefined;
  #column = 0;
  /** The length of the text in the cells. */
  #size = 0;
  #text: string | undefined;
  #saved = 0;
  readonly #settle: (piece: string) => void;

  constructor(settle: (piece: string) => void) {
    this.#settle = settle;
  }

  get text(): string {
    if (!this.#cells) return this.#appended;
    return (this.#text ??= Array.from(
      this.#cells.slice(0, this.#cells.findLastIndex((cell) => cell !== undefined) + 1),
      (cell) => cell ?? ' ',
    ).join(''));
  }

  get column(): number {
    this.#toCells();
    return this.#column;
  }

  /** Returns the text and starts a new line. */
  take(): string {
    const { text } = this;
    this.#appended = '';
    this.#cells = this.#text = undefined;
    this.#column = this.#size = this.#saved = 0;
    return text;
  }

  print(text: string): void {
    let index = 0;
    while (this.#cells && index < text.length) {
      index = this.#overwrite(this.#cells, text, index);
      if (index === text.length) return;
      const code = text.codePointAt(index) ?? 0;
      const end = index + (code > 0xffff ? 2 : 1);
      this.#put(this.#cells, text.slice(index, end), code);
      index = end;
      if (Math.max(this.#size, this.#column) > MAX_LINE_LENGTH) this.#settle(this.take());
    }
    if (index < text.length) this.#append(text.slice(index));
  }

  moveTo(column: number): void {
    const cells = this.#toCells();
    this.#column = Math.max(0, Math.min(column, cells.length + MAX_PADDING));
  }

  saveCursor(): void {
    this.#saved = this.column;
  }

  restoreCursor(): void {
    this.moveTo(this.#saved);
  }

  /** Erases the columns from `start` up to `end`. */
  erase(start: number, end: number): void {
    const cells = this.#toCells();
    this.#split(cells, start);
    this.#split(cells, end);
    for (let column = start; column < Math.min(end, cells.length); column++) {
      this.#set(cells, column, undefined);
    }
    if (end >= cells.length && start < cells.length) cells.length = start;
  }

  /** Erases from the cursor on. grep and gcc ask for this after every colour, with nothing to erase. */
  eraseRest(): void {
    if (this.#cells) this.erase(this.#column, Infinity);
  }

  /** Removes columns at the cursor, and moves the rest of the line left. */
  delete(count: number): void {
    const { column } = this;
    this.erase(column, column + count);
    this.#cells?.splice(column, count);
  }

  /** Opens blank columns at the cursor, and moves the rest of the line right. */
  insert(count: number): void {
    const cells = this.#toCells();
    if (this.#column >= cells.length || cells.length > MAX_LINE_LENGTH) return;
    this.#split(cells, this.#column);
    cells.splice(this.#column, 0, ...Array<undefined>(Math.min(count, MAX_PADDING)));
    this.#text = undefined;
  }

  /** The quick way for a progress bar: ASCII over narrow characters. Returns where in `text` it has to stop. */
  #overwrite(cells: (string | undefined)[], text: string, start: number): number {
    let column = this.#column;
    let index = start;
    for (; index < text.length; index++, column++) {
      const code = text.charCodeAt(index);
      if (code === 0x09 || code >= 0x7f || cells[column]?.length !== 1 || cells[column + 1] === COVERED)
        break;
      cells[column] = text.charAt(index);
    }
    this.#column = column;
    this.#text = undefined;
    return index;
  }

  #append(text: string): void {
    this.#appended += text;
    while (this.#appended.length > MAX_LINE_LENGTH) {
      const splitsPair = (this.#appended.codePointAt(MAX_LINE_LENGTH - 1) ?? 0) > 0xffff;
      const end = MAX_LINE_LENGTH - (splitsPair ? 1 : 0);
      this.#settle(this.#appended.slice(0, end));
      this.#appended = this.#appended.slice(end);
    }
  }

  #toCells(): (string | undefined)[] {
    if (this.#cells) return this.#cells;
    const cells = (this.#cells = []);
    for (const character of this.#appended) this.#put(cells, character, character.codePointAt(0) ?? 0);
    this.#appended = '';
    return cells;
  }

  #put(cells: (string | undefined)[], character: string, code: number): void {
    const column = this.#column;
    const width = widthAt(column, code);
    if (width === 0 && column > 0) {
      let base = column - 1;
      while (cells[base] === COVERED) base--;
      this.#set(cells, base, (cells[base] ?? ' ') + character);
      return;
    }
    if (width === 0 && cells[0] !== undefined) return;
    this.#column += width || 1;
    // A tab passes over what is already drawn.
    if (character === '\t' && column < cells.length) return;
    this.#split(cells, column);
    this.#split(cells, this.#column);
    this.#set(cells, column, character);
    for (let next = column + 1; next < this.#column; next++) this.#set(cells, next, COVERED);
  }

  /** Blanks the wide character or tab that spans the left edge of `column`. */
  #split(cells: (string | undefined)[], column: number): void {
    if (cells[column] !== COVERED) return;
    let start = column;
    while (cells[start] === COVERED) start--;
    do this.#set(cells, start++, undefined);
    while (cells[start] === COVERED);
  }

  #set(cells: (string | undefined)[], column: number, cell: string | undefined): void {
    this.#size += (cell?.length ?? 0) - (cells[column]?.length ?? 0);
    while (cells.length < column) cells.push(undefined);
    cells[column] = cell;
    this.#text = undefined;
  }
}

function widthAt(column: number, code: number): number {
  if (code === 0x09) return TAB_WIDTH - (column % TAB_WIDTH);
  return code < 0x7f ? 1 : unicodeWidths().wcwidth(code);
}
