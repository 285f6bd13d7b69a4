import { cutMark } from '@termyard/core/adapter';
import { characterStart, nextCharacter, type ReadableText } from '../commands/output-log.js';

/** A command's output as the history keeps it: without lines that were redrawn, and less `omittedBytes` at `cutAt`. */
export class KeptText implements ReadableText {
  constructor(
    readonly bytes: Buffer,
    readonly omittedBytes = 0,
    readonly cutAt = bytes.length,
  ) {}

  static of(log: ReadableText): KeptText {
    const head = log.readLastFrames(0, log.length);
    if (head.nextOffset >= log.length) return new KeptText(head.bytes);
    const tail = log.readLastFrames(head.nextOffset, log.length);
    return new KeptText(
      Buffer.concat([head.bytes, tail.bytes]),
      tail.offset - head.nextOffset,
      head.bytes.length,
    );
  }

  get length(): number {
    return this.bytes.length + this.omittedBytes;
  }

  /** With words in the place of what was cut. */
  marked(): Buffer {
    const { bytes, cutAt, omittedBytes } = this;
    if (omittedBytes === 0) return bytes;
    return Buffer.concat([
      bytes.subarray(0, cutAt),
      Buffer.from(cutMark(omittedBytes)),
      bytes.subarray(cutAt),
    ]);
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
