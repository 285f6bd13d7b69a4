import type { CommandOptions } from '../command.js';
import { invalidArgument, shown, TerminalError } from '../errors.js';

/** Far above any script, and small enough for a shell to parse in seconds. */
export const MAX_COMMAND_BYTES = 16 * 1024 * 1024;
export const DEFAULT_MAX_OUTPUT_BYTES = 1024 * 1024;
/** A result is one string, and V8's strings end at 512 MiB. */
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Throws a typed error unless the command and its options can be run. */
export function checkCommand(command: unknown, options: CommandOptions = {}): asserts command is string {
  if (typeof command !== 'string')
    throw invalidArgument(`A command must be a string, not ${typeof command}.`);
  if (isLongerThan(command, MAX_COMMAND_BYTES)) {
    throw new TerminalError('The command is over the limit of 16 MiB. Put its data in a file.', {
      code: 'TERMINAL_LIMIT',
    });
  }
  if (command.includes('\0')) {
    throw invalidArgument(
      `The command has a NUL character at index ${command.indexOf('\0')}, which a shell cannot read.`,
    );
  }

  checkOptions(options);
  const { timeoutMs, maxOutputBytes, signal } = options;
  if (timeoutMs !== undefined && !(typeof timeoutMs === 'number' && timeoutMs > 0)) {
    throw invalidArgument(`timeoutMs must be a number above 0, not ${shown(timeoutMs)}.`);
  }
  if (
    maxOutputBytes !== undefined &&
    !(Number.isInteger(maxOutputBytes) && maxOutputBytes >= 0 && maxOutputBytes <= MAX_OUTPUT_BYTES)
  ) {
    throw invalidArgument(
      `maxOutputBytes must be a whole number from 0 to ${MAX_OUTPUT_BYTES}, not ${shown(maxOutputBytes)}.`,
    );
  }
  if (signal !== undefined && typeof (signal as Partial<AbortSignal> | null)?.aborted !== 'boolean') {
    throw invalidArgument('signal must be an AbortSignal.');
  }
}

/** A bare number or pattern would otherwise pass for no options, and so for no limit. */
export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null || options instanceof RegExp) {
    throw invalidArgument(
      `The options must be an object, such as { timeoutMs: 5000 }, not ${shown(options)}.`,
    );
  }
}

function isLongerThan(text: string, bytes: number): boolean {
  if (text.length * 3 <= bytes) return false;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}
