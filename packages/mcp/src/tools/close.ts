import { checkNotHeld } from '../terminals/control.js';
import { answer } from './answer.js';
import { terminalInput } from './inputs.js';
import { tool } from './tool.js';

export const close = tool({
  name: 'terminal_close',
  title: 'Close a terminal',
  description:
    'Close a terminal and end everything in it. A named terminal outlives this conversation, so close it when you are done with it.',
  input: { terminal: terminalInput },
  async call({ terminal: name }, { workspace }) {
    const terminal = await workspace.terminal(name);
    await terminal.calls.finished();
    terminal.far.forget(terminal.id);
    checkNotHeld(terminal.client, await terminal.session());
    await terminal.client.stop(terminal.id);
    return answer(terminal, '', { closed: true }, ['Closed.']);
  },
});
