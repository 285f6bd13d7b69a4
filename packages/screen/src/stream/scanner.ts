import { concat, decode, encode, NO_BYTES } from '../bytes.js';
import { BEL, C1_LEAD, ESC, isC1, isPassing, LF, Sequence, type SequenceKind } from './sequence.js';
import { colorEnd, noteControl, noteSequence, type Traits } from './traits.js';

/** No query is longer. An unfinished sequence is held back up to this many bytes or the end of its line. */
const MAX_HELD_BYTES = 4096;

interface ScanListener {
  /** Output that is to be shown, in order. */
  output(bytes: Uint8Array, traits: Traits): void;
  /**
   * Told of each whole sequence that could matter. For a query it returns a function, which is called once
   * the output before the query has been given; the bytes that it returns take the query's place.
   */
  sequence(kind: SequenceKind, body: string, endsWithBell: boolean): (() => Uint8Array) | undefined;
  /** Told of a BEL that is no part of a sequence, before the output that holds it. */
  bell?(): void;
  /** Whether to be told of sequences that can only draw, too. */
  readonly verbose: boolean;
}

/** The last bytes of the CSI sequences that may be queries. */
const queryFinals = new Set(Array.from('cnpqtuwxyS|', (final) => final.charCodeAt(0)));
/** For each kind, the start of a sequence that terminals ignore. */
const ignored = { CSI: '\x1b[0?', OSC: '\x1b]999999;', DCS: '\x1bP=z', APC: '\x1b^', ESC: '\x1b  ' };

/** Splits a stream into output and queries. It hands out whole characters and, within a limit, whole sequences. */
export class Scanner {
  readonly #listener: ScanListener;
  readonly #sequence = new Sequence();
  #held = NO_BYTES;
  #open = '';
  /** Whether the output so far stops in a sequence that only the next one ends. */
  #unended = false;

  constructor(listener: ScanListener) {
    this.#listener = listener;
  }

  /** Makes a terminal that joins now skip the rest of a sequence that was let through unfinished. */
  get open(): string {
    return this.#open;
  }

  /** An unfinished character or sequence. */
  get held(): Uint8Array {
    return this.#held;
  }

  /** Gives up the bytes that are held back. */
  end(): Uint8Array {
    const held = this.#held;
    this.#held = NO_BYTES;
    return held;
  }

  push(more: Uint8Array): void {
    const all = concat([this.end(), more]);
    const whole = wholeCharacters(all);
    const bytes = whole === all.length ? all : all.subarray(0, whole);
    const end = this.#scan(bytes, this.#open.length > 0 ? this.#continueOpen(bytes) : 0);
    if (end < all.length) this.#held = Uint8Array.from(all.subarray(end));
  }

  /** Passes on the rest of a long sequence, and returns where it stops. */
  #continueOpen(bytes: Uint8Array): number {
    const sequence = this.#sequence;
    sequence.read(concat([encode(this.#open), bytes]), 0);
    const end = (sequence.state === 'open' ? sequence.bodyEnd : sequence.end) - this.#open.length;
    if (sequence.state !== 'open') this.#open = '';
    this.#emit(bytes, 0, end, { lines: 0, ordinary: false, styled: false });
    this.#unended = sequence.state !== 'open' && !endsUnaided(sequence);
    return end;
  }

  /** Returns where the bytes to hold back start. */
  #scan(bytes: Uint8Array, from: number): number {
    if (this.#open.length > 0) return from;
    const sequence = this.#sequence;
    let traits: Traits = { lines: 0, ordinary: !this.#unended, styled: false };
    let start = from;
    let index = from;
    let unendedAt = this.#unended ? from : -1;
    while ((index = textEnd(bytes, index)) < bytes.length) {
      const byte = bytes[index] ?? 0;
      if (byte >= 0x20 ? byte !== C1_LEAD || !isC1(bytes[index + 1]) : byte !== ESC) {
        if (byte < 0x20) {
          noteControl(traits, byte, bytes[index - 1]);
          if (byte === BEL) this.#listener.bell?.();
        }
        index++;
        continue;
      }
      const afterColor = colorEnd(bytes, index);
      if (afterColor !== index && !this.#listener.verbose) {
        traits.styled = true;
        index = afterColor;
        continue;
      }
      sequence.read(bytes, index);
      if (sequence.state === 'open') {
        if (sequence.end - index <= MAX_HELD_BYTES && !bytes.includes(LF, index)) break;
        traits.ordinary = false;
        this.#open = ignored[sequence.kind];
        index = sequence.bodyEnd;
        break;
      }
      const answer = sequence.state === 'whole' ? this.#report(bytes, index) : undefined;
      if (answer) {
        this.#emit(bytes, start, index, traits);
        // The query's ESC would have ended the sequence before it.
        if (unendedAt === index) this.#emitOther(Uint8Array.of(ESC, 0x5c));
        if (sequence.hasControls) this.#emitOther(bytes.subarray(index, sequence.bodyEnd).filter(isPassing));
        this.#emitOther(answer());
        traits = { lines: 0, ordinary: true, styled: false };
        start = sequence.end;
      } else {
        noteSequence(traits, sequence, bytes);
        if (!endsUnaided(sequence)) unendedAt = sequence.end;
      }
      index = sequence.end;
    }
    this.#unended = unendedAt === index;
    this.#emit(bytes, start, index, traits);
    return index;
  }

  #report(bytes: Uint8Array, start: number): (() => Uint8Array) | undefined {
    const { kind, body, bodyEnd, end, hasControls } = this.#sequence;
    if (end - start > MAX_HELD_BYTES) return undefined;
    const isPrivate = bytes[body] === 0x3f || bytes[body] === 0x3e;
    const onlyDraws = kind === 'CSI' && !queryFinals.has(bytes[bodyEnd - 1] ?? 0) && !isPrivate;
    if (onlyDraws && !this.#listener.verbose) return undefined;
    const text = bytes.subarray(body, bodyEnd);
    if (text.includes(LF)) return undefined;
    const clean = hasControls ? text.filter((byte) => !isPassing(byte)) : text;
    return this.#listener.sequence(kind, decode(clean), bytes[end - 1] === BEL);
  }

  #emit(bytes: Uint8Array, start: number, end: number, traits: Traits): void {
    if (end <= start) return;
    this.#listener.output(end - start === bytes.length ? bytes : bytes.subarray(start, end), traits);
  }

  #emitOther(bytes: Uint8Array): void {
    this.#emit(bytes, 0, bytes.length, { lines: 0, ordinary: false, styled: false });
  }
}

/** Where the next control may be. Most of a flood passes through here, so it is kept apart and small. */
function textEnd(bytes: Uint8Array, start: number): number {
  const { length } = bytes;
  for (let index = start; index < length; index++) {
    const byte = bytes[index] ?? 0;
    if (byte < 0x20 || byte === C1_LEAD) return index;
  }
  return length;
}

/** False for a sequence that is ended by whatever follows it. */
function endsUnaided({ kind, state, bodyEnd, end }: Sequence): boolean {
  return state === 'whole' && (kind === 'CSI' || kind === 'ESC' || end > bodyEnd);
}

/** The length of `bytes` without a last character that is cut short. */
function wholeCharacters(bytes: Uint8Array): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte >= 0x80 && byte < 0xc0) continue;
    const needed = byte < 0xc2 || byte > 0xf4 ? 0 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
    return needed > back ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}
