import { invalidArgument } from '@termyard/core/adapter';
import * as z from 'zod';
import { hold } from '../terminals/control.js';
import { compilePattern } from '../terminals/pattern.js';
import { waitFor } from '../terminals/wait.js';
import { answerReport } from './answer.js';
import { maxBytesInput, patternInput, terminalInput, waitInput } from './inputs.js';
import { tool } from './tool.js';

export const send = tool({
  name: 'terminal_send',
  title: 'Type into a terminal',
  description:
    'Type into a running program: answer a prompt, or drive a REPL, a menu or an editor. Types `text`, then presses `keys`, ' +
    'and returns the new output. A line needs the key "Enter". To start a command, use terminal_run.',
  input: {
    terminal: terminalInput,
    text: z.string().optional().describe('Typed as it is. Several lines are pasted as one block.'),
    keys: z.array(z.string()).optional().describe('Such as "Enter", "Tab", "Escape", "Up", "C-c", "C-d".'),
    pattern: patternInput,
    waitMs: waitInput(5000),
    maxBytes: maxBytesInput,
  },
  async call({ terminal: name, text, keys, waitMs, ...input }, { workspace, signal, budget, timeLeft }) {
    if (!text && !keys?.length) throw invalidArgument('Give text, keys or both.');
    const pattern = compilePattern(input.pattern, text);
    const terminal = await workspace.terminal(name);
    const knownToHaveEnded = terminal.endedCommandId;
    return terminal.calls.add(async () => {
      signal.throwIfAborted();
      const wait = { waitMs: timeLeft(waitMs), pattern, signal, budget: budget(input.maxBytes) };
      const [command, session] = [await terminal.command(), await terminal.session()];
      await hold(terminal.client, session);
      // An end that was reported to a call made together with this one is news to the model too.
      if (command && command.id !== knownToHaveEnded && command.id !== session.command?.id) {
        // The text was meant for a program that has ended or not begun, and the shell would run it.
        const ended = await waitFor(terminal, command, wait);
        return answerReport(terminal, ended, 'Nothing was typed, because the command was not running.');
      }
      await terminal.type(text, keys);
      return answerReport(terminal, await waitFor(terminal, session.command ? command : undefined, wait));
    });
  },
});
