import { invalidArgument } from '@termyard/core/adapter';
import { numberedLines } from '@termyard/sessiond-client/internal';
import * as z from 'zod';
import type { AgentTerminal } from '../terminals/agent-terminal.js';
import { answer } from './answer.js';
import { maxBytesInput, terminalInput } from './inputs.js';
import { tool, type Answer } from './tool.js';

/** An offset inside a character moves to the next one. */
const MAX_CHARACTER_BYTES = 4;
const DEFAULT_CONTEXT = 2;
const MAX_CONTEXT = 200;
/** A pattern that matches this much is better narrowed than read on. */
const SEARCH_BYTES = 5000;
/** One minified line must not fill the page. It gets this much, or this share of a size that the model chose. */
const LINE_BYTES = 500;
const LINE_SHARE = 1 / 10;

export const read = tool({
  name: 'terminal_read',
  title: "Search or read a command's output",
  description:
    "Search a command's whole output with `pattern`, as grep -n does, or without one read it a page at a time. Use it " +
    'when a result says that output was cut, instead of running the command again.',
  annotations: { readOnlyHint: true },
  input: {
    terminal: terminalInput,
    commandId: z.string().optional().describe("From a result. The default is the terminal's last command."),
    pattern: z
      .string()
      .optional()
      .describe('A JavaScript regular expression for single lines. Begin it with (?i) to ignore case.'),
    context: z
      .int()
      .min(0)
      .optional()
      .describe(`Lines to show before and after each match: ${DEFAULT_CONTEXT} by default.`),
    offset: z.int().min(0).optional().describe('In bytes: 0 by default, or the offset that a result gave.'),
    maxBytes: maxBytesInput,
  },
  async call({ terminal: name, pattern, context, offset = 0, ...input }, { workspace, budget }) {
    const named = await workspace.terminal(name);
    if (input.commandId === undefined) await named.calls.finished();
    const commandId = input.commandId ?? (await named.client.lastCommand(named.id))?.id;
    if (commandId === undefined)
      throw invalidArgument('No command has been run in this terminal. terminal_screen shows what is on it.');
    const terminalOf = (sessionId: string): Promise<AgentTerminal> => workspace.terminal(sessionId);
    const { maxBytes, isChosen } = budget(input.maxBytes);
    if (pattern === undefined) return page(named, terminalOf, commandId, offset, maxBytes);

    const pageBytes = isChosen || context !== undefined ? maxBytes : SEARCH_BYTES;
    const { lines, matchCount, countedAll, nextOffset, lostBytes, command } = await named.client.searchOutput(
      commandId,
      {
        pattern,
        offset,
        context: Math.min(context ?? DEFAULT_CONTEXT, MAX_CONTEXT),
        maxBytes: pageBytes,
        maxLineBytes: Math.max(isChosen ? Math.floor(maxBytes * LINE_SHARE) : 0, LINE_BYTES),
      },
    );
    const output = numberedLines(lines, { separated: context !== 0 });
    const { status, exitCode, outputBytes: totalBytes } = command;
    const done = nextOffset === null;
    const fields = {
      commandId,
      output,
      matches: matchCount,
      ...(!done && { nextOffset }),
      totalBytes,
      done,
      status,
      exitCode,
    };
    const count = `${countedAll ? '' : 'Over '}${matchCount || 'No'} ${matchCount > 1 ? 'lines match' : 'line matches'}`;
    return answer(await terminalOf(command.sessionId), output, fields, [
      `${count}${offset > 0 ? ` from offset ${offset} on` : ''}, in ${totalBytes} bytes.`,
      !done && `Narrow the pattern, or go on with offset ${nextOffset}.`,
      lostBytes > 0 &&
        `${lostBytes} bytes in the middle are no longer kept, so their lines are not searched or counted.`,
    ]);
  },
});

async function page(
  { client }: AgentTerminal,
  terminalOf: (sessionId: string) => Promise<AgentTerminal>,
  commandId: string,
  from: number,
  maxBytes: number,
): Promise<Answer> {
  const { text, unfinished, offset, nextOffset, command } = await client.readOutput(commandId, {
    offset: from,
    maxBytes,
    lastFrames: true,
  });
  const { status, exitCode, outputBytes: totalBytes } = command;
  if (from > totalBytes) {
    throw invalidArgument(
      `Offset ${from} is past the end of the output of \`${command.text}\`, which has ${totalBytes} bytes. For another command, give its commandId.`,
    );
  }
  const done = nextOffset >= totalBytes;
  const output = text + unfinished.slice(0, Math.max(0, maxBytes - text.length));
  const fields = { commandId, output, offset, nextOffset, totalBytes, done, status, exitCode };
  return answer(await terminalOf(command.sessionId), output, fields, [
    offset - from > MAX_CHARACTER_BYTES && `The output before offset ${offset} is no longer kept.`,
    `Bytes ${offset} to ${nextOffset} of ${totalBytes}.`,
    !done && `The next page is at offset ${nextOffset}.`,
  ]);
}
