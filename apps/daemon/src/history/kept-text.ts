import { cutMark } from '@termyard/core/adapter';
import { characterStart, nextCharacter, type OutputLog, type ReadableText } from '../commands/output-log.js';
import { lengthOf } from '../length-of.js';

/** The pieces of a `KeptText`, which are the log's own memory: a copy of them all would hold the daemon up. */
export function viewKept(log: OutputLog): { head: Buffer[]; omittedBytes: number; tail: Buffer[] } {
  const head = log.viewLastFrames(0, log.length);
  if (head.nextOffset >= log.length) return { head: head.pieces, omittedBytes: 0, tail: [] };
  const tail = log.viewLastFrames(head.nextOffset, log.length);
  return { head: head.pieces, omittedBytes: tail.offset - head.nextOffset, tail: tail.pieces };
}

/** With words in the place of what was cut. */
export function markedPieces({ head, omittedBytes, tail }: ReturnType<typeof viewKept>): Buffer[] {
  return omittedBytes === 0 ? [...head, ...tail] : [...head, Buffer.from(cutMark(omittedBytes)), ...tail];
}

/** A command's output as the history keeps it: without lines that were redrawn, and less `omittedBytes` at `cutAt`. */
export class KeptText implements ReadableText {
  constructor(
    readonly bytes: Buffer,
    readonly omittedBytes = 0,
    readonly cutAt = bytes.length,
  ) {}

  static of(log: OutputLog): KeptText {
    const { head, omittedBytes, tail } = viewKept(log);
    return new KeptText(Buffer.concat([...head, ...tail]), omittedBytes, lengthOf(head));
  }

  get length(): number {
    return this.bytes.length + this.omittedBytes;
  }

  marked(): Buffer {
    const { bytes, cutAt, omittedBytes } = this;
    if (omittedBytes === 0) return bytes;
    return Buffer.concat(
      markedPieces({ head: [bytes.subarray(0, cutAt)], omittedBytes, tail: [bytes.subarray(cutAt)] }),
    );
  }

  readLastFrames(from: number, maxBytes: number): { offset: number; bytes: Buffer; nextOffset: number } {
    const page = this.read(from, maxBytes);
    return { ...page, nextOffset: page.offset + page.bytes.length };
  }

  read(from: number, maxBytes: number): { offset: number; bytes: Buffer } {
    const { bytes, cutAt, omittedBytes } = this;
    const byteAt = (offset: number): number | undefined => bytes[offset];
    const wanted = from < cutAt ? from : Math.max(cutAt, from - omittedBytes);
    const start = nextCharacter(byteAt, Math.min(wanted, bytes.length));
    const end = characterStart(byteAt, Math.min(start + maxBytes, start < cutAt ? cutAt : bytes.length));
    return { offset: start < cutAt ? start : start + omittedBytes, bytes: bytes.subarray(start, end) };
  }
}
