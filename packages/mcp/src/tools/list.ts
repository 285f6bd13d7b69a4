import { byAttention } from '@termyard/sessiond-client';
import { rival } from '../terminals/control.js';
import { tool } from './tool.js';

export const list = tool({
  name: 'terminal_list',
  title: 'List terminals',
  description:
    "List this project's terminals and what runs in each. Check it before you start a server: one may be running from earlier.",
  annotations: { readOnlyHint: true },
  input: {},
  async call(_input, { workspace }) {
    const listed = (await workspace.list()).toSorted((a, b) => byAttention(a.session, b.session));
    const terminals = listed.map(({ session, terminal }) => ({
      terminal: session.id,
      name: session.terminalId,
      label: session.label,
      default: terminal.isDefault,
      status: session.state,
      asks: session.asks,
      attention: session.attention
        ? { reason: session.attention.reason, text: session.attention.text }
        : undefined,
      command: session.command?.text ?? session.foreground ?? undefined,
      cwd: session.cwd,
      where: session.where,
      heldBy: rival(terminal.client, session)?.name,
    }));
    const text = terminals
      .map(
        ({
          terminal,
          name,
          label,
          default: isDefault,
          status,
          asks,
          attention,
          command,
          cwd,
          where,
          heldBy,
        }) =>
          [
            `${isDefault ? '(default)' : name}: ${asks === 'keys' ? 'running' : status}`,
            command && ` ${JSON.stringify(command)}`,
            label && `, labelled ${JSON.stringify(label)}`,
            attention &&
              `, needs a look (${attention.reason}${attention.text && `: ${JSON.stringify(attention.text)}`})`,
            `, in ${cwd}`,
            where && ` through \`${where}\``,
            heldBy && `, held by ${heldBy}`,
            `, id ${terminal}`,
          ].join(''),
      )
      .join('\n');
    return { text: text || 'There are no terminals. terminal_run starts one.', fields: { terminals } };
  },
});
