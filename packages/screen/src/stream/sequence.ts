export const BEL = 0x07;
export const LF = 0x0a;
export const CR = 0x0d;
export const CAN = 0x18;
const SUB = 0x1a;
export const ESC = 0x1b;
/** The last byte of the sequences that set the pen. */
export const SGR = 0x6d;
/** In UTF-8, the first byte of the C1 controls: one-character forms of ESC and a letter. */
export const C1_LEAD = 0xc2;

export type SequenceKind = 'CSI' | 'OSC' | 'DCS' | 'APC' | 'ESC';

/** The extent of one escape sequence. One object is used again and again, as a flood has millions. */
export class Sequence {
  kind: SequenceKind = 'ESC';
  /** Where the part after the introducer starts and ends. A string's terminator is not in it. */
  body = 0;
  bodyEnd = 0;
  end = 0;
  /** `broken`: the byte at `end` cancels it. `open`: the bytes ran out first. */
  state: 'whole' | 'broken' | 'open' = 'whole';
  /** Whether there are control characters inside it, which a terminal obeys as they come. */
  hasControls = false;

  /** Reads the sequence that starts at `start`, with ESC or a C1 control. It ends where xterm.js ends it. */
  read(bytes: Uint8Array, start: number): void {
    this.hasControls = false;
    this.kind = 'ESC';
    const isC1 = bytes[start] === C1_LEAD;
    let index = start + 1;
    while (!isC1 && isPassing(bytes[index])) {
      this.hasControls = true;
      index++;
    }
    const letter = (bytes[index] ?? 0) - (isC1 ? 0x40 : 0);
    this.body = index + 1;
    if (letter === 0x5b) this.#readToFinal(bytes, 'CSI', 0x40);
    else if (letter === 0x5d) this.#readString(bytes, 'OSC');
    else if (letter === 0x50) this.#readString(bytes, 'DCS');
    else if (letter === 0x58 || letter === 0x5e || letter === 0x5f) this.#readString(bytes, 'APC');
    else if (isC1) this.#finish('whole', this.body, this.body);
    else {
      this.body = index;
      this.#readToFinal(bytes, 'ESC', 0x30);
    }
  }

  #readToFinal(bytes: Uint8Array, kind: SequenceKind, firstFinal: number): void {
    this.kind = kind;
    for (let index = this.body; index < bytes.length; index++) {
      const byte = bytes[index] ?? 0;
      if (byte >= 0x20 && byte < firstFinal) continue;
      if (byte >= firstFinal && byte < 0x7f) {
        this.#finish('whole', index + 1, index + 1);
        return;
      }
      if (!isPassing(byte)) {
        this.#finish('broken', index, index);
        return;
      }
      this.hasControls = true;
    }
    this.#finish('open', bytes.length, bytes.length);
  }

  #readString(bytes: Uint8Array, kind: SequenceKind): void {
    this.kind = kind;
    for (let index = this.body; index < bytes.length; index++) {
      const byte = bytes[index] ?? 0;
      if (byte === BEL && kind === 'OSC') {
        this.#finish('whole', index, index + 1);
        return;
      }
      if (byte === CAN || byte === SUB || (kind === 'APC' && byte > C1_LEAD)) {
        this.#finish('broken', index, index);
        return;
      }
      if (byte !== ESC && byte !== C1_LEAD) continue;
      const next = bytes[index + 1];
      if (next === undefined) {
        this.#finish('open', index, bytes.length);
        return;
      }
      if (next === (byte === ESC ? 0x5c : 0x9c)) {
        this.#finish('whole', index, index + 2);
        return;
      }
      // Any other sequence ends the string just as well, and is not part of it.
      if (byte === ESC) {
        this.#finish('whole', index, index);
        return;
      }
      if (isC1(next)) {
        this.#finish('broken', index, index);
        return;
      }
    }
    this.#finish('open', bytes.length, bytes.length);
  }

  #finish(state: Sequence['state'], bodyEnd: number, end: number): void {
    this.state = state;
    this.bodyEnd = bodyEnd;
    this.end = end;
  }
}

/** Whether this byte, after `C1_LEAD`, makes a C1 control. */
export function isC1(byte: number | undefined): boolean {
  return byte !== undefined && byte >= 0x80 && byte < 0xa0;
}

/** A control character that a sequence lets through without ending. */
export function isPassing(byte: number | undefined): boolean {
  if (byte === undefined) return false;
  return byte === 0x7f || (byte < 0x20 && byte !== ESC && byte !== CAN && byte !== SUB);
}
