const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

const MAX_CHARACTER_BYTES = 4;
const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** The line that stands where text was cut. */
export function cutMark(omittedBytes: number): string {
  return `\n[… ${omittedBytes} bytes omitted …]\n`;
}

export function withoutCutMarks(text: string): string {
  return text.replace(/\n\[… \d+ bytes omitted …\]\n/g, '\n');
}

/** Keeps the beginning and the end of a text in at most `maxBytes` of UTF-8, however long it grows. */
export class HeadTailBuffer {
  readonly #maxBytes: number;
  /** The head, then the tail as a ring. */
  #bytes = new Uint8Array(0);
  readonly #headBytes: number;
  #total = 0;
  /** The first byte past the head, which tells whether the head ends inside a character. */
  #afterHead = 0;

  /** `saved` is from a buffer of the same size. */
  constructor(maxBytes: number, saved?: { head: string; omittedBytes: number; tail: string }) {
    this.#maxBytes = maxBytes;
    this.#headBytes = Math.floor(maxBytes / 2);
    if (!saved) return;
    this.append(saved.head);
    // The bytes beside a cut that were left out belong to split characters. Any such bytes can stand for them.
    const edge = new Uint8Array(Math.min(saved.omittedBytes, MAX_CHARACTER_BYTES)).fill(0x80);
    const lead = edge.map((byte, index) => (index === 0 ? 0xf0 : byte));
    this.#write(lead);
    this.#total += Math.max(0, saved.omittedBytes - 2 * edge.length);
    this.#write(edge.subarray(0, saved.omittedBytes - edge.length));
    this.append(saved.tail);
  }

  append(text: string): void {
    if (text !== '') this.#write(encoder.encode(text));
  }

  #write(rest: Uint8Array): void {
    this.#reserve(Math.min(this.#total + rest.length, this.#maxBytes));
    if (this.#total <= this.#headBytes) this.#afterHead = rest[this.#headBytes - this.#total] ?? 0;

    while (rest.length > 0) {
      const ringBytes = this.#maxBytes - this.#headBytes;
      const overwritten = this.#total < this.#headBytes ? 0 : Math.max(0, rest.length - ringBytes);
      this.#total += overwritten;
      const at = this.#position();
      const piece = rest.subarray(overwritten, overwritten + this.#maxBytes - at);
      this.#bytes.set(piece, at);
      this.#total += piece.length;
      rest = rest.subarray(overwritten + piece.length);
    }
  }

  /** The text, with a mark at the cut if there is one. Cuts fall between characters. */
  read(): { text: string; omittedBytes: number } {
    const { head, omittedBytes, tail } = this.save();
    return { text: omittedBytes === 0 ? head : head + cutMark(omittedBytes) + tail, omittedBytes };
  }

  /** The text on either side of the cut, from which the constructor can go on. */
  save(): { head: string; omittedBytes: number; tail: string } {
    if (this.#total <= this.#maxBytes) {
      return { head: decoder.decode(this.#bytes.subarray(0, this.#total)), omittedBytes: 0, tail: '' };
    }
    let headEnd = this.#headBytes;
    if (continuesCharacter(this.#afterHead)) {
      do headEnd--;
      while (continuesCharacter(this.#bytes[headEnd]));
    }
    const oldest = this.#position();
    const tail = new Uint8Array(this.#maxBytes - this.#headBytes);
    tail.set(this.#bytes.subarray(oldest));
    tail.set(this.#bytes.subarray(this.#headBytes, oldest), this.#maxBytes - oldest);
    let tailStart = 0;
    while (continuesCharacter(tail[tailStart])) tailStart++;

    const omittedBytes = this.#total - headEnd - (tail.length - tailStart);
    const head = decoder.decode(this.#bytes.subarray(0, headEnd));
    return { head, omittedBytes, tail: decoder.decode(tail.subarray(tailStart)) };
  }

  /** Where the next byte goes. */
  #position(): number {
    if (this.#total < this.#maxBytes) return this.#total;
    return this.#headBytes + ((this.#total - this.#headBytes) % (this.#maxBytes - this.#headBytes) || 0);
  }

  #reserve(size: number): void {
    if (size <= this.#bytes.length) return;
    const grown = new Uint8Array(Math.min(Math.max(size, this.#bytes.length * 2), this.#maxBytes));
    grown.set(this.#bytes);
    this.#bytes = grown;
  }
}
