import { findLibc } from '../libc.js';

/** Enter, Ctrl-C, Ctrl-D and Ctrl-U leave the terminal with no unfinished line. */
const LINE_ENDS = new Set([0x0a, 0x0d, 0x03, 0x04, 0x15]);

/**
 * A terminal in line mode has room for one short line. Linux drops the rest of a longer one, and macOS its Enter too,
 * so that the reader waits for ever. Ctrl-D in the middle of a line hands over what is there, and is not itself read.
 */
export class LongLines {
  readonly #master: number;
  readonly #maxBytes: number;
  /** No less than what the terminal holds of an unfinished line. */
  #lineBytes = 0;

  constructor(master: number, maxBytes: number) {
    this.#master = master;
    this.#maxBytes = maxBytes;
  }

  /** What to write in place of this input. */
  split(bytes: Uint8Array): Uint8Array {
    const cuts: number[] = [];
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0;
      if (LINE_ENDS.has(byte)) this.#lineBytes = 0;
      else if (++this.#lineBytes >= this.#maxBytes && mayCut(byte, bytes[at + 1])) {
        cuts.push(at + 1);
        this.#lineBytes = 0;
      }
    }
    const key = cuts.length > 0 ? this.#keyInLineMode() : undefined;
    if (key === undefined) return bytes;
    const pieces = cuts.flatMap((cut, index) => [bytes.subarray(cuts[index - 1], cut), Uint8Array.of(key)]);
    return Buffer.concat([...pieces, bytes.subarray(cuts.at(-1))]);
  }

  #keyInLineMode(): number | undefined {
    const libc = findLibc();
    try {
      return libc?.terminalFlags(this.#master).canonical ? libc.endOfFileKey(this.#master) : undefined;
    } catch {
      return undefined;
    }
  }
}

/**
 * After an erasing key the line may be empty, and Ctrl-D would then be the end of input. So would a Ctrl-D of the
 * writer's own that came right after ours. A character of several bytes is kept whole.
 */
function mayCut(byte: number, next: number | undefined): boolean {
  const isText = byte === 0x09 || (byte >= 0x20 && byte !== 0x7f);
  return isText && next !== 0x04 && ((next ?? 0) & 0xc0) !== 0x80;
}
