import type { Page } from './page.js';

/** The first two parameters of a sequence, 0 where one is missing, and the first as a count. */
type Control = (page: Page, count: number, first: number, second: number) => void;

const address: Control = (page, row, _first, column) => page.moveTo(row - 1, Math.max(0, column - 1));
const right: Control = (page, count) => page.moveToColumn(page.column + count);
const toColumn: Control = (page, column) => page.moveToColumn(column - 1);
const down: Control = (page, count) => page.moveDown(count);

/** By the last character of `ESC [ … x`. */
const CONTROLS: Record<string, Control | undefined> = {
  '@': (page, count) => page.insertColumns(count),
  A: (page, count) => page.moveUp(count),
  B: down,
  C: right,
  D: (page, count) => page.moveToColumn(page.column - count),
  E(page, count) {
    page.moveDown(count);
    page.moveToColumn(0);
  },
  F(page, count) {
    page.moveUp(count);
    page.moveToColumn(0);
  },
  G: toColumn,
  H: address,
  J(page, _count, mode) {
    if (mode === 0) page.eraseBelow();
    else if (mode <= 2) page.clear();
  },
  K(page, _count, mode) {
    if (mode === 0) page.eraseRest();
    else if (mode === 1) page.eraseStart();
    else if (mode === 2) page.eraseRow();
  },
  L: (page, count) => page.insertRows(count),
  M: (page, count) => page.deleteRows(count),
  P: (page, count) => page.deleteColumns(count),
  S: (page, count) => page.scrollUp(count),
  T: (page, count) => page.scrollDown(count),
  X: (page, count) => page.eraseColumns(count),
  '`': toColumn,
  a: right,
  b: (page, count) => page.repeatCharacter(count),
  d: (page, row) => page.moveTo(row - 1),
  e: down,
  f: address,
  r: (page, first, _first, last) => page.setRegion(first - 1, (last || Infinity) - 1),
  s: (page) => page.saveCursor(),
  u: (page) => page.restoreCursor(),
};

/** By the character after ESC. */
const SHORT_CONTROLS: Record<string, ((page: Page) => void) | undefined> = {
  7: (page) => page.saveCursor(),
  8: (page) => page.restoreCursor(),
  D: (page) => page.lineFeed(),
  E: (page) => page.print('\n'),
  M: (page) => page.reverseLineFeed(),
  c: (page) => page.reset(),
};

const controlSequence = /^\x1b\[(\d*)(?:;(\d*))?([@-~])$/;

/** Applies a sequence that moves the cursor or the text, or erases. Any other leaves the page as it is. */
export function applyControl(page: Page, sequence: string): void {
  if (sequence.length === 2) SHORT_CONTROLS[sequence.charAt(1)]?.(page);
  // The commonest by far, from grep and gcc.
  if (sequence === '\x1b[K') return page.eraseRest();
  const match = controlSequence.exec(sequence);
  if (!match) return;
  const first = Number(match[1]);
  CONTROLS[match[3] ?? '']?.(page, first || 1, first, Number(match[2] ?? 0));
}
