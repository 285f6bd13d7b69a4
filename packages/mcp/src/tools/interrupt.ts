import { waitFor } from '../terminals/wait.js';
import { answerReport } from './answer.js';
import { terminalInput } from './inputs.js';
import { tool } from './tool.js';

/** Our command has ended by then. This is for a typed program, which only gets Ctrl-C. */
const WAIT_MS = 2000;

export const interrupt = tool({
  name: 'terminal_interrupt',
  title: 'Stop a command',
  description:
    'Stop the running command and its children, by force if Ctrl-C is not enough. The shell and its state stay.',
  input: { terminal: terminalInput },
  async call({ terminal: name }, { workspace, signal, budget }) {
    const terminal = await workspace.terminal(name);
    await terminal.calls.finished();
    const command = await terminal.command();
    await terminal.interrupt();
    return answerReport(
      terminal,
      await waitFor(terminal, command?.endReported ? undefined : command, {
        waitMs: WAIT_MS,
        signal,
        budget: budget(undefined),
      }),
    );
  },
});
