import { cutMark, HeadTailBuffer, withoutCutMarks } from './head-tail-buffer.js';
import { MAX_REDRAW_LENGTH, RedrawBuffer } from './redraw-buffer.js';
import { unseen } from './unseen.js';

/** The part of a command's text that no wait has returned yet, in bounded memory. */
export class UnreadText {
  readonly #maxBytes: number;
  /** The end of the settled text that was read, since a redraw can take that back too. */
  readonly #read = new RedrawBuffer();
  /** The unread text is `#older`, `#recent` and `#unfinished`. Only `#recent` can be taken back. */
  #older: HeadTailBuffer;
  readonly #recent = new RedrawBuffer();
  #unfinished = '';
  /** What the reader was given in the place where `#recent` begins. */
  #seen = '';
  #skippedBytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.#older = new HeadTailBuffer(maxBytes);
  }

  /** All of it, less any mark of a cut. */
  get text(): string {
    const all = new HeadTailBuffer(this.#maxBytes, this.#older.save());
    all.append(this.ending);
    return withoutCutMarks(all.read().text);
  }

  /** The part that can still change: all of it, or at least as much as a redraw can reach. */
  get ending(): string {
    return unseen(this.#seen, this.#recent.text + this.#unfinished);
  }

  /** Returns the text that this has moved out of `ending`. */
  append(settled: string, unfinished: string, redrawnBytes: number): string {
    const wasRead = redrawnBytes - byteLength(this.#recent.takeBack(redrawnBytes));
    if (wasRead > 0) this.#seen = (this.#read.takeBack(wasRead) + this.#seen).slice(0, 2 * MAX_REDRAW_LENGTH);
    this.#unfinished = unfinished;
    return this.#retire(this.#recent.append(settled));
  }

  skip(bytes: number): void {
    this.#retire(this.#recent.take());
    this.#read.take();
    this.#seen = '';
    this.#skippedBytes += bytes;
    this.#older.append(cutMark(bytes));
  }

  take(): { output: string; omittedBytes: number } {
    this.#older.append(this.ending);
    const { text, omittedBytes } = this.#older.read();
    const taken = { output: text, omittedBytes: omittedBytes + this.#skippedBytes };
    this.#older = new HeadTailBuffer(this.#maxBytes);
    this.#skippedBytes = 0;
    this.#read.append(this.#recent.take());
    this.#seen = this.#unfinished;
    return taken;
  }

  #retire(text: string): string {
    if (text === '') return '';
    const fresh = unseen(this.#seen, text);
    this.#seen = this.#seen.startsWith(text) ? this.#seen.slice(text.length) : '';
    this.#older.append(fresh);
    this.#read.take();
    return fresh;
  }
}

const byteLength = (text: string): number => (text === '' ? 0 : new TextEncoder().encode(text).length);
