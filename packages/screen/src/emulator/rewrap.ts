// xterm.js resizes at one go, which takes some 60 ms on a large screen. This leaves the same screen, a step at
// a time. Nothing else may use the terminal until the last step.
import type { Terminal } from '@xterm/headless';
import { findCursorLine, followCursorLine, lengthOfWrapped } from './cursor-line.js';
import { rowsOf } from './grid.js';
import { coreOf, type Grid, type Row } from './internals.js';

export type Steps<Result = void> = Generator<void, Result>;

const NEW_ROWS_IN_A_STEP = 50;
const BREAKS_IN_A_STEP = 1000;

export function* resizeInSteps(terminal: Terminal, cols: number, rows: number): Steps {
  const { normal, alt } = coreOf(terminal).buffers;
  const cursorLine = findCursorLine(terminal);
  for (const grid of [normal, alt]) yield* changeHeight(grid, terminal, rows);
  if (cols > terminal.cols)
    for (let y = 0; y < alt.lines.length; y++) yield void alt.lines.get(y).resize(cols, alt.getNullCell());
  const isSameWidth = cols === terminal.cols;
  if (!isSameWidth) yield* changeWidth(normal, cols, rows, cursorLine.rewraps);
  terminal.resize(cols, rows);
  if (cursorLine.rewraps && !isSameWidth) followCursorLine(normal, cursorLine, cols);
}

function* changeHeight(grid: Grid, terminal: Terminal, rows: number): Steps {
  const { x, savedX } = grid;
  let height = terminal.rows;
  do yield grid.resize(terminal.cols, (height = Math.min(rows, height + NEW_ROWS_IN_A_STEP)));
  while (height < rows);
  // They are to be kept within the new width, and not the old.
  Object.assign(grid, { x, savedX });
}

function* changeWidth(grid: Grid, cols: number, rows: number, rewrapsCursorLine: boolean): Steps {
  const { lines } = grid;
  const blank = grid.getBlankLine();
  blank.resize(cols, grid.getNullCell());
  blank.cleanupMemory();
  const cursorRow = grid.ybase + grid.y;
  let blankBelow = 0;
  while (
    grid.ybase === 0 &&
    rows - 1 - blankBelow > grid.y &&
    lines.get(rows - 1 - blankBelow).getTrimmedLength() === 0
  )
    blankBelow++;
  // From the bottom up, and only as many as there may be room for.
  const room = lines.maxLength + blankBelow;
  const made: Row[] = [];
  let end = lines.length;
  while (end > 0 && made.length < room) {
    let first = end - 1;
    while (first > 0 && lines.get(first).isWrapped) first--;
    const isCut = !rewrapsCursorLine && first <= cursorRow && cursorRow < end;
    const fits = first === end - 1 && lines.get(first).getTrimmedLength() <= cols;
    if (isCut || fits) for (let y = end - 1; y >= first; y--) yield void made.push(cut(grid, y, cols));
    else made.push(...(yield* rewrap(grid, first, end, blank, room - made.length)).reverse());
    end = first;
  }
  const added = made.length - (lines.length - end);
  made.reverse();

  // Added rows take up blank ones below the cursor before any scrolls away. For removed ones, the scrollback comes down first.
  const shift = added > 0 ? Math.min(added, blankBelow) : Math.min(0, grid.ybase + added);
  if (shift > 0) made.length -= shift;
  while (made.length < rows) yield void made.push(blank.clone());
  const kept = made.slice(-lines.maxLength);
  lines.length = kept.length;
  for (const [y, row] of kept.entries()) lines.set(y, row);
  grid.ybase = grid.ydisp = kept.length - rows;
  grid.y = Math.max(0, grid.y + shift);
  grid.savedY = added > 0 ? Math.min(grid.savedY + added, kept.length - 1) : Math.max(0, grid.savedY + added);
  grid._cols = cols;
}

function cut(grid: Grid, y: number, cols: number): Row {
  const row = grid.lines.get(y);
  if (row.resize(cols, grid.getNullCell())) row.cleanupMemory();
  return row;
}

/** The line in rows `first` to `end`, at the new width. Of more than `room` rows it gives the last. */
function* rewrap(grid: Grid, first: number, end: number, blank: Row, room: number): Steps<Row[]> {
  const cols = blank.length;
  const old = rowsOf(grid, first - grid.ybase, end - first);
  const lengths = old.map((row, index) =>
    index < old.length - 1 ? lengthOfWrapped(grid, first + index) : row.getTrimmedLength(),
  );
  const starts = yield* findStarts(old, lengths, cols, room);

  const isNarrower = cols < grid._cols;
  const made: Row[] = [];
  for (const start of starts.last.reverse()) {
    const isFirst = start.row + start.column === 0;
    // The first row comes last, when the others have their cells, and can then be cut where it is.
    const isCut = isFirst && isNarrower && start.length === cols;
    const row = isCut ? cut(grid, first, cols) : copyCells(old, lengths, start, blank.clone());
    row.isWrapped = !isFirst || grid.lines.get(first).isWrapped;
    yield void made.push(row);
  }
  made.reverse();
  // Blank rows at its end stay when it gets narrower, and go when it gets wider.
  while (isNarrower && starts.skipped + made.length < old.length)
    made.push(Object.assign(blank.clone(), { isWrapped: true }));
  while (!isNarrower && made.length > 1 && made.at(-1)?.getTrimmedLength() === 0) made.pop();
  // Marks and the cursor's line are known by their rows.
  return made.map((row, index) => Object.assign(old[starts.skipped + index] ?? row, row));
}

function copyCells(old: Row[], lengths: number[], { row, column, length }: Start, target: Row): Row {
  for (let [at, y, x] = [0, row, column]; at < length; y++, x = 0) {
    const [source, count] = [old[y], Math.min(length - at, (lengths[y] ?? 0) - x)];
    if (!source) break;
    target.copyCellsFrom(source, x, at, count, false);
    at += count;
  }
  return target;
}

/** A new row: where in the old ones it begins, and how many cells it has. */
interface Start {
  row: number;
  column: number;
  length: number;
}

function* findStarts(
  old: Row[],
  lengths: number[],
  cols: number,
  room: number,
): Steps<{ skipped: number; last: Start[] }> {
  let last: Start[] = [];
  let count = 0;
  let left = lengths.reduce((sum, length) => sum + length, 0);
  for (let [row, column] = [0, 0]; count === 0 || left > 0;) {
    const start = { row, column, length: Math.min(cols, left) };
    column += start.length;
    while (column > (lengths[row] ?? Infinity)) column -= lengths[row++] ?? 0;
    // A wide character is not split.
    if (start.length === cols && old[row]?.getWidth(column - 1) === 2)
      [start.length, column] = [cols - 1, column - 1];
    left -= start.length;
    if (last.push(start) > 2 * room) last = last.slice(-room);
    if (++count % BREAKS_IN_A_STEP === 0) yield;
  }
  last = last.slice(-room);
  return { skipped: count - last.length, last };
}
