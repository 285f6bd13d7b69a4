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
  while (rewraps && first > 0 && grid.lines.get(first).isWrapped) offset += lengthOfWrapped(grid, --first);
  const lineStart = grid.addMarker(first);
  const wasNarrower = grid.lines.get(first).length < cols;
  const isSameWidth = grid.lines.get(first).length === cols;

  terminal.resize(cols, rows);
  // Reflowing can leave xterm.js short of rows, and its next scroll would throw.
  while (grid.lines.length < grid.ybase + rows && !grid.lines.isFull) grid.lines.push(grid.getBlankLine());
  const isAtEnd = grid.ydisp >= grid.ybase;
  grid.ybase = grid.lines.length - rows;
  grid.ydisp = isAtEnd ? grid.ybase : Math.min(grid.ydisp, grid.ybase);

  // It moves the text, but not the cursor with it.
  if (rewraps && !isSameWidth) {
    if (!lineStart.isDisposed) placeCursor(grid, lineStart.line, offset, cols);
    else if (!wasNarrower) grid.x = grid.lines.get(grid.ybase + grid.y).getTrimmedLength();
  }
  lineStart.dispose();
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
