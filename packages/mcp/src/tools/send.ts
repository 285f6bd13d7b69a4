import { invalidArgument } from '@termyard/core/adapter';
import * as z from 'zod';
import { hold } from '../terminals/control.js';
import { waitFor } from '../terminals/wait.js';
import { answerReport, waitInput } from './answer.js';
import { terminalInput, tool } from './tool.js';

export const send = tool({
  name: 'terminal_send',
  title: 'Type into a terminal',
  description:
    'Type into a running program: answer a prompt, or drive a REPL or an editor. Types `text`, then presses `keys`, ' +
    'and returns the new output. A line needs the key "Enter". To start a command, use terminal_run.',
  input: {
    terminal: terminalInput,
    text: z.string().optional().describe('Typed exactly as it is.'),
    keys: z.array(z.string()).optional().describe('Such as "Enter", "Tab", "Escape", "Up", "C-c", "C-d".'),
    waitMs: waitInput(5000),
  },
  async call({ terminal: name, text, keys, waitMs }, workspace, signal) {
    if (!text && !keys?.length) throw invalidArgument('Give text, keys or both.');
    const terminal = await workspace.terminal(name);
    const [command, session] = [await terminal.command(), await terminal.session()];
    await hold(terminal.client, session);
    if (command && !command.endReported && command.id !== session.command?.id) {
      // The text was meant for a program that has ended or not begun, and the shell would run it.
      const ended = await waitFor(terminal, command, { waitMs, signal });
      return answerReport(terminal, ended, 'Nothing was typed, because the command was not running.');
    }
    await terminal.client.send(terminal.id, text, keys);
    return answerReport(
      terminal,
      await waitFor(terminal, session.command ? command : undefined, { waitMs, signal }),
    );
  },
});
