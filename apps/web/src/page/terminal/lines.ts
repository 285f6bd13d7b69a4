import type { IBuffer, IBufferCell, IBufferLine } from '@xterm/xterm';

export interface Run {
  text: string;
  color: string | undefined;
  bold: boolean;
}

/** The rows from `top` on, grouped into the lines that were printed. */
function linesOf(buffer: IBuffer, top: number): IBufferLine[][] {
  const lines: IBufferLine[][] = [];
  for (let y = Math.max(0, top); y < buffer.length; y++) {
    const row = buffer.getLine(y);
    if (row?.isWrapped && lines.length > 0) lines.at(-1)?.push(row);
    else if (row) lines.push([row]);
  }
  return lines;
}

export function textOf(buffer: IBuffer, top = 0): string[] {
  return linesOf(buffer, top).map((rows) => rows.map((row) => row.translateToString(true)).join(''));
}

/** The lines of the last `rows` rows in their colours, less the blank ones at the end. `palette` has the first 16. */
export function coloredLines(buffer: IBuffer, rows: number, palette: readonly string[]): Run[][] {
  const lines = linesOf(buffer, buffer.length - rows).map((line) =>
    runsOf(line, buffer.getNullCell(), palette),
  );
  return lines.slice(0, lines.findLastIndex((runs) => runs.length > 0) + 1);
}

function runsOf(line: IBufferLine[], cell: IBufferCell, palette: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (const row of line) {
    for (let x = 0; x < row.length && row.getCell(x, cell); x++) {
      if (cell.getWidth() === 0) continue;
      const [color, bold, last] = [colorOf(cell, palette), cell.isBold() !== 0, runs.at(-1)];
      const text = (cell.isInvisible() ? '' : cell.getChars()) || ' ';
      if (last && (text === ' ' || (last.color === color && last.bold === bold))) last.text += text;
      else runs.push({ text, color, bold });
    }
  }
  const last = runs.at(-1);
  if (last) last.text = last.text.trimEnd();
  return runs.filter(({ text }) => text !== '');
}

/** Any colour past the theme's own was chosen for a background that is not drawn here. */
function colorOf(cell: IBufferCell, palette: readonly string[]): string | undefined {
  const index = cell.isFgPalette() && cell.isBgDefault() ? cell.getFgColor() : -1;
  const isBlackOrWhite = [0, 7, 15].includes(index);
  return isBlackOrWhite ? undefined : palette[index];
}
