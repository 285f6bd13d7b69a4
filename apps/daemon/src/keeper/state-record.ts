import { deflateSync, inflateSync } from 'node:zlib';
import type { SavedScreen, StreamMark } from '@termyard/screen/internal';
import type { SavedCommand } from '../commands/command.js';
import type { LogPiece } from '../commands/output-log.js';
import type { SavedTypedCommand } from '../commands/typed-command.js';
import type { SessionState } from '../sessions/session.js';
import type { Launch } from '../terminal/launch.js';

/** A session at one moment. The first in a journal is whole. A later one has only the parts that have changed. */
export interface StateRecord {
  session: SessionState;
  /** Only in the first. */
  launch?: Launch | undefined;
  /** Which files the session was given, by the settings of the time. */
  files: { transcript: boolean; record: boolean } | undefined;
  /** With this, the output before it is not needed. `unfiled` has been shown, and is not in the transcript yet. */
  screen?: (SavedScreen & { unfiled: Uint8Array }) | undefined;
  /** What the screen was given since the last record. It came before any change of size. */
  output: Uint8Array;
  /** So many records of kind `Output`, the last before this one, hold the beginning of that output. */
  outputRecords?: number | undefined;
  /** Those that were made or changed in the course of that output. */
  marks?: StreamMark[] | undefined;
  commands: SavedCommand[];
  typed?: SavedTypedCommand[];
}

// A record is the length of its JSON, the JSON with each run of bytes replaced by its length, and then those bytes.
// A packed one is a length of zero, and then all that, deflated.

export function encodeState(record: StateRecord): Uint8Array[] {
  const runs: Uint8Array[] = [];
  const json = Buffer.from(JSON.stringify(mapBytes(record, (bytes) => (runs.push(bytes), bytes.length))));
  const length = Buffer.allocUnsafe(4);
  length.writeUInt32LE(json.length);
  return [length, json, ...runs.filter((run) => run.length > 0)];
}

export function packState(parts: readonly Uint8Array[]): Uint8Array[] {
  return [Buffer.alloc(4), deflateSync(Buffer.concat(parts), { level: 1 })];
}

export function decodeState(stored: Buffer): StateRecord {
  const bytes =
    stored.readUInt32LE(0) === 0 ? inflateSync(stored.subarray(4), { chunkSize: 256 * 1024 }) : stored;
  let at = 4 + bytes.readUInt32LE(0);
  const record = JSON.parse(bytes.toString('utf8', 4, at)) as StateRecord;
  return mapBytes(record, (length) => bytes.subarray(at, (at += length as unknown as number))) as StateRecord;
}

function mapBytes(record: StateRecord, map: (bytes: Uint8Array) => unknown): unknown {
  const { screen, output, commands, typed } = record;
  const mapLog = (command: { log: LogPiece[] }): unknown => ({
    ...command,
    log: command.log.map(({ offset, bytes }) => ({ offset, bytes: map(bytes) })),
  });
  return {
    ...record,
    screen: screen && {
      ...screen,
      drawn: map(screen.drawn),
      undrawn: map(screen.undrawn),
      unfiled: map(screen.unfiled),
    },
    output: map(output),
    commands: commands.map(mapLog),
    typed: typed?.map(mapLog),
  };
}
