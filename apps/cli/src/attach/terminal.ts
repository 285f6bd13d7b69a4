import { spawnSync } from 'node:child_process';
import { MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import { MODES_OFF } from '@termyard/screen/internal';
import type { Size } from '@termyard/sessiond-client';

const PUSH_TITLE = '\x1b[22;0t';
const POP_TITLE = '\x1b[23;0t';

export function terminalSize(): Size {
  // A serial line, or a PTY that nobody has sized, says 0.
  const { columns, rows } = process.stdout;
  return {
    cols: Math.min(columns < 2 ? 80 : columns, MAX_COLS),
    rows: Math.min(rows < 1 ? 24 : rows, MAX_ROWS),
  };
}

/**
 * Puts the user's terminal in raw mode, with a blank screen: what was on it moves into the scrollback. Returns the
 * function that gives the terminal back, with the cursor on a fresh line.
 */
export function takeTerminal(): () => void {
  const { stdin, stdout } = process;
  stdin.setRawMode(true);
  // Node's raw mode still turns LF into CRLF, but programs send a bare LF to move straight down.
  spawnSync('stty', ['-opost'], { stdio: ['inherit', 'ignore', 'ignore'] });
  stdout.write(`${PUSH_TITLE}${'\r\n'.repeat(terminalSize().rows - 1)}\x1b[H\x1b[K\x1b[B\r\x1b[J\x1b[H`);

  function giveBack(): void {
    process.off('exit', giveBack);
    stdout.write(`${MODES_OFF}${POP_TITLE}\r\n\x1b[J`);
    stdin.setRawMode(false).pause();
  }
  process.on('exit', giveBack);
  return giveBack;
}
