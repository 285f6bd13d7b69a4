import * as z from 'zod';
import { waitFor } from '../terminals/wait.js';
import { answerReport } from './answer.js';
import { terminalInput, waitInput } from './inputs.js';
import { tool } from './tool.js';

export const enter = tool({
  name: 'terminal_enter',
  title: 'Enter another shell',
  description:
    'Enter the shell that a command leads to, such as `ssh box`, `docker exec -it dev sh` or `sudo -i`. terminal_run ' +
    'then runs there, with exit codes, until you run `exit`.',
  input: {
    command: z.string().optional().describe('Omit it if that shell is running in the terminal already.'),
    terminal: terminalInput,
    waitMs: waitInput(30_000),
  },
  async call({ command = '', terminal: name, waitMs }, { workspace, signal, budget, timeLeft }) {
    const terminal = await workspace.terminal(name);
    return terminal.calls.add(async () => {
      signal.throwIfAborted();
      const { started } = await terminal.start(command, undefined, { enters: true });
      try {
        const wait = { waitMs: timeLeft(waitMs), signal, budget: budget(undefined) };
        return await answerReport(terminal, await waitFor(terminal, started, wait));
      } catch (error) {
        if (signal.aborted && !workspace.closed) await terminal.interrupt(started);
        throw error;
      }
    });
  },
});
