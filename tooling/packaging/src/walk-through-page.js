import { readFileSync } from 'node:fs';
import path from 'node:path';
import { REPOSITORY } from './workspace.js';

/** The code blocks of docs/walk-through.md. A test takes them in order, and says what kind it expects. */
export function readWalkThrough() {
  const page = readFileSync(path.join(REPOSITORY, 'docs/walk-through.md'), 'utf8');
  const blocks = [...page.matchAll(/^```(\w*)\n(.*?)^```/gms)];
  return {
    next(language) {
      const [block, found, text] = blocks.shift() ?? [];
      if (found !== language) throw new Error(`Expected a block of ${language}, and found:\n${block}`);
      return text;
    },
    rest: () => blocks.map(([block]) => block),
  };
}

/** A pattern for output that has the rows of a table in the page, in which `…` stands for columns that are left out. */
export function tablePattern(sample) {
  const cellPattern = (cell) => (cell === '…' ? '.*' : cell.replace(/[^\w ]/g, '\\$&'));
  const rows = sample.trimEnd().split('\n');
  return new RegExp(
    rows.map((row) => `^${row.split(/ {2,}/).map(cellPattern).join(' +')}$`).join('[^]*'),
    'm',
  );
}
