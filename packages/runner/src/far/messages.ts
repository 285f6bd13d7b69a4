import { TerminalSpawnError } from '@termyard/core';

const SHOWN_CHARACTERS = 200;
const QUOTED_CHARACTERS = 2000;

export const MIXED_STDERR =
  'The far shell has no folder that it can write in, so stderr is part of the output.';
export const FAR_SILENCE =
  'The far shell has not begun the command. If its connection is only stalled, it may yet run it.';
export const UNSTOPPED =
  'The far command did not react to Ctrl-C, Ctrl-Z or Ctrl-\\, and may still be running. The connection was kept.';

/** How a command is named in `where` and in messages: on one line, without the quotes that an argv's plain words get. */
export function labelOf(command: string): string {
  const line = command
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/(?<!\S)'([\w./:@=,+-]+)'(?!\S)/g, '$1');
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}…` : line;
}

export function notEntered(command: string, reason: string, output = ''): TerminalSpawnError {
  return new TerminalSpawnError(`\`${command}\` ${reason}.${output && `\n\n${output}`}`, {
    details: { command, output },
  });
}

export function endedWithoutShell(
  command: string,
  exitCode?: number | null,
  output = '',
): TerminalSpawnError {
  const reason = `ended before it gave a shell${typeof exitCode === 'number' ? ` (exit code ${exitCode})` : ''}`;
  return notEntered(labelOf(command) || 'The program', reason, output.slice(-QUOTED_CHARACTERS).trim());
}
