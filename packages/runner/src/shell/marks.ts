import { randomInt } from 'node:crypto';

export type Mark =
  | { kind: 'begin'; nonce: string }
  | { kind: 'end'; nonce: string; status: number; cwd: string }
  /** Input that the command left unread has been swallowed. */
  | { kind: 'gate' }
  /** A program has started our stand-in for an editor. */
  | { kind: 'editor'; file: string }
  /** Something has happened in the rc file, or it has been `read` to its end. */
  | { kind: 'rc'; what: string; detail: string }
  /** The shell with this pid is about to draw its prompt. */
  | { kind: 'prompt'; pid: number; status: number; cwd: string }
  | { kind: 'prompt-drawn' }
  /** A piece of a line that was typed at the prompt. */
  | { kind: 'typed-text'; pid: number; text: string }
  /** That line is about to run; with no text, it is private. `status` is that of the line before. */
  | { kind: 'typed-start'; pid: number; status: number; certainty: string; cwd: string }
  | { kind: 'typed-end'; pid: number; status: number };

/** Longer than any directory's path. What has not ended by then is no mark of ours. */
const MAX_MARK_BYTES = 32 * 1024;
const ESC = 0x1b;

/** Digits alone, which no terminal mode changes on their way out. */
export function randomToken(): string {
  return String(randomInt(1e13, 1e14));
}

/** Splits a shell's output into bytes and marks: `ESC ] token ; fields ; token BEL`. */
export class MarkScanner {
  readonly #opening: Buffer;
  readonly #closing: Buffer;
  readonly #onData: (bytes: Buffer) => void;
  readonly #onMark: (mark: Mark) => void;
  #held: Buffer | undefined;

  constructor(token: string, onData: (bytes: Buffer) => void, onMark: (mark: Mark) => void) {
    this.#opening = Buffer.from(`\x1b]${token};`);
    this.#closing = Buffer.from(`;${token}\x07`);
    this.#onData = onData;
    this.#onMark = onMark;
  }

  /** What is held back because it may be the beginning of a mark. */
  get unfinished(): Buffer {
    return this.#held ?? Buffer.alloc(0);
  }

  push(bytes: Uint8Array): void {
    let rest = this.#held
      ? Buffer.concat([this.#held, bytes])
      : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#held = undefined;
    for (let start = rest.indexOf(this.#opening); start >= 0; start = rest.indexOf(this.#opening)) {
      this.#emit(rest.subarray(0, start));
      const body = rest.subarray(start + this.#opening.length, start + MAX_MARK_BYTES);
      const end = body.indexOf(this.#closing);
      // An interrupt flushes the terminal's output, and so can cut a mark short.
      const next = body.indexOf(this.#opening);
      if (next >= 0 && (end < 0 || next < end)) {
        rest = rest.subarray(start + this.#opening.length + next);
      } else if (end >= 0) {
        rest = rest.subarray(start + this.#opening.length + end + this.#closing.length);
        const mark = parseMark(body.toString('utf8', 0, end));
        if (mark) this.#onMark(mark);
      } else if (rest.length - start >= MAX_MARK_BYTES) {
        rest = rest.subarray(start + this.#opening.length);
      } else {
        this.#held = rest.subarray(start);
        return;
      }
    }
    const cut = this.#unfinishedOpening(rest);
    if (cut < rest.length) this.#held = rest.subarray(cut);
    this.#emit(rest.subarray(0, cut));
  }

  /** Where a possible start of a mark begins at the end of the bytes, or their length. */
  #unfinishedOpening(bytes: Buffer): number {
    const from = Math.max(0, bytes.length - this.#opening.length);
    const at = bytes.subarray(from).lastIndexOf(ESC);
    const tail = bytes.subarray(from + at);
    return at >= 0 && tail.equals(this.#opening.subarray(0, tail.length)) ? from + at : bytes.length;
  }

  #emit(bytes: Buffer): void {
    if (bytes.length > 0) this.#onData(bytes);
  }
}

function parseMark(body: string): Mark | undefined {
  if (body === 'G') return { kind: 'gate' };
  if (body === 'P' || body.startsWith('P;')) return { kind: 'prompt-drawn' };
  const [, what, detail = ''] = /^R;(\w+);(.*)$/s.exec(body) ?? [];
  if (what) return { kind: 'rc', what, detail };
  if (body.startsWith('D;')) return { kind: 'editor', file: body.slice(2) };
  if (body.startsWith('B;')) return { kind: 'begin', nonce: body.slice(2) };
  if (/^[TSF];/.test(body)) return parseTypedMark(body);
  const [, letter, id = '', status, directory = ''] = /^([EH]);(\d+);(\d+);(.*)$/s.exec(body) ?? [];
  const fields = { status: Number(status), cwd: directory.replaceAll('\r\n', '\n') };
  if (letter === 'E') return { kind: 'end', nonce: id, ...fields };
  return letter === 'H' ? { kind: 'prompt', pid: Number(id), ...fields } : undefined;
}

function parseTypedMark(body: string): Mark | undefined {
  const [, letter, shell, rest = ''] = /^(.);(\d+);(.*)$/s.exec(body) ?? [];
  const pid = Number(shell);
  if (letter === 'T') return { kind: 'typed-text', pid, text: rest };
  if (letter === 'F') return { kind: 'typed-end', pid, status: Number(rest) };
  const [, status, certainty, cwd = ''] = /^(\d+);(\w+);(.*)$/s.exec(rest) ?? [];
  if (certainty === undefined) return undefined;
  return { kind: 'typed-start', pid, status: Number(status), certainty, cwd: cwd.replaceAll('\r\n', '\n') };
}
