import type { Line } from './line.js';

const lineSequence = /^\x1b\[(\d*)([@CDGJKPX`asu])$/;

/** Applies a sequence that moves or erases within the line. Any other leaves the line as it is. */
export function redraw(line: Line, sequence: string): void {
  if (sequence === '\x1b7') line.saveCursor();
  if (sequence === '\x1b8') line.restoreCursor();
  const match = lineSequence.exec(sequence);
  if (!match) return;
  const value = Number(match[1]);
  const count = value || 1;
  switch (match[2]) {
    case 'C':
    case 'a': {
      line.moveTo(line.column + count);
      return;
    }
    case 'D': {
      line.moveTo(line.column - count);
      return;
    }
    case 'G':
    case '`': {
      line.moveTo(count - 1);
      return;
    }
    case 'J':
      if (value === 0) line.eraseRest();
      return;
    case 'K':
      if (value === 0) line.eraseRest();
      else if (value <= 2) line.erase(0, value === 1 ? line.column + 1 : Infinity);
      return;
    case 'X': {
      line.erase(line.column, line.column + count);
      return;
    }
    case 'P': {
      line.delete(count);
      return;
    }
    case '@': {
      line.insert(count);
      return;
    }
    case 's': {
      line.saveCursor();
      return;
    }
    case 'u': {
      line.restoreCursor();
      return;
    }
  }
}
