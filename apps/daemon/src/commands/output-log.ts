import type { TextChange } from '@termyard/screen/internal';
import { RedrawnRanges, type RedrawnRange } from './redrawn-ranges.js';

const BLOCK_BYTES = 64 * 1024;
/** The first 1 MiB and the last 7 MiB are kept. */
const HEAD_BLOCKS = 16;
const TAIL_BLOCKS = 112;

const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80;

export interface LogPiece {
  offset: number;
  bytes: Uint8Array;
}

type ByteAt = (offset: number) => number | undefined;

export function nextCharacter(byteAt: ByteAt, offset: number): number {
  let start = offset;
  while (continuesCharacter(byteAt(start))) start++;
  return start;
}

export function characterStart(byteAt: ByteAt, offset: number): number {
  let start = offset;
  while (continuesCharacter(byteAt(start))) start--;
  return start;
}

export type ReadableText = Pick<OutputLog, 'length' | 'read' | 'readLastFrames'>;

/**
 * A command's text as UTF-8, readable by offset. Clients hold offsets, so it is only appended to: lines that the
 * command draws over stay where they are, and their new form follows.
 */
export class OutputLog {
  redrawn = new RedrawnRanges();
  /** By position in the text. */
  readonly #blocks = new Map<number, Buffer>();
  #length = 0;
  /** While anyone has pieces of the blocks, none is used again. */
  #loans = 0;

  get length(): number {
    return this.#length;
  }

  /** Its length without the lines that were redrawn, as far as those are known. */
  get finalLength(): number {
    return this.redrawn.standingBefore(this.#length) ?? this.#length;
  }

  get keptBytes(): number {
    return Math.min(this.#length, this.#blocks.size * BLOCK_BYTES);
  }

  apply(changes: TextChange[]): void {
    let text = '';
    for (const { redrawnBytes, settled } of changes) {
      if (redrawnBytes > 0) {
        this.append(text);
        text = '';
        this.redrawn.add(redrawnBytes, this.#length);
      }
      text += settled;
    }
    this.append(text);
  }

  append(text: string | Uint8Array): void {
    for (let rest = Buffer.from(text); rest.length > 0;) {
      const filled = this.#length % BLOCK_BYTES;
      const copied = rest.copy(this.#lastBlock(Math.min(filled + rest.length, BLOCK_BYTES)), filled);
      this.#length += copied;
      rest = rest.subarray(copied);
    }
  }

  /** What is kept of the text from an offset on, without copying it. */
  save(from: number): LogPiece[] {
    return [...this.#blocks].flatMap(([index, block]) => {
      const start = index * BLOCK_BYTES;
      const bytes = block.subarray(Math.max(0, from - start), this.#length - start);
      return bytes.length > 0 ? { offset: Math.max(from, start), bytes } : [];
    });
  }

  /** Takes the pieces of one or more saves, in their order. */
  load(pieces: readonly LogPiece[], redrawn: RedrawnRange[] = []): void {
    this.redrawn = new RedrawnRanges(redrawn);
    for (const { offset, bytes } of pieces) {
      this.#length = offset;
      this.append(bytes);
    }
    const tailStart = Math.ceil(this.#length / BLOCK_BYTES) - TAIL_BLOCKS;
    for (const index of this.#blocks.keys())
      if (index >= HEAD_BLOCKS && index < tailStart) this.#blocks.delete(index);
  }

  /** Whole characters, from the first that is kept at or after `from`. `maxBytes` is at least 4. */
  read(from: number, maxBytes: number): { offset: number; bytes: Buffer } {
    const { offset, end } = this.#span(from, maxBytes);
    return { offset, bytes: Buffer.concat(this.#piecesOf(offset, end)) };
  }

  /** As `read`, but it passes over lines that were redrawn, so `nextOffset` may be further on than `bytes` reach. */
  readLastFrames(from: number, maxBytes: number): { offset: number; bytes: Buffer; nextOffset: number } {
    const { pieces, ...place } = this.viewLastFrames(from, maxBytes);
    return { ...place, bytes: Buffer.concat(pieces) };
  }

  /** As `readLastFrames`, without copying. The pieces are good until the next `append`, or throughout a `lend`. */
  viewLastFrames(from: number, maxBytes: number): { offset: number; pieces: Buffer[]; nextOffset: number } {
    const { offset } = this.#span(from, 0);
    const pieces: Buffer[] = [];
    let nextOffset = offset;
    for (let room = maxBytes; ;) {
      const { start, end } = this.redrawn.nextStanding(nextOffset);
      const span = this.#span(start, Math.min(room, end - start));
      nextOffset = start;
      if (span.offset > start || span.end <= span.offset) break;
      pieces.push(...this.#piecesOf(span.offset, span.end));
      nextOffset += span.end - span.offset;
      room -= span.end - span.offset;
    }
    return { offset, pieces, nextOffset };
  }

  async lend<Result>(use: () => Promise<Result>): Promise<Result> {
    this.#loans++;
    try {
      return await use();
    } finally {
      this.#loans--;
    }
  }

  #span(from: number, maxBytes: number): { offset: number; end: number } {
    const headEnd = HEAD_BLOCKS * BLOCK_BYTES;
    const tailStart = (Math.ceil(this.#length / BLOCK_BYTES) - TAIL_BLOCKS) * BLOCK_BYTES;
    // The head's last bytes may be part of a character that is lost.
    const keptEnd = tailStart > headEnd ? this.#characterStart(headEnd - 1) : this.#length;

    let offset = this.#nextCharacter(Math.min(from, this.#length));
    if (offset >= keptEnd) offset = this.#nextCharacter(Math.max(offset, tailStart));
    const end = this.#characterStart(Math.min(offset + maxBytes, offset < keptEnd ? keptEnd : this.#length));
    return { offset, end };
  }

  #piecesOf(offset: number, end: number): Buffer[] {
    const pieces: Buffer[] = [];
    for (let start = offset - (offset % BLOCK_BYTES); start < end; start += BLOCK_BYTES) {
      const piece = this.#blockAt(start)?.subarray(Math.max(0, offset - start), end - start);
      if (piece) pieces.push(piece);
    }
    return pieces;
  }

  #blockAt(offset: number): Buffer | undefined {
    return this.#blocks.get(Math.floor(offset / BLOCK_BYTES));
  }

  #byteAt(offset: number): number | undefined {
    return offset < this.#length ? this.#blockAt(offset)?.[offset % BLOCK_BYTES] : undefined;
  }

  #nextCharacter(offset: number): number {
    return nextCharacter((at) => this.#byteAt(at), offset);
  }

  #characterStart(offset: number): number {
    return characterStart((at) => this.#byteAt(at), offset);
  }

  /** The block that is being filled, with room for `size` bytes. Only the first starts small. */
  #lastBlock(size: number): Buffer {
    const index = Math.floor(this.#length / BLOCK_BYTES);
    const current = this.#blocks.get(index);
    if (current && current.length >= size) return current;

    const dropped = index - TAIL_BLOCKS >= HEAD_BLOCKS ? index - TAIL_BLOCKS : -1;
    const block =
      (this.#loans === 0 ? this.#blocks.get(dropped) : undefined) ??
      Buffer.allocUnsafeSlow(index > 0 ? BLOCK_BYTES : Math.min(size * 2, BLOCK_BYTES));
    this.#blocks.delete(dropped);
    current?.copy(block);
    this.#blocks.set(index, block);
    return block;
  }
}
