// A session's journal: a file in memory that the daemon writes and the keeper holds open. It has no path, so it
// is private and goes with the last of the two processes.
//
//   0         header: version, where the records start, where they were known to end, strikes
//   64        stderr's hand
//   64 KiB    the terminal's hand
//   128 KiB   records: a checkpoint, then the spool of all that has happened since
//
// A hand is the buffer that the kernel reads into. It is mapped onto the file, so the bytes of a read are safe even
// if the daemon is killed before the call returns. Hands are zero between reads, which is what tells the length.

import { closeSync, fstatSync, ftruncateSync, readSync, writevSync } from 'node:fs';
import { PAGE_BYTES, requireLibc } from '@termyard/adapter-native/internal/libc';
import { lengthOf } from '../length-of.js';

/** Covers this layout and what the records hold. A daemon must read every earlier version. */
export const JOURNAL_VERSION = 1;

export enum Kind {
  /** Never a record. It ends them where older ones follow. */
  End,
  /** Bytes as they were read. */
  Terminal,
  Stderr,
  /** The state of the session, which accounts for all records before it. */
  State,
  /** The queries in the bytes so far have been answered. */
  Answered,
  /** So many more of the bytes that viewers got are in the transcript. */
  Filed,
  /** A program has ended, and the keeper is about to forget how. */
  Exit,
  /** What the screen was given, where that is too much to keep for the next state. */
  Output,
}
export type Stream = Kind.Terminal | Kind.Stderr;

export interface JournalRecord {
  kind: Kind;
  bytes: Buffer;
}

const [VERSION, START, SETTLED_END, STRIKES] = [0, 1, 2, 3];
const RECORDS_AT = 2 * PAGE_BYTES;
/** A record's length, then its kind. */
const PREFIX_BYTES = 5;

/** Pages that have been mapped are used again and never freed, since the allocator does not know what was done to them. */
const sparePages: Buffer[] = [];

export class Journal {
  readonly fd: number;
  readonly hands: Record<Stream, Buffer>;
  readonly #pages: Buffer;
  readonly #header: Float64Array;
  readonly #prefix = Buffer.alloc(PREFIX_BYTES);
  #end = RECORDS_AT;
  #checkpointBytes = 0;

  /** With a descriptor, it takes over the journal that another daemon wrote. `read` must then come first. */
  constructor(fd?: number) {
    const libc = requireLibc();
    this.fd = fd ?? libc.memoryFile('termyard-journal');
    this.#pages = sparePages.pop() ?? allocatePages();
    try {
      if (fstatSync(this.fd).size < RECORDS_AT) ftruncateSync(this.fd, RECORDS_AT);
      libc.map(this.#pages, this.fd);
    } catch (error) {
      this.close();
      throw error;
    }
    this.#header = new Float64Array(this.#pages.buffer, this.#pages.byteOffset, 4);
    this.hands = {
      [Kind.Stderr]: this.#pages.subarray(64, PAGE_BYTES),
      [Kind.Terminal]: this.#pages.subarray(PAGE_BYTES),
    };
  }

  get version(): number {
    return this.#header[VERSION] ?? 0;
  }

  /** False before the first checkpoint, and from `invalidate` to the next checkpoint. */
  get isWhole(): boolean {
    return this.#start > 0;
  }

  get checkpointBytes(): number {
    return this.#checkpointBytes;
  }

  /** All but the checkpoint. */
  get spoolBytes(): number {
    return this.#end - RECORDS_AT - this.#checkpointBytes;
  }

  /** How many daemons in a row have died while they were restoring from this journal. */
  get strikes(): number {
    return this.#header[STRIKES] ?? 0;
  }

  set strikes(count: number) {
    this.#header[STRIKES] = count;
  }

  get #start(): number {
    return this.#header[START] ?? 0;
  }

  /** Moves a read from its hand to the spool. Like the other writes, it throws if memory has run out. */
  appendRead(stream: Stream, length: number): void {
    const bytes = this.hands[stream].subarray(0, length);
    try {
      if (this.isWhole) this.#end += this.#write(this.#end, stream, [bytes]);
    } finally {
      bytes.fill(0);
      this.#header[SETTLED_END] = this.#end;
    }
  }

  append(kind: Kind, parts: readonly Uint8Array[] = []): void {
    if (!this.isWhole) return;
    this.#end += this.#write(this.#end, kind, parts);
    this.#header[SETTLED_END] = this.#end;
  }

