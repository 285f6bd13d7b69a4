import type { CommandEnd } from '@termyard/sessiond-protocol';
import type { CommandEvents } from '../commands/command.js';
import type { TypedTracker } from '../commands/typed-tracker.js';
import type { DaemonTerminal } from '../terminal/terminal.js';

/** Gives each command that viewers see a mark on the screen, and keeps its result there. */
export function markCommands(events: CommandEvents & TypedTracker['events'], terminal: DaemonTerminal): void {
  const begin = (id: string, text: string): void =>
    terminal.mark({ id, lines: linesIn(text), result: { status: 'running', exitCode: null } });

  events.commandStarted.add(({ id, hidden, start, text }) => hidden || begin(id, start?.text ?? text));
  events.commandEnded.add((command) => {
    if (command.hidden || !command.started) return;
    const { id, status, exitCode } = command.describe();
    terminal.mark({ id, result: { status: status as CommandEnd['status'], exitCode } });
  });

  events.typedStarted.add(({ id, start, log, outcome }) => {
    // A successor emits this again for a line that is well under way, and has its mark already.
    if (start && log.length === 0 && !outcome) begin(id, start.text);
  });
  events.typedEnded.add(({ id, outcome }) => {
    const exitCode = outcome?.exitCode ?? null;
    terminal.mark({ id, result: { status: exitCode === null ? 'failed' : 'exited', exitCode } });
  });
}

/** Of a long command, the terminal shows only so much. */
const SHOWN_CHARACTERS = 64 * 1024;

function linesIn(text: string): number {
  return text.slice(0, SHOWN_CHARACTERS).split('\n').length;
}
