import type { SessionInfo } from '@termyard/sessiond-client';
import prettyMilliseconds from 'pretty-ms';
import { shortId } from '../names/short-id.js';
import { tableLines } from './table.js';
import { shortWhere } from './where.js';

const COLUMNS: Record<string, (session: SessionInfo) => string> = {
  ID: ({ id }) => shortId(id),
  LABEL: ({ label }) => label ?? '-',
  STATE: ({ state, ending, exitCode, signal }) =>
    state === 'exited' ? `exited (${ending?.how ?? signal ?? String(exitCode)})` : state,
  PROGRAM: ({ foreground }) => foreground ?? '-',
  WHERE: ({ where }) => shortWhere(where),
  DIRECTORY: ({ cwd }) => cwd,
  HOLDER: ({ holder }) => holder?.name ?? '-',
  VIEWERS: ({ viewers }) => String(viewers),
  IDLE: ({ lastActivity }) =>
    prettyMilliseconds(Math.max(0, Date.now() - lastActivity), { compact: true }).replace(/^\d+ms$/, '0s'),
  ATTENTION: ({ attention }) =>
    attention ? [attention.reason, attention.text].filter(Boolean).join(': ') : '-',
};

export function sessionTable(sessions: SessionInfo[]): string {
  const columns = { ...COLUMNS };
  if (sessions.every(({ label }) => label === undefined)) delete columns.LABEL;
  if (sessions.every(({ where }) => where === undefined)) delete columns.WHERE;
  if (!sessions.some(({ attention }) => attention)) delete columns.ATTENTION;
  const lines = tableLines(columns, sessions, ({ attention }) => (attention ? 'yellow' : undefined));
  return `${lines.join('\n')}\n`;
}
