import { open } from 'node:fs/promises';
import { ifMissing } from '../storage/disk.js';
import { decodeRecord, VERSION, type Forgotten, type HistoryRecord } from './record.js';
import { linesBackwards, listSegments, readLinesBefore, versionOf, type RecordPlace } from './segment.js';

/** The first read is enough for a page of the newest. The largest is parsed in about a millisecond. */
const FIRST_BLOCK_BYTES = 16 * 1024;
const MAX_BLOCK_BYTES = 256 * 1024;

/** A point in the history, between two records. */
export interface Position {
  segment: number;
  offset: number;
}

export interface Line {
  record: HistoryRecord | Forgotten;
  place: RecordPlace;
}

export interface ScanOptions {
  before?: Position | undefined;
  /** Only lines that hold this are parsed. */
  needle?: string | undefined;
  /** Given when a segment's records were last written. */
  skips?: (segmentName: number, writtenAt: number) => boolean;
  /** Runs a read, and `interpret`, while nothing is being written. */
  inTurn?: <Result>(work: () => Promise<Result>) => Promise<Result>;
  onNewerVersion?: (file: string) => void;
}

/** Reads the records from the newest back, a block at a time, so that neither time nor memory depends on the rest. */
export async function* scan<Item>(
  folder: string,
  options: ScanOptions,
  interpret: (line: Line) => Item | undefined,
): AsyncGenerator<{ items: Item[]; reached: Position }> {
  const { before, needle, inTurn = <Result>(work: () => Promise<Result>) => work() } = options;
  let blockBytes = FIRST_BLOCK_BYTES;
  for (const { segment } of (await listSegments(folder)).reverse()) {
    if (before && segment.name > before.segment) continue;
    const file = await open(segment.recordsFile).catch(ifMissing);
    if (!file) continue;
    try {
      const [{ size, mtimeMs }, version] = await Promise.all([file.stat(), versionOf(file)]);
      if (version > VERSION) options.onNewerVersion?.(segment.recordsFile);
      if (version > VERSION || options.skips?.(segment.name, mtimeMs)) continue;
      let offset = segment.name === before?.segment ? Math.min(before.offset, size) : size;
      while (offset > 0) {
        yield await inTurn(async () => {
          const { start, bytes } = await readLinesBefore(file, offset, blockBytes);
          const items: Item[] = [];
          for (const [from, to] of linesBackwards(bytes, needle)) {
            const record = decodeRecord(bytes.toString('utf8', from, to));
            const item =
              record && interpret({ record, place: { segment, start: start + from, end: start + to } });
            if (item !== undefined) items.push(item);
          }
          offset = start;
          return { items, reached: { segment: segment.name, offset } };
        });
        blockBytes = Math.min(2 * blockBytes, MAX_BLOCK_BYTES);
      }
    } finally {
      await file.close();
    }
  }
}