  /** Replaces all the records with one. The old ones stay good until the one store that moves the start. */
  checkpoint(parts: readonly Uint8Array[]): void {
    const length = PREFIX_BYTES + lengthOf(parts);
    const fitsInFront = (): boolean => !this.isWhole || RECORDS_AT + length + PREFIX_BYTES <= this.#start;
    if (!fitsInFront()) this.#startAt(this.#end, parts);
    if (fitsInFront()) this.#startAt(RECORDS_AT, parts);
    this.#checkpointBytes = length;
  }

  /** The records, with what was in a hand as the last. It drops a record that was cut short. */
  read(): JournalRecord[] {
    if (!this.isWhole) return [];
    const start = this.#start;
    const all = Buffer.allocUnsafeSlow(fstatSync(this.fd).size - start);
    readSync(this.fd, all, 0, all.length, start);
    const records: JournalRecord[] = [];
    let at = 0;
    while (at + PREFIX_BYTES <= all.length) {
      // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- `#write` put a kind there
      const kind: Kind = all.readUInt8(at + 4);
      const end = at + PREFIX_BYTES + all.readUInt32LE(at);
      if (kind === Kind.End || end > all.length) break;
      records.push({ kind, bytes: all.subarray(at + PREFIX_BYTES, end) });
      this.#checkpointBytes ||= end;
      at = end;
    }
    this.#end = start + at;
    ftruncateSync(this.fd, this.#end);

    // If the records go past the settled end, the last of them is the read that is still in its hand.
    const isHandNew = this.#end === this.#header[SETTLED_END];
    const inHand = ([Kind.Terminal, Kind.Stderr] as const).map((kind) => ({
      kind,
      length: this.#lengthInHand(kind),
    }));
    for (const { kind, length } of inHand.filter((hand) => hand.length > 0)) {
      const bytes = this.hands[kind].subarray(0, length);
      if (isHandNew) records.push({ kind, bytes: Buffer.from(bytes) });
      if (isHandNew) this.appendRead(kind, length);
      else bytes.fill(0);
    }
    this.#header[SETTLED_END] = this.#end;
    return records;
  }

  /** Gives back the memory that long reads have made the terminal's hand take up. */
  freeHands(): void {
    requireLibc().erase(this.#pages.subarray(PAGE_BYTES));
  }

  /** Call when a write has failed: with a record missing, the rest would give a successor wrong results. */
  invalidate(): void {
    this.#header[START] = 0;
  }

  /** Nothing may read into its hands from here on. */
  close(): void {
    requireLibc().map(this.#pages);
    sparePages.push(this.#pages);
    closeSync(this.fd);
  }

  /** Looks through the file, because looking through the mapping would make every page of it take up memory. */
  #lengthInHand(stream: Stream): number {
    const hand = this.hands[stream];
    const copy = Buffer.allocUnsafe(hand.length);
    readSync(this.fd, copy, 0, copy.length, hand.byteOffset - this.#pages.byteOffset);
    return copy.equals(ZEROS.subarray(0, copy.length)) ? 0 : copy.findLastIndex((byte) => byte !== 0) + 1;
  }

  #startAt(position: number, parts: readonly Uint8Array[]): void {
    const end = position + this.#write(position, Kind.State, parts);
    this.#write(end, Kind.End, []);
    this.#header[START] = position;
    ftruncateSync(this.fd, end);
    this.#header[SETTLED_END] = this.#end = end;
  }

  #write(position: number, kind: Kind, parts: readonly Uint8Array[]): number {
    const length = lengthOf(parts);
    this.#prefix.writeUInt32LE(length, 0);
    this.#prefix[4] = kind;
    // Not sooner, so that if this daemon fails to take over, the one before it still can.
    if (kind === Kind.State) this.#header[VERSION] = JOURNAL_VERSION;
    const written = writevSync(this.fd, [this.#prefix, ...parts], position);
    if (written < PREFIX_BYTES + length) throw new Error('a write was cut short');
    return written;
  }
}

const ZEROS = Buffer.alloc(PAGE_BYTES);

function allocatePages(): Buffer {
  const memory = Buffer.allocUnsafeSlow(RECORDS_AT + PAGE_BYTES);
  return memory.subarray(requireLibc().pageOffset(memory)).subarray(0, RECORDS_AT);
}
