import { parseSessionId, type HistoryPage } from '@termyard/sessiond-client';
import * as z from 'zod';
import { tool } from './tool.js';

const DEFAULT_ENTRIES = 20;
const MAX_ENTRIES = 200;
const COMMAND_CHARACTERS = 300;

export const history = tool({
  name: 'terminal_history',
  title: 'List earlier commands',
  description:
    "List the last commands in this project's terminals, also from earlier conversations and those that the user typed. " +
    'terminal_read gives the output of any of them.',
  annotations: { readOnlyHint: true },
  input: {
    terminal: z.string().optional().describe("Only this terminal's."),
    failed: z.boolean().optional().describe('Only those that did not exit with 0.'),
    pattern: z
      .string()
      .optional()
      .describe('A regular expression for a line of the command or of its output.'),
    limit: z.int().min(1).optional().describe(`${DEFAULT_ENTRIES} by default.`),
  },
  async call(
    { terminal: name, failed, pattern, limit: wanted = DEFAULT_ENTRIES },
    { workspace, signal, budget },
  ) {
    const { client, id } = await workspace.terminal(name);
    const scope = name ? { sessionId: id } : { workspaceId: parseSessionId(id).workspaceId };
    const limit = Math.min(wanted, MAX_ENTRIES);
    const { entries } = await client.history({ ...scope, failed, pattern, limit: limit + 1, signal });

    let room = budget(undefined).maxBytes;
    const commands = entries
      .slice(-limit)
      .map((entry) => ({ ...entry, text: shortened(entry.text) }))
      .reverse()
      .filter((entry) => (room -= Buffer.byteLength(lineOf(entry)) + 1) >= 0)
      .reverse();
    const more = entries.length > commands.length;
    const lines = [...(more ? ['[Older commands are left out.]'] : []), ...commands.map(lineOf)];
    return { text: lines.join('\n') || 'No such commands are in the history.', fields: { commands, more } };
  },
});

function shortened(text: string): string {
  return text.length > COMMAND_CHARACTERS ? `${text.slice(0, COMMAND_CHARACTERS)}…` : text;
}

function lineOf(entry: HistoryPage['entries'][number]): string {
  const { id, sessionId, text, by, typed, where, startedAt, status, exitCode, match } = entry;
  return [
    `${JSON.stringify(text)}: ${status === 'exited' ? `exit code ${String(exitCode)}` : status}`,
    `${age(Date.now() - startedAt)} ago in ${parseSessionId(sessionId).terminalId}`,
    ...(where === undefined ? [] : [`through \`${where}\``]),
    ...(typed ? [`typed by ${by}`] : []),
    `commandId ${id}`,
    ...(match === undefined ? [] : [`printed ${JSON.stringify(match)}`]),
  ].join(', ');
}

/** A model does not know what time it is, so a date would tell it little. */
function age(ms: number): string {
  const minutes = Math.round(Math.max(0, ms) / 60_000);
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.round(minutes / 60)} h` : `${Math.round(minutes / 60 / 24)} days`;
}
