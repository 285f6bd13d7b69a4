import { FinalText, TextConverter, UnfoldedText, type TextChange } from '@termyard/screen/internal';
import { Tail } from './tail.js';

/**
 * A terminal's output as plain text. An agent that polls takes each answer to extend the one before. So redraws are
 * folded only until some of the text has been read, and from then on it is only appended to.
 */
export class OutputText {
  readonly #tail: Tail;
  readonly #final = new FinalText();
  #converter: TextConverter | UnfoldedText;

  constructor(limit: number, size: { cols: number; rows: number }) {
    this.#tail = new Tail(limit);
    this.#converter = new TextConverter({ size, fromTop: true });
  }

  /** The bytes of memory that it holds once it has ended. */
  get size(): number {
    return this.#tail.size;
  }

  read(): { output: string; truncated: boolean } {
    const converter = this.#converter;
    if (converter instanceof TextConverter && this.#final.recent + converter.unfinished !== '') {
      this.#tail.append(Buffer.from(this.#final.end([]) + converter.unfinished));
      this.#converter = new UnfoldedText(converter.save());
    }
    return { output: this.#tail.read().toString(), truncated: this.#tail.truncated };
  }

  append(bytes: Uint8Array): void {
    this.#keep(this.#converter.push(bytes), this.#converter instanceof UnfoldedText);
  }

  end(): void {
    this.#keep(this.#converter.end(), true);
    this.#converter = new UnfoldedText();
    this.#tail.shrink();
  }

  #keep(changes: TextChange[], isFinal: boolean): void {
    this.#tail.append(Buffer.from(isFinal ? this.#final.end(changes) : this.#final.apply(changes)));
  }
}
