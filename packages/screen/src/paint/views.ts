import type { Emulator, Size } from '../emulator/emulator.js';
import { rowsOf, withoutBlankEnd } from '../emulator/grid.js';
import { Painter } from './painter.js';

/** The ways to read a screen besides its snapshot. `Screen` has a method for each. */
export type View =
  | { kind: 'text'; scrollback?: boolean | undefined }
  | { kind: 'repaint'; viewer?: Size | undefined }
  | { kind: 'history' };

/** A row at a time. `extras` are what a repaint says besides drawing. */
export function drawView(emulator: Emulator, view: View, extras: string): Iterator<string, void> {
  if (view.kind === 'repaint') return new Painter(emulator, view.viewer).repaint(extras);
  return view.kind === 'history' ? new Painter(emulator).history() : text(emulator, view.scrollback);
}

function* text({ core, terminal }: Emulator, scrollback = false): Generator<string, void> {
  const { active, normal } = core.buffers;
  const above = scrollback ? rowsOf(normal, -normal.ybase, normal.ybase) : [];
  for (const [index, row] of withoutBlankEnd([...above, ...rowsOf(active, 0, terminal.rows)]).entries())
    yield (index > 0 ? '\n' : '') + row.translateToString(true, 0, terminal.cols).trimEnd();
}
