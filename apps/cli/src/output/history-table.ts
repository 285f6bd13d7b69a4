import type { HistoryPage } from '@termyard/sessiond-client';
import prettyMilliseconds from 'pretty-ms';
import { shortId } from '../names/short-id.js';
import { printable } from './print.js';
import { tableLines } from './table.js';
import { shortWhere } from './where.js';

type Entry = HistoryPage['entries'][number];

/** `--json` has the whole text. */
const COMMAND_CHARACTERS = 200;

const COLUMNS: Record<string, (entry: Entry) => string> = {
  ID: ({ id }) => id,
  STARTED: ({ startedAt }) => localTime(startedAt),
  TOOK: ({ startedAt, endedAt, status }) =>
    status === 'lost'
      ? '-'
      : prettyMilliseconds(Math.max(0, (endedAt ?? Date.now()) - startedAt), { compact: true }),
  EXIT: ({ status, exitCode }) => (status === 'exited' ? String(exitCode ?? '-') : status),
  SESSION: ({ sessionId }) => shortId(sessionId),
  // A process that has long gone is not worth its column's width.
  BY: ({ by }) => by.replace(/ \(pid \d+\)$/, ''),
  WHERE: ({ where }) => shortWhere(where),
  COMMAND: ({ text }) =>
    text
      .slice(0, COMMAND_CHARACTERS)
      .trimEnd()
      .replace(/\s*\n\s*/g, ' ↵ ')
      .replaceAll('\t', ' ') + (text.length > COMMAND_CHARACTERS ? '…' : ''),
};

export function historyTable(entries: Entry[]): string {
  const hasFailed = ({ status, exitCode }: Entry): boolean =>
    status !== 'running' && (status !== 'exited' || exitCode !== 0);
  const columns = { ...COLUMNS };
  if (entries.every(({ where }) => where === undefined)) delete columns.WHERE;
  return tableLines(columns, entries, (entry) => (hasFailed(entry) ? 'red' : undefined))
    .map((line, index) => {
      const match = entries[index - 1]?.match;
      return match === undefined ? `${line}\n` : `${line}\n  > ${printable(match.replaceAll('\t', ' '))}\n`;
    })
    .join('');
}

/** With the date only if that is not today. */
function localTime(ms: number): string {
  const iso = (at: number): string => new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
  const [date, time] = [iso(ms).slice(0, 10), iso(ms).slice(11, 19)];
  return iso(Date.now()).startsWith(date) ? time : `${date} ${time}`;
}
