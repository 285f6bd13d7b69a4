import type { Terminal } from '@xterm/headless';
import { findCursorLine, followCursorLine } from './cursor-line.js';
import { coreOf, type Grid } from './internals.js';

/** Resizes a viewer's xterm.js, so that it shows what `resizeInSteps` leaves in the daemon's. */
export function resizeTerminal(
  terminal: Pick<Terminal, 'resize' | 'options' | 'modes'>,
  cols: number,
  rows: number,
): void {
  const { normal: grid } = coreOf(terminal).buffers;
  const cursorLine = findCursorLine(terminal);
  const { rewraps, first, start } = cursorLine;
  terminal.options.reflowCursorLine = rewraps;
  dropDoomedRows(grid, cols, rows + (terminal.options.scrollback ?? 0), rewraps ? undefined : first);
  const isSameWidth = start.length === cols;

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
  if (rewraps && !isSameWidth) followCursorLine(grid, cursorLine, cols);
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
