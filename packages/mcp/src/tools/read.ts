import { invalidArgument } from '@termyard/core/adapter';
import * as z from 'zod';
import { MAX_RESULT_BYTES } from '../terminals/followed-command.js';
import { answer } from './answer.js';
import { terminalInput, tool } from './tool.js';

/** An offset inside a character moves to the next one. */
const MAX_CHARACTER_BYTES = 4;

export const read = tool({
  name: 'terminal_read',
  title: "Read a command's output",
  description:
    "Read the last command's whole output, a page at a time. Use it when a result says that output was cut.",
  annotations: { readOnlyHint: true },
  input: {
    terminal: terminalInput,
    offset: z.int().min(0).optional().describe('In bytes: 0 by default, or the offset that a result gave.'),
  },
  async call({ terminal: name, offset = 0 }, workspace) {
    const terminal = await workspace.terminal(name);
    const last = await terminal.client.lastCommand(terminal.id);
    if (!last)
      throw invalidArgument('No command has been run in this terminal. terminal_screen shows what is on it.');

    const page = await terminal.client.readOutput(last.id, {
      offset,
      maxBytes: MAX_RESULT_BYTES,
      lastFrames: true,
    });
    const { status, exitCode, outputBytes: totalBytes } = page.command;
    const done = page.nextOffset >= totalBytes;
    const output = page.text + page.unfinished.slice(0, Math.max(0, MAX_RESULT_BYTES - page.text.length));
    const fields = {
      output,
      offset: page.offset,
      nextOffset: page.nextOffset,
      totalBytes,
      done,
      status,
      exitCode,
    };
    return answer(terminal, output, fields, [
      page.offset - offset > MAX_CHARACTER_BYTES &&
        `The output before offset ${page.offset} is no longer kept.`,
      `Bytes ${page.offset} to ${page.nextOffset} of ${totalBytes}.`,
      !done && `The next page is at offset ${page.nextOffset}.`,
    ]);
  },
});
