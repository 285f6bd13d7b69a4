import * as z from 'zod';
import { waitFor } from '../terminals/wait.js';
import { answerReport, waitInput } from './answer.js';
import { terminalInput, tool } from './tool.js';

export const run = tool({
  name: 'terminal_run',
  title: 'Run a command',
  description:
    'Run a shell command in a terminal that keeps its directory and variables between calls. Returns when the command ' +
    'ends or asks for input, or after waitMs with it still running. A terminal runs one command at a time: put a ' +
    'server or watcher in its own named `terminal`, without `&`.',
  input: {
    command: z.string().describe('Shell code; it may have several lines.'),
    terminal: terminalInput,
    cwd: z
      .string()
      .optional()
      .describe('Change to this directory first, and stay there. Relative to the project.'),
    waitMs: waitInput(10_000),
  },
  async call({ command, terminal: name, cwd, waitMs }, workspace, signal) {
    const terminal = await workspace.terminal(name);
    signal.throwIfAborted();
    const started = await terminal.start(command, cwd);
    try {
      return await answerReport(terminal, await waitFor(terminal, started, { waitMs, signal }));
    } catch (error) {
      if (signal.aborted && !workspace.closed) await terminal.interrupt(started);
      throw error;
    }
  },
});
