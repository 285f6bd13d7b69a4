import { HeadTailBuffer } from '@termyard/core/internal';
import { PlainText } from '@termyard/screen/internal';

/** One stream of a command as plain text, in bounded memory. */
export class Capture {
  readonly #text = new PlainText();
  readonly #kept: HeadTailBuffer;
  readonly #onText: ((settled: string, unfinished: string) => void) | undefined;

  constructor(maxBytes: number, onText?: (settled: string, unfinished: string) => void) {
    this.#kept = new HeadTailBuffer(maxBytes);
    this.#onText = onText;
  }

  push(bytes: Uint8Array): void {
    const settled = this.#text.push(bytes);
    this.#kept.append(settled);
    this.#onText?.(settled, this.#text.unfinished);
  }

  end(): { text: string; omittedBytes: number } {
    const rest = this.#text.end();
    this.#kept.append(rest);
    if (rest !== '') this.#onText?.(rest, '');
    return this.#kept.read();
  }
}
