import { answer } from './answer.js';
import { terminalInput } from './inputs.js';
import { tool } from './tool.js';

export const screen = tool({
  name: 'terminal_screen',
  title: 'See the screen',
  description:
    'See the screen as a person does. Use it for full-screen programs and menus, such as vim or top, and to see what a person did.',
  annotations: { readOnlyHint: true },
  input: { terminal: terminalInput },
  async call({ terminal: name }, { workspace }) {
    const terminal = await workspace.terminal(name);
    await terminal.calls.finished();
    const { text, cols, rows, cursor, exited } = await terminal.client.screen(terminal.id);
    return answer(terminal, text, { screen: text, cols, rows, cursor }, [
      `The cursor is at row ${cursor.row}, column ${cursor.col}, counted from 0.`,
      exited && 'The shell has ended; terminal_run starts a new one.',
    ]);
  },
});
