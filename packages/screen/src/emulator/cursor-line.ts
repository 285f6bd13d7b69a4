import type { Terminal } from '@xterm/headless';
import { coreOf, type Grid, type Row } from './internals.js';

/** Where the cursor of the normal screen is in the text, before a resize. */
export interface CursorLine {
  /**
   * By itself xterm.js cuts the cursor's line, for the program to draw again. Only a line editor does that, and would
   * leave half of a rewrapped line behind. Bracketed paste tells that one is up.
   */
  rewraps: boolean;
  /** The number of its first row. */
  first: number;
  /** The row itself, since markers are misplaced when lines leave a full scrollback. */
  start: Row;
  /** How many columns into the line the cursor is. */
  offset: number;
}

export function findCursorLine(terminal: Pick<Terminal, 'modes'>): CursorLine {
  const { active, normal: grid } = coreOf(terminal).buffers;
  let first = grid.ybase + grid.y;
  let offset = grid.x;
  while (first > 0 && grid.lines.get(first).isWrapped) offset += lengthOfWrapped(grid, --first);
  const rewraps = active === grid && !terminal.modes.bracketedPasteMode;
  return { rewraps, first, start: grid.lines.get(first), offset };
}

/** Moves the cursor to where it was in its line, once that has been wrapped anew. */
export function followCursorLine(grid: Grid, { start, offset }: CursorLine, cols: number): void {
  const { lines } = grid;
  let [y, x] = [lines.length - 1, offset];
  while (y >= 0 && lines.get(y) !== start) y--;
  if (y < 0) {
    grid.x = lines.get(grid.ybase + grid.y).getTrimmedLength();
    return;
  }
  while (y + 1 < lines.length && lines.get(y + 1).isWrapped && x >= lengthOfWrapped(grid, y))
    x -= lengthOfWrapped(grid, y++);
  grid.y = Math.max(0, y - grid.ybase);
  // One past the last column means that the next character wraps.
  grid.x = Math.min(x, x > lines.get(y).getTrimmedLength() ? cols - 1 : cols);
}

/** The last column stays empty if a wide character did not fit there. */
export function lengthOfWrapped({ lines }: Grid, y: number): number {
  const row: Row = lines.get(y);
  const isShort =
    row.getString(row.length - 1) === '' &&
    row.getWidth(row.length - 1) === 1 &&
    lines.get(y + 1).getWidth(0) === 2;
  return row.length - (isShort ? 1 : 0);
}
