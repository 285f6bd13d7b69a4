import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { delay } from '../delay.js';
import type { LiveShell } from '../shell/live-shell.js';
import { awaitsPrompt, awaitsTypedLine, isIn, isLineEmpty } from '../shell/state.js';

/** How long a line that a person has entered may take to finish before a command of ours is refused. */
const TYPED_COMMAND_GRACE_MS = 1000;
/** How long a shell that only seems idle has for beginning a line that was entered. */
const BEGIN_WAIT_MS = 500;
const SETTLE_POLL_MS = 10;
const CLEAR_WAIT_MS = 500;
/** Longer, since a far shell that has not answered gets no command. */
const FAR_CLEAR_WAIT_MS = 2000;

export const CTRL_C = Buffer.from('\x03');
const END_AND_KILL_LINE = Buffer.from('\x05\x15');

/**
 * Resolves when the shell is at an empty prompt, or `isOver` says so. Tells whether our hooks were seen
 * to work. Throws `TERMINAL_BUSY` if a person's program has the terminal.
 */
export async function claimPrompt(shell: LiveShell, isOver: () => boolean): Promise<boolean> {
  await promptDrawn(shell);
  if (!shell.state.line.touched) return true;
  await settle(shell, isOver);
  if (isOver()) return true;
  if (!isLineEmpty(shell.state)) return clearLine(shell, isOver);
  shell.report({ kind: 'cleared' });
  return true;
}

/** The program that a person has typed, if `claimPrompt` would have to wait for it. */
export function typedProgram(shell: LiveShell): string | undefined {
  if (!shell.state.line.touched || !isIn(shell.state, 'typed-line', 'overtaken') || look(shell) !== 'busy')
    return undefined;
  return shell.program.processes.foreground()?.name ?? 'A program';
}

export async function promptDrawn(shell: LiveShell): Promise<void> {
  while (awaitsPrompt(shell.state)) await phaseChange(shell);
}

async function settle(shell: LiveShell, isOver: () => boolean): Promise<void> {
  let busyAt = performance.now();
  const deadline = busyAt + TYPED_COMMAND_GRACE_MS + shell.lagMs;
  while (!isOver()) {
    const seen = look(shell);
    const now = performance.now();
    if (seen === 'idle' || (seen === 'seems-idle' && now - busyAt > BEGIN_WAIT_MS + shell.lagMs)) return;
    if (seen === 'busy') {
      if (now > deadline && !awaitsPrompt(shell.state)) throw busy(shell);
      busyAt = now;
    }
    await delay(SETTLE_POLL_MS);
  }
}

/** Where readers cannot be seen, a shell that has yet to begin an entered line looks like one that waits for keys. */
function look(shell: LiveShell): 'idle' | 'seems-idle' | 'busy' {
  const { channel, processes } = shell.program;
  const leader = processes.foreground();
  if (leader && (leader.pid !== channel.pid || leader.name !== (shell.name ?? leader.name))) return 'busy';
  const readers = channel.hasQueuedInput ? 'not-reading' : processes.readers().state;
  if (readers === 'not-reading') return 'busy';
  channel.drain();
  // A line that was typed ahead runs after a prompt.
  const isAtPrompt = isIn(shell.state, 'at-prompt') && !shell.typed.isRunning;
  if (isAtPrompt && !awaitsTypedLine(shell.state)) return 'idle';
  // With no prompt of ours, a line editor means an unfinished command or lost hooks. `read` has none.
  const isEditing =
    isIn(shell.state, 'at-prompt', 'typed-line', 'overtaken') && processes.terminalMode() === 'editing';
  if (!isAtPrompt && !isEditing) return 'busy';
  return readers === 'reading' ? 'idle' : 'seems-idle';
}

/** Ctrl-C empties the line in every editing mode. Viewers do not see the prompt that follows, which reports a failure. */
async function clearLine(shell: LiveShell, isOver: () => boolean): Promise<boolean> {
  const { channel } = shell.program;
  if (isIn(shell.state, 'at-prompt')) shell.feed.hide(shell.state.line.showing ? 'repeat' : 'keep');
  shell.report({ kind: 'clear' });
  const isAnswered = (): boolean => !isIn(shell.state, 'clearing') || isOver();
  const awaitAnswer = async (): Promise<void> => {
    if (!isAnswered())
      await phaseChange(shell, (shell.far ? FAR_CLEAR_WAIT_MS : CLEAR_WAIT_MS) + shell.lagMs);
    channel.drain();
  };
  if (channel.isTerminal) {
    const keys = shell.dialect.lineEditor?.clearKeys;
    channel.write(keys ? Buffer.from(keys) : CTRL_C);
    await awaitAnswer();
  }
  if (!isAnswered()) {
    channel.signal('SIGINT');
    await awaitAnswer();
  }
  await promptDrawn(shell);
  const hooked = isAnswered();
  shell.report({ kind: 'cleared' });
  if (!hooked && shell.far) {
    // Nothing shows what has the far terminal, so nothing more is typed to it.
    shell.report({ kind: 'stray-input' });
    shell.feed.promptEnds();
    throw new TerminalError(
      `The shell of \`${shell.far.command}\` does not answer, so the command has not run. Its connection may be stalled, or a program may have its terminal.`,
      { code: 'TERMINAL_BUSY' },
    );
  }
  if (!hooked && channel.isTerminal) channel.write(END_AND_KILL_LINE);
  return hooked;
}

function busy(shell: LiveShell): TerminalError {
  const program = shell.program.processes.foreground()?.name ?? 'A program';
  return new TerminalError(
    `${program} is running in the foreground of this terminal. Wait for it, interrupt it, or use another terminal.`,
    { code: 'TERMINAL_BUSY', details: { program } },
  );
}

function phaseChange(shell: LiveShell, limitMs?: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      cancel();
      remove();
      resolve();
    };
    const cancel = startTimer(limitMs, done);
    const remove = shell.phaseChanges.add(done);
  });
}
