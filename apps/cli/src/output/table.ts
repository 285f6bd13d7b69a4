import { styleText } from 'node:util';
import stringWidth from 'string-width';
import { printable } from './print.js';

export type Style = Parameters<typeof styleText>[0];

/** A header and a line for each item, with the columns lined up. `styleOf` counts only where stdout shows colours. */
export function tableLines<Item>(
  columns: Record<string, (item: Item) => string>,
  items: Item[],
  styleOf: (item: Item) => Style | undefined,
): string[] {
  const colors = process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
  const rows = [
    Object.keys(columns),
    ...items.map((item) => Object.values(columns).map((cell) => printable(cell(item)))),
  ].map((row) => row.map((text, at) => ({ text, width: at === row.length - 1 ? 0 : stringWidth(text) })));
  const widths = Object.keys(columns).map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at]?.width ?? 0), 0),
  );
  return rows.map((row, index) => {
    const line = row
      .map(({ text, width }, at) => text + ' '.repeat((widths[at] ?? 0) - width))
      .join('  ')
      .trimEnd();
    const item = items[index - 1];
    const style = item === undefined ? 'bold' : styleOf(item);
    return colors && style ? styleText(style, line) : line;
  });
}
