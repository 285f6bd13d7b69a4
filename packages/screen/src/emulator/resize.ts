import type { Terminal } from '@xterm/headless';
import { coreOf, type Grid, type Row } from './internals.js';

/**
 * Resizes an xterm.js, in the daemon or in the page. By itself it cuts the cursor's line, for the program to draw again.
 * Only a line editor does that, and would leave half of a rewrapped line behind. Bracketed paste tells that one is up.
 */
export function resizeTerminal(
  terminal: Pick<Terminal, 'resize' | 'options' | 'modes'>,
  cols: number,
  rows: number,
): void {
  const { active, normal: grid } = coreOf(terminal).buffers;
  const rewraps = active === grid && !terminal.modes.bracketedPasteMode;
  terminal.options.reflowCursorLine = rewraps;
  let first = grid.ybase + grid.y;
  let offset = grid.x;
  while (first > 0 && grid.lines.get(first).isWrapped) offset += lengthOfWrapped(grid, --first);
  dropDoomedRows(grid, cols, rows + (terminal.options.scrollback ?? 0), rewraps ? undefined : first);
  // The row itself, since markers are misplaced when lines leave a full scrollback.
  const lineStart = grid.lines.get(first);
  const isSameWidth = lineStart.length === cols;

  // Rows that fall off the top of a full scrollback are written at negative indexes, which wrap round to the screen.
  const { lines } = grid;
  const set = lines.set.bind(lines);
  lines.set = (index, row) => {
    if (index >= 0) set(index, row);
  };
  terminal.resize(cols, rows);
  Reflect.deleteProperty(lines, 'set');
  // Reflowing can leave xterm.js short of rows, and its next scroll would throw.
  while (grid.lines.length < grid.ybase + rows && !grid.lines.isFull) grid.lines.push(grid.getBlankLine());
  const isAtEnd = grid.ydisp >= grid.ybase;
  grid.ybase = grid.lines.length - rows;
  grid.ydisp = isAtEnd ? grid.ybase : Math.min(grid.ydisp, grid.ybase);

  // It moves the text, but not the cursor with it.
  if (!rewraps || isSameWidth) return;
  let y = lines.length - 1;
  while (y >= 0 && lines.get(y) !== lineStart) y--;
  if (y >= 0) placeCursor(grid, y, offset, cols);
  else grid.x = lines.get(grid.ybase + grid.y).getTrimmedLength();
}

/**
 * xterm.js wraps every line at the new width before it finds that there is room for only the last few. From 1,000
 * columns to 2, that makes a million rows. The line that starts at row `kept` is not wrapped again.
 */
function dropDoomedRows(grid: Grid, cols: number, room: number, kept: number | undefined): void {
  const { lines } = grid;
  if (lines.get(0).length <= 2 * cols) return;
  const isKept = (row: number): boolean => kept !== undefined && row >= kept && row <= grid.ybase + grid.y;
  let y = lines.length;
  // Rounded down, so that no row is dropped for which there would have been room.
  for (let needed = 0; y > 0 && needed < room;)
    needed += isKept(--y) ? 1 : Math.floor(lines.get(y).getTrimmedLength() / cols);
  if (y === 0) return;
  lines.get(y).isWrapped = false;
  const blank = grid.getBlankLine();
  while (y > 0) lines.get(--y).copyFrom(blank);
}

/** Puts the cursor `offset` columns into the line that starts at row `first`. */
function placeCursor(grid: Grid, first: number, offset: number, cols: number): void {
  let [y, x] = [first, offset];
  while (y + 1 < grid.lines.length && grid.lines.get(y + 1).isWrapped && x >= lengthOfWrapped(grid, y))
    x -= lengthOfWrapped(grid, y++);
  grid.y = Math.max(0, y - grid.ybase);
  // One past the last column means that the next character wraps.
  grid.x = Math.min(x, x > grid.lines.get(y).getTrimmedLength() ? cols - 1 : cols);
}

/** The last column stays empty if a wide character did not fit there. */
function lengthOfWrapped({ lines }: Grid, y: number): number {
  const row: Row = lines.get(y);
  const isShort =
    row.getString(row.length - 1) === '' &&
    row.getWidth(row.length - 1) === 1 &&
    lines.get(y + 1).getWidth(0) === 2;
  return row.length - (isShort ? 1 : 0);
}
