import { styleText } from 'node:util';
import type { SessionInfo } from '@termyard/sessiond-client';
import prettyMilliseconds from 'pretty-ms';
import stringWidth from 'string-width';
import { printable } from './print.js';

const COLUMNS: Record<string, (session: SessionInfo) => string> = {
  ID: ({ id, workspaceId, terminalId }) =>
    workspaceId === 'default' && !terminalId.includes('::') ? terminalId : id,
  STATE: ({ state, exitCode, signal }) =>
    state === 'exited' ? `exited (${signal ?? String(exitCode)})` : state,
  PROGRAM: ({ foreground }) => foreground ?? '-',
  DIRECTORY: ({ cwd }) => cwd,
  HOLDER: ({ holder }) => holder?.name ?? '-',
  VIEWERS: ({ viewers }) => String(viewers),
  IDLE: ({ lastActivity }) =>
    prettyMilliseconds(Math.max(0, Date.now() - lastActivity), { compact: true }).replace(/^\d+ms$/, '0s'),
};

export function sessionTable(sessions: SessionInfo[], colors: boolean): string {
  const rows = [
    Object.keys(COLUMNS),
    ...sessions.map((session) => Object.values(COLUMNS).map((cell) => printable(cell(session)))),
  ];
  const widths = Object.keys(COLUMNS).map((_, at) =>
    Math.max(...rows.map((row) => stringWidth(row[at] ?? ''))),
  );
  const lines = rows.map((row, index) => {
    const cells = row.map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - stringWidth(cell)));
    const line = cells.join('  ').trimEnd();
    if (colors && index === 0) return styleText('bold', line);
    return colors && sessions[index - 1]?.state === 'waiting-for-input' ? styleText('yellow', line) : line;
  });
  return `${lines.join('\n')}\n`;
}
