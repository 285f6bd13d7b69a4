import { spawn, spawnSync } from 'node:child_process';
import { MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import { ColorChanges, colorSequences, MODES_OFF } from '@termyard/screen/internal';
import type { Colors, Size } from '@termyard/sessiond-client';
import guardScript from './guard.sh';

const PUSH_TITLE = '\x1b[22;0t';
const POP_TITLE = '\x1b[23;0t';
const LEAVE = `${MODES_OFF}${POP_TITLE}\r\n\x1b[J`;

export function terminalSize(): Size {
  // A serial line, or a PTY that nobody has sized, says 0.
  const { columns, rows } = process.stdout;
  return {
    cols: Math.min(columns < 2 ? 80 : columns, MAX_COLS),
    rows: Math.min(rows < 1 ? 24 : rows, MAX_ROWS),
  };
}

/** Leaves a blank screen. What was on it moves into the scrollback. */
export function scrollAway(): void {
  process.stdout.write(`${'\r\n'.repeat(terminalSize().rows - 1)}\x1b[H\x1b[K\x1b[B\r\x1b[J\x1b[H`);
}

export interface TakenTerminal {
  noteOwnColors(colors: Colors): void;
  /** Call with a session's output, whose changes of colour are undone when it is left. */
  noteDrawn(bytes: Uint8Array): void;
  /** Ends a session's use of the screen, with the cursor on a fresh line, for another's to begin. */
  leaveSession(): void;
  /** With the cursor on a fresh line. */
  giveBack(options: { wasDrawnOn: boolean }): void;
}

/** Puts the user's terminal in raw mode. */
export function takeTerminal(): TakenTerminal {
  const { stdin, stdout } = process;
  const before = stty('-g');
  makeRaw();
  // In a session of its own, so that it outlives a kill of the whole job, and job control does not hold it up.
  const guard = spawn('/bin/sh', ['-c', guardScript, 'termyard-guard', before, stty('-g'), LEAVE], {
    cwd: '/',
    detached: true,
    stdio: ['pipe', 1, 'ignore', 0],
  }).on('error', () => undefined);
  guard.stdin?.on('error', () => undefined);
  stdout.write(PUSH_TITLE);

  // Only what a session has changed is put back. A reset of all would also drop a theme that the user's shell had set.
  let colors = new ColorChanges();
  let own: Colors = {};
  let undo = '';
  function tellGuard(): void {
    colors.setViewer(own);
    if (undo !== colors.undo) guard.stdin?.write(`${(undo = colors.undo)}\n`);
  }

  function giveBack({ wasDrawnOn }: { wasDrawnOn: boolean }): void {
    process.off('exit', onExit).off('SIGCONT', makeRaw);
    stdout.write(wasDrawnOn ? undo + LEAVE : POP_TITLE);
    stdin.setRawMode(false).pause();
    if (guard.pid !== undefined) guard.kill('SIGKILL');
  }
  const onExit = (): void => giveBack({ wasDrawnOn: true });
  // While this job was stopped, the user's shell put its own settings back.
  process.on('exit', onExit).on('SIGCONT', makeRaw);
  return {
    giveBack,
    noteOwnColors(told) {
      // Once a session has changed them, the terminal's answers are no longer its own.
      if (undo === '' || !own.background) own = told;
      tellGuard();
    },
    noteDrawn(bytes) {
      const sequences = colorSequences(bytes);
      for (const body of sequences) colors.apply(body);
      if (sequences.length > 0) tellGuard();
    },
    leaveSession() {
      stdout.write(`${undo}${LEAVE}${PUSH_TITLE}`);
      colors = new ColorChanges();
      tellGuard();
    },
  };
}

function makeRaw(): void {
  // Node does nothing if it believes that the terminal is raw already.
  process.stdin.setRawMode(false).setRawMode(true);
  // Node's raw mode still turns LF into CRLF, but programs send a bare LF to move straight down.
  stty('-opost');
}

function stty(argument: string): string {
  const { output } = spawnSync('stty', [argument], {
    stdio: ['inherit', 'pipe', 'ignore'],
    encoding: 'utf8',
  });
  return (output as (string | null)[] | null)?.[1]?.trim() ?? '';
}
