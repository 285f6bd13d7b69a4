import type { CommandResult } from '../command.js';
import { TerminalCommandError } from '../errors.js';

/** A message quotes the start of the command and the end of its output. `result` has all of the output. */
const QUOTED_COMMAND_CHARACTERS = 200;
const QUOTED_OUTPUT_CHARACTERS = 4000;

/** What `executeCommand` makes of a result: stdout less one final newline, or a `TerminalCommandError`. */
export function outputOrThrow(command: string, result: CommandResult, timeoutMs?: number): string {
  if (result.status === 'exited' && result.exitCode === 0) {
    return result.output.endsWith('\n') ? result.output.slice(0, -1) : result.output;
  }
  const shown =
    command.length > QUOTED_COMMAND_CHARACTERS ? `${command.slice(0, QUOTED_COMMAND_CHARACTERS)}…` : command;
  const paragraphs = [
    `${reason(result, timeoutMs)}: ${shown}`,
    result.waitingForInput ? 'Use startCommand to answer it.' : '',
    ...[result.stderr ?? '', result.output].map((text) => lastPart(text.trimEnd())),
  ];
  throw new TerminalCommandError(paragraphs.filter(Boolean).join('\n\n'), { result, details: { command } });
}

function reason({ status, exitCode, waitingForInput }: CommandResult, timeoutMs: number | undefined): string {
  const when = waitingForInput ? ' while waiting for input' : '';
  if (status === 'cancelled') return `Command was cancelled${when}`;
  if (status === 'timed-out') return `Command timed out${timeoutMs ? ` after ${timeoutMs} ms` : ''}${when}`;
  return exitCode === null ? 'Command ended with no exit code' : `Command failed with exit code ${exitCode}`;
}

function lastPart(text: string): string {
  return text.length > QUOTED_OUTPUT_CHARACTERS ? `…${text.slice(-QUOTED_OUTPUT_CHARACTERS)}` : text;
}
