import { rival } from '../terminals/control.js';
import { tool } from './tool.js';

export const list = tool({
  name: 'terminal_list',
  title: 'List terminals',
  description:
    "List this project's terminals and what runs in each. Check it before you start a server: one may be running from earlier.",
  annotations: { readOnlyHint: true },
  input: {},
  async call(_input, workspace) {
    const terminals = (await workspace.list()).map(({ session, terminal }) => ({
      terminal: session.id,
      name: session.terminalId,
      default: terminal.isDefault,
      status: session.state,
      command: session.command?.text ?? session.foreground ?? undefined,
      cwd: session.cwd,
      heldBy: rival(terminal.client, session)?.name,
    }));
    const text = terminals.map((entry) => JSON.stringify(entry)).join('\n');
    return { text: text || 'There are no terminals. terminal_run starts one.', fields: { terminals } };
  },
});
