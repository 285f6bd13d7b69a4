import { open, readdir, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { ifMissing } from '../storage/disk.js';
import { HEADER } from './record.js';

const FILE_NAME = /^(\d{1,15})\.(?:jsonl|out|\d+\.txt)$/;
const LINE_BREAK = 0x0a;
/** A read of up to this much is not checked against the file's size. */
const TRUSTED_BYTES = 1024 * 1024;

/** A record's line, without its line break. */
export interface RecordPlace {
  segment: Segment;
  start: number;
  end: number;
}

/** A stretch of the history: a file of records in the order in which their commands started, and their output. */
export class Segment {
  /** `name` is when it was begun, in milliseconds since 1970, unless the clock has been set back. */
  constructor(
    readonly folder: string,
    readonly name: number,
  ) {}

  get recordsFile(): string {
    return path.join(this.folder, `${this.name}.jsonl`);
  }

  get outputFile(): string {
    return path.join(this.folder, `${this.name}.out`);
  }

  /** The output so far of the running command whose record starts there. */
  progressFile(start: number): string {
    return path.join(this.folder, `${this.name}.${start}.txt`);
  }
}

/** Each segment with the names of its files, oldest first. Files of other names are not ours. */
export async function listSegments(folder: string): Promise<{ segment: Segment; files: string[] }[]> {
  const byName = new Map<number, string[]>();
  for (const file of (await readdir(folder).catch(ifMissing)) ?? []) {
    const name = Number(FILE_NAME.exec(file)?.[1]);
    if (!Number.isNaN(name)) byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return [...byName]
    .sort(([a], [b]) => a - b)
    .map(([name, files]) => ({ segment: new Segment(folder, name), files }));
}

export async function withFile<Result>(
  file: string,
  flags: string | number,
  use: (handle: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handle = await open(file, flags, 0o600);
  try {
    return await use(handle);
  } finally {
    await handle.close();
  }
}

/** Fewer bytes if the file ends sooner. */
export async function readAt(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  // A damaged record can name any length, and Node aborts at one that does not fit in 32 bits.
  const room =
    length > TRUSTED_BYTES ? Math.max(0, Math.min(length, (await handle.stat()).size - position)) : length;
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafeSlow(room), 0, room, position);
  return buffer.subarray(0, bytesRead);
}

export async function writeAt(handle: FileHandle, position: number, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length;)
    done += (await handle.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
}

/** Gives the position after them. */
export async function writePiecesAt(handle: FileHandle, position: number, pieces: Buffer[]): Promise<number> {
  let { bytesWritten: written } = await handle.writev(pieces, position);
  let at = position;
  for (const piece of pieces) {
    // A write that was cut short gives no reason. The next one does.
    if (written < piece.length) await writeAt(handle, at + written, piece.subarray(written));
    written = Math.max(0, written - piece.length);
    at += piece.length;
  }
  return at;
}

/** The version that the file's header names. One whose header is damaged is still worth reading. */
export async function versionOf(handle: FileHandle): Promise<number> {
  const header = (await readAt(handle, 0, 2 * HEADER.length)).toString();
  return Number(/^\{"termyard":"history","version":(\d+)/.exec(header)?.[1] ?? 1);
}

/** About `length` bytes of whole lines that end at `end`. There is at least one line, however long. */
export async function readLinesBefore(
  handle: FileHandle,
  end: number,
  length: number,
): Promise<{ start: number; bytes: Buffer }> {
  for (let wanted = length; ; wanted *= 4) {
    const from = Math.max(0, end - wanted);
    const bytes = await readAt(handle, from, end - from);
    if (from === 0) return { start: 0, bytes };
    const first = bytes.indexOf(LINE_BREAK) + 1;
    if (first > 0 && first < bytes.length) return { start: from + first, bytes: bytes.subarray(first) };
  }
}

/** The starts and ends of the lines that hold `needle`, or of all, last first. */
export function* linesBackwards(bytes: Buffer, needle?: string): Generator<[number, number]> {
  for (let before = bytes.length; before > 0;) {
    const inside = needle === undefined ? before - 1 : bytes.lastIndexOf(needle, before - 1);
    if (inside < 0) return;
    const end = bytes.indexOf(LINE_BREAK, inside);
    before = inside === 0 ? 0 : bytes.lastIndexOf(LINE_BREAK, inside - 1) + 1;
    yield [before, end < 0 ? bytes.length : end];
  }
}
