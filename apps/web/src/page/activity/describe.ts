import type { HistoryEntry } from '@termyard/sessiond-client';
import prettyMilliseconds from 'pretty-ms';
import { link } from '../daemon/link.svelte.js';
import { shortenPath } from '../state/describe.js';

export type Outcome = Pick<HistoryEntry, 'status' | 'exitCode'>;

const WITHOUT_CODE: Record<HistoryEntry['status'], string> = {
  running: 'running',
  exited: 'no exit code',
  'timed-out': 'timed out',
  cancelled: 'cancelled',
  failed: 'cut off',
  lost: 'lost',
};

export function describeOutcome({ status, exitCode }: Outcome): string {
  return status === 'exited' && exitCode !== null ? `exit ${exitCode}` : WITHOUT_CODE[status];
}

export function toneOf({ status, exitCode }: Outcome): 'running' | 'passed' | 'failed' {
  if (status === 'running') return status;
  return status === 'exited' && exitCode === 0 ? 'passed' : 'failed';
}

export function sessionName(sessionId: string): string {
  return link.find(sessionId)?.label ?? sessionId.replace(/^default::/, '').replace('::', ' / ');
}

export function whoRan({ by, typed }: HistoryEntry): string {
  // The process has long gone.
  const name = by.replace(/ \(pid \d+\)$/, '');
  return typed ? `typed${name && ` in ${name}`}` : name;
}

export function placeOf({ cwd, where }: HistoryEntry): string {
  return where === undefined ? shortenPath(cwd) : `${where} · ${cwd}`;
}

/** Empty if its end is not known. */
export function durationOf({ startedAt, endedAt }: HistoryEntry): string {
  return endedAt === null ? '' : prettyMilliseconds(Math.max(0, endedAt - startedAt), { unitCount: 2 });
}

export const clockTime = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
export const calendarDay = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' });
export const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** The source of a regular expression that matches just this text. */
export function patternFor(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
