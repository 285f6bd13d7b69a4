import { compilePattern } from '../terminals/pattern.js';
import { waitFor } from '../terminals/wait.js';
import { answerReport } from './answer.js';
import { maxBytesInput, patternInput, terminalInput, waitInput } from './inputs.js';
import { tool } from './tool.js';

export const wait = tool({
  name: 'terminal_wait',
  title: 'Wait for a command',
  description:
    'Get the new output of a command that is still running. Returns when it ends, asks something new or prints `pattern`, ' +
    'or when a person who took over hands the terminal back. Use this instead of sleeping. With waitMs 0 it only looks.',
  annotations: { readOnlyHint: true },
  input: {
    terminal: terminalInput,
    pattern: patternInput,
    waitMs: waitInput(10_000),
    maxBytes: maxBytesInput,
  },
  async call({ terminal: name, waitMs, ...input }, { workspace, signal, budget, timeLeft }) {
    const pattern = compilePattern(input.pattern);
    const terminal = await workspace.terminal(name);
    const deadline = performance.now() + timeLeft(waitMs);
    await terminal.calls.finished(waitMs);
    const [command, { state }] = [await terminal.command(), await terminal.session()];
    // Something typed at the prompt is running, so the last command is old news.
    const movedOn = command?.endReported && state !== 'idle';
    const wait = {
      waitMs: Math.max(0, deadline - performance.now()),
      pattern,
      signal,
      budget: budget(input.maxBytes),
    };
    const note = command?.endReported && !movedOn ? 'Nothing is running. The last command:' : undefined;
    return answerReport(terminal, await waitFor(terminal, movedOn ? undefined : command, wait), note);
  },
});
