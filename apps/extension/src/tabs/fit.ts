import { Screen } from '@termyard/screen/internal';
import type { Size, Snapshot } from '@termyard/sessiond-client';

/** Empties the screen and the scrollback, and resets every mode. */
const BLANK = '\x1bc\x1b[3J';
const decoder = new TextDecoder();

/** What draws a snapshot in a tab. A tab cannot take the session's size, so the picture is fitted to it. */
export function fitSnapshot({ bytes, cols, rows, repaint }: Snapshot, tab: Size): string {
  const start = repaint ? '' : BLANK;
  if (cols === tab.cols && rows === tab.rows) return start + decoder.decode(bytes);
  const screen = new Screen({ cols, rows });
  try {
    screen.write(bytes);
    if (repaint) return decoder.decode(screen.repaint(tab));
    screen.resize(tab.cols, tab.rows);
    return start + decoder.decode(screen.snapshot().data);
  } finally {
    screen.dispose();
  }
}
