import type { Command, CommandOptions } from '../command.js';
import { invalidArgument, shown, TerminalError } from '../errors.js';
import { shellQuote } from '../quote.js';

/** Far above any script, and small enough for a shell to parse in seconds. */
export const MAX_COMMAND_BYTES = 16 * 1024 * 1024;
/** With the command, they have to fit in one frame to the daemon. */
const MAX_INPUT_BYTES = 16 * 1024 * 1024;
const MAX_ENV_CHARACTERS = 1024 * 1024;
export const DEFAULT_MAX_OUTPUT_BYTES = 1024 * 1024;
/** A result is one string, and V8's strings end at 512 MiB. */
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** The shell code for a command. Throws a typed error for an argv that is empty, or holds anything but strings. */
export function commandLine(command: Command): string {
  if (!Array.isArray(command)) return command as string;
  if (command.length === 0)
    throw invalidArgument('A command that is an array needs at least the name of a program.');
  const words = Array.from(command as unknown[], (word, index) => {
    if (typeof word === 'string') return shellQuote(word);
    throw invalidArgument(`Item ${index} of the command must be a string, not ${shown(word)}.`);
  });
  return words.join(' ');
}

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
  checkContext(options);
}

/** No message quotes a variable's value, which may be a secret. */
function checkContext({
  cwd,
  env = {},
  input = '',
}: {
  cwd?: unknown;
  env?: unknown;
  input?: unknown;
}): void {
  if (cwd !== undefined && (typeof cwd !== 'string' || cwd === '' || cwd.includes('\0')))
    throw invalidArgument(`cwd must be the path of a directory, not ${shown(cwd)}.`);
  if (typeof env !== 'object' || env === null || Array.isArray(env))
    throw invalidArgument('env must be an object, such as { CI: "1" }.');
  let characters = 0;
  for (const [name, value = ''] of Object.entries(env) as [string, unknown][]) {
    if (!/^[A-Za-z_]\w*$/.test(name))
      throw invalidArgument(`A shell cannot name the variable ${shown(name)} in env.`);
    if (typeof value !== 'string' || value.includes('\0'))
      throw invalidArgument(`The variable ${name} in env must be a string with no NUL character.`);
    characters += name.length + value.length;
  }
  if (characters > MAX_ENV_CHARACTERS)
    throw new TerminalError('env is over the limit of 1 MiB. Put its data in a file.', {
      code: 'TERMINAL_LIMIT',
    });
  if (typeof input !== 'string' && !ArrayBuffer.isView(input))
    throw invalidArgument(`input must be a string or a Uint8Array, not ${typeof input}.`);
  if (typeof input === 'string' ? isLongerThan(input, MAX_INPUT_BYTES) : input.byteLength > MAX_INPUT_BYTES)
    throw new TerminalError('input is over the limit of 16 MiB. Put it in a file.', {
      code: 'TERMINAL_LIMIT',
    });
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
