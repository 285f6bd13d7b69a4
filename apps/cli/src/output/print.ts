import { CLOSED_PIPE } from '../exit-codes.js';

/** Control characters, and those that reorder text. */
const CONTROLS = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text from a session or another machine, with nothing left in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(CONTROLS, escaped);
}

function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

let onClosedPipe = (): void => process.exit(CLOSED_PIPE);

/** Replaces the quiet exit that follows when the reader of stdout has gone. */
export function whenPipeCloses(callback: () => void): void {
  onClosedPipe = callback;
}

function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'ECONNRESET') {
    onClosedPipe();
    return;
  }
  // A terminal that has hung up gives EIO, and nobody is there to be told.
  if (error.code !== 'EIO') say(`Cannot write the output: ${error.message}`);
  process.exit(1);
}

/** `done` is called once the output is written, or has failed. */
export function print(output: string | Uint8Array, done?: () => void): void {
  if (!process.stdout.listeners('error').includes(onWriteError)) process.stdout.on('error', onWriteError);
  process.stdout.write(output, done);
}

export function printJson(value: unknown): void {
  print(`${printableLines(JSON.stringify(value, undefined, 2))}\n`);
}

/** Our own words go to stderr. The console, unlike the stream, is quiet about a closed pipe. */
export function say(message: string): void {
  console.error('termyard: %s', printableLines(message));
}

const warned = new Set<string>();

export function warn(message: string): void {
  // In the raw mode of an attached terminal it would spoil the screen. `daemon status` still has it.
  if (warned.has(message) || (process.stderr.isTTY && process.stdin.isRaw)) return;
  warned.add(message);
  say(`warning: ${message}`);
}
