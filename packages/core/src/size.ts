import { invalidArgument, shown } from './errors.js';

export const DEFAULT_COLS = 120;
export const DEFAULT_ROWS = 40;
/** Wider and taller than any display, and small enough to emulate. */
export const MAX_COLS = 1000;
export const MAX_ROWS = 1000;

/** Throws a typed error unless a terminal can have this size. Two columns fit one wide character. */
export function checkSize(cols: number, rows: number): void {
  if (!Number.isInteger(cols) || cols < 2 || cols > MAX_COLS) {
    throw invalidArgument(`cols must be a whole number from 2 to ${MAX_COLS}, not ${shown(cols)}.`);
  }
  if (!Number.isInteger(rows) || rows < 1 || rows > MAX_ROWS) {
    throw invalidArgument(`rows must be a whole number from 1 to ${MAX_ROWS}, not ${shown(rows)}.`);
  }
}
