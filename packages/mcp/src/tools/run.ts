import * as z from 'zod';
import { compilePattern } from '../terminals/pattern.js';
import { waitFor } from '../terminals/wait.js';
import { answerReport } from './answer.js';
import { maxBytesInput, patternInput, terminalInput, waitInput } from './inputs.js';
import { tool } from './tool.js';

export const run = tool({
  name: 'terminal_run',
  title: 'Run a command',
  description:
    'Run a {shell} command in a terminal that keeps its directory and variables between calls. Returns when the command ' +
    'ends, asks for input or prints `pattern`, or after waitMs with it still running. A terminal runs one command at a ' +
    'time: put a server or watcher in its own named `terminal`, without `&`, and give the `pattern` that shows it is ready.',
  input: {
    command: z.string().describe('Shell code; it may have several lines.'),
    terminal: terminalInput,
    cwd: z
      .string()
      .optional()
      .describe('Change to this directory first, and stay there. Relative to the project.'),
    pattern: patternInput,
    waitMs: waitInput(10_000),
    maxBytes: maxBytesInput,
  },
  async call({ command, terminal: name, cwd, waitMs, ...input }, { workspace, signal, budget, timeLeft }) {
    const pattern = compilePattern(input.pattern);
    const terminal = await workspace.terminal(name);
    return terminal.calls.add(async () => {
      signal.throwIfAborted();
      const { started, unheard } = await terminal.start(command, cwd);
      const note =
        unheard &&
        `The earlier \`${unheard.text}\` ended with code ${String(unheard.exitCode)}; terminal_read has its output (commandId ${unheard.id}).`;
      try {
        const wait = { waitMs: timeLeft(waitMs), pattern, signal, budget: budget(input.maxBytes) };
        return await answerReport(terminal, await waitFor(terminal, started, wait), note);
      } catch (error) {
        if (signal.aborted && !workspace.closed) await terminal.interrupt(started);
        throw error;
      }
    });
  },
});
