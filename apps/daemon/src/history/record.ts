import type { HistoryEntry } from '@termyard/sessiond-protocol';

// A record is one line of JSON. docs/history.md describes the format.

export const VERSION = 1;
export const HEADER = `${JSON.stringify({ termyard: 'history', version: VERSION })}\n`;
/** A running command's record is padded to leave this much for its `Ending`, which is later written in place. */
export const ENDING_BYTES = 224;

export type Beginning = Pick<
  HistoryEntry,
  'id' | 'sessionId' | 'text' | 'by' | 'typed' | 'cwd' | 'where' | 'startedAt'
>;
export type Outcome = Pick<HistoryEntry, 'status' | 'exitCode' | 'endedAt'>;

/** Where a text is in its segment's output file. If it is shorter than `outputBytes`, the rest was cut out at `cutAt`. */
export interface OutputPlace {
  at: number;
  bytes: number;
  /** Shows that those bytes are still this command's, after a power cut or the removal of the file. */
  crc32: number;
  cutAt?: number | undefined;
}

export interface Ending extends Outcome {
  outputBytes: number;
  output: OutputPlace | null;
}

export type HistoryRecord = Beginning & Ending;

/** All that is left of a forgotten command. It keeps a successor of the daemon from recording the command again. */
export interface Forgotten {
  id: string;
  forgotten: true;
}

export const RUNNING: Ending = {
  status: 'running',
  exitCode: null,
  endedAt: null,
  outputBytes: 0,
  output: null,
};

export function encodeRecord(beginning: Beginning, ending: Ending): Buffer {
  const { id, sessionId, text, by, typed, cwd, where, startedAt } = beginning;
  const start = JSON.stringify({ id, sessionId, text, by, typed, cwd, where, startedAt }).slice(0, -1);
  return Buffer.from(`${start},${encodeEnding(ending, ending === RUNNING ? ENDING_BYTES : 0)}\n`);
}

export function encodeEnding(ending: Ending, width: number): string {
  const { status, exitCode, endedAt, outputBytes, output } = ending;
  return JSON.stringify({ status, exitCode, endedAt, outputBytes, output }).slice(1).padEnd(width);
}

/** Exactly `length` bytes, to write over a record. */
export function encodeForgotten(id: string, length: number): Buffer {
  const bytes = Buffer.alloc(length, ' ');
  bytes.write(JSON.stringify({ id, forgotten: true } satisfies Forgotten));
  return bytes;
}

/** The bytes that a line holds if its record has this value. Looking for them is far quicker than parsing. */
export function needleFor(field: 'id' | 'sessionId', value: string): string {
  return `"${field}":${JSON.stringify(value)}`;
}

/** Undefined for a line that is no record, such as a torn one. */
export function decodeRecord(line: string): HistoryRecord | Forgotten | undefined {
  let value: Partial<Record<keyof (HistoryRecord & Forgotten), unknown>> | null;
  try {
    value = JSON.parse(line) as typeof value;
  } catch {
    return undefined;
  }
  if (typeof value?.id !== 'string') return undefined;
  if (value.forgotten === true) return value as Forgotten;
  const isWhole =
    [value.sessionId, value.text, value.cwd, value.status].every((field) => typeof field === 'string') &&
    [value.startedAt, value.outputBytes].every(isCount);
  if (!isWhole) return undefined;
  const record = value as HistoryRecord;
  if (!isCount(record.output?.at) || !isCount(record.output?.bytes)) record.output = null;
  return record;
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
