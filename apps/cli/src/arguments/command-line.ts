import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { MAX_COMMAND_BYTES } from '@termyard/core/adapter';

/**
 * Sorts the words after `run ID` into our options, which it applies, and the command, which it joins with spaces as ssh
 * does. Our options stand before the command, or after a command that is one word, so `run ID ls -l` needs no quotes.
 */
export function takeCommandLine(
  command: CommandUnknownOpts,
  words: string[],
  { optional = false } = {},
): string {
  const start = countOptions(command, words);
  command.parseOptions(words.slice(0, start));
  const [first = '', ...rest] = words.slice(start);
  if (first === '--help' || first === '-h') command.help();
  if (first !== '--' && /^-\S+$/.test(first)) command.error(`unknown option '${first}'`);
  if (!optional && words.length <= start + Number(first === '--'))
    command.error("missing required argument 'command'");
  if (first === '--') return rest.join(' ');
  if (countOptions(command, rest) < rest.length) return [first, ...rest].join(' ');
  command.parseOptions(rest);
  return first;
}

/** How many of the leading words are the command's options and their values. */
function countOptions(command: CommandUnknownOpts, words: string[]): number {
  let count = 0;
  for (;;) {
    const [flag, value] = words[count]?.split('=') ?? [];
    const option = command.options.find(({ long }) => long === flag);
    if (!option) return count;
    count += option.required && value === undefined ? 2 : 1;
  }
}

export async function readCommandFromStdin(): Promise<string> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    pieces.push(piece);
    bytes += piece.length;
    if (bytes > MAX_COMMAND_BYTES) throw new Error(`A command may have ${MAX_COMMAND_BYTES} bytes at most.`);
  }
  // A script that was saved on Windows has a BOM, which the decoder drops, and CRLF.
  return new TextDecoder().decode(Buffer.concat(pieces)).replaceAll('\r\n', '\n');
}
