import type { SavedSessionInfo } from '@termyard/sessiond-client';
import prettyMilliseconds from 'pretty-ms';
import { shortId } from '../names/short-id.js';
import { tableLines } from './table.js';

const COLUMNS: Record<string, (session: SavedSessionInfo) => string> = {
  ID: ({ id }) => shortId(id),
  LABEL: ({ label }) => label ?? '-',
  STATE: ({ state }) => state,
  AGE: ({ savedAt }) => prettyMilliseconds(Math.max(1000, Date.now() - savedAt), { compact: true }),
  DIRECTORY: ({ cwd }) => cwd,
  'LAST COMMAND': ({ lastCommand, running }) => (running ?? lastCommand)?.replace(/\s+/g, ' ') ?? '-',
};

export function savedTable(sessions: SavedSessionInfo[]): string {
  const columns = { ...COLUMNS };
  if (sessions.every(({ label }) => label === undefined)) delete columns.LABEL;
  return `${tableLines(columns, sessions, () => undefined).join('\n')}\n`;
}
