import * as z from 'zod';
import { waitFor } from '../terminals/wait.js';
import { answerReport, waitInput } from './answer.js';
import { terminalInput, tool } from './tool.js';

export const wait = tool({
  name: 'terminal_wait',
  title: 'Wait for a command',
  description:
    'Get the new output of a command that is still running. Returns when it ends, asks for input or prints `pattern`, ' +
    'or when a person who took over hands the terminal back. Use this instead of sleeping.',
  annotations: { readOnlyHint: true },
  input: {
    terminal: terminalInput,
    pattern: z
      .string()
      .optional()
      .describe('A JavaScript regular expression for the new output, such as "listening on|error".'),
    waitMs: waitInput(10_000),
  },
  async call({ terminal: name, pattern, waitMs }, workspace, signal) {
    const terminal = await workspace.terminal(name);
    const [command, { state }] = [await terminal.command(), await terminal.session()];
    // Something typed at the prompt is running, so the last command is old news.
    const movedOn = command?.endReported && state !== 'idle';
    return answerReport(
      terminal,
      await waitFor(terminal, movedOn ? undefined : command, { waitMs, pattern, signal }),
    );
  },
});
