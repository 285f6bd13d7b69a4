import { HeadTailBuffer } from '@termyard/core/adapter';
import { PlainText } from '@termyard/screen/internal';

/** What a shell adds when it abandons a line: its report of the signal, and a line break for the prompt. */
const INTERRUPT_NOTICE =
  /(?<=^|\n)((Terminated|Killed|zsh: (terminated|killed|interrupt) )[^\n]*\n)?(\r\n)?$/;
const MAX_NOTICE_BYTES = 512;

export interface SavedCapture {
  kept: ReturnType<HeadTailBuffer['save']>;
  /** What the converter has not settled, and then the bytes that it has not had, as latin1. */
  pending: string;
}

/** One stream of a command as plain text, in bounded memory. */
export class Capture {
  readonly #text = new PlainText();
  readonly #kept: HeadTailBuffer;
  readonly #onText: ((settled: string, unfinished: string) => void) | undefined;
  /** The latest bytes, once the command is being stopped. */
  #last: Buffer | undefined;

  constructor(
    maxBytes: number,
    onText?: (settled: string, unfinished: string) => void,
    saved?: SavedCapture,
  ) {
    this.#kept = new HeadTailBuffer(maxBytes, saved?.kept);
    this.#onText = onText;
    if (saved) this.#kept.append(this.#text.push(Buffer.from(saved.pending, 'latin1')));
  }

  save(): SavedCapture {
    const pending = Buffer.concat([Buffer.from(this.#text.unfinished), this.#last ?? Buffer.alloc(0)]);
    return { kept: this.#kept.save(), pending: pending.toString('latin1') };
  }

  /** From here on, the end of the output may be the shell's and not the command's. */
  expectInterruptNotice(): void {
    this.#last = Buffer.alloc(0);
  }

  push(bytes: Uint8Array): void {
    if (this.#last) {
      const all = Buffer.concat([this.#last, bytes]);
      this.#last = all.subarray(-MAX_NOTICE_BYTES);
      bytes = all.subarray(0, -MAX_NOTICE_BYTES);
    }
    const settled = this.#text.push(bytes);
    this.#kept.append(settled);
    this.#onText?.(settled, this.#text.unfinished);
  }

  end(): { text: string; omittedBytes: number } {
    const last = this.#last?.toString('latin1').replace(INTERRUPT_NOTICE, '') ?? '';
    const rest = this.#text.push(Buffer.from(last, 'latin1')) + this.#text.end();
    this.#kept.append(rest);
    if (rest !== '') this.#onText?.(rest, '');
    return this.#kept.read();
  }
}
