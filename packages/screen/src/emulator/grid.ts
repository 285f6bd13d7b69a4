import type { Grid, Row } from './internals.js';

/** `count` rows from row `top` of the screen. The scrollback's rows have negative numbers. */
export function rowsOf(grid: Grid, top: number, count: number): Row[] {
  return Array.from({ length: count }, (_, index) => grid.lines.get(grid.ybase + top + index));
}

export function withoutBlankEnd(rows: Row[]): Row[] {
  return rows.slice(0, rows.findLastIndex((row) => row.translateToString(true).trim() !== '') + 1);
}
