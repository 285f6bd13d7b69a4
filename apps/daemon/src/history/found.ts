import { readFile, stat } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { HistoryEntry } from '@termyard/sessiond-protocol';
import { ifMissing } from '../storage/disk.js';
import { KeptText } from './kept-text.js';
import type { HistoryRecord } from './record.js';
import type { Recording } from './recording.js';
import { readAt, withFile, type RecordPlace } from './segment.js';

/** A record that has been read. If it says `running` and this daemon has no such command, its status here is `lost`. */
export interface Found {
  record: HistoryRecord;
  place: RecordPlace;
  live?: Recording | undefined;
}

export async function entryOf({ record, place, live }: Found): Promise<HistoryEntry> {
  const { id, sessionId, text, by, typed, cwd, where, startedAt, endedAt, status, exitCode } = record;
  let outputBytes = live?.output.log.finalLength ?? record.outputBytes;
  if (status === 'lost')
    outputBytes = (await stat(place.segment.progressFile(place.start)).catch(ifMissing))?.size ?? 0;
  return { id, sessionId, text, by, typed, cwd, where, startedAt, endedAt, status, exitCode, outputBytes };
}

/** Undefined if there was output, and it is not kept. */
export async function readOutput({ record, place, live }: Found): Promise<KeptText | undefined> {
  const { output, outputBytes, status } = record;
  const nothing = Buffer.alloc(0);
  if (live) return KeptText.of(live.output.log);
  if (status === 'lost')
    return new KeptText(
      (await readFile(place.segment.progressFile(place.start)).catch(ifMissing)) ?? nothing,
    );
  if (!output) return outputBytes === 0 ? new KeptText(nothing) : undefined;
  const bytes = await withFile(place.segment.outputFile, 'r', (file) =>
    readAt(file, output.at, output.bytes),
  ).catch(ifMissing);
  return bytes && crc32(bytes) === output.crc32
    ? new KeptText(bytes, outputBytes - bytes.length, output.cutAt)
    : undefined;
}
