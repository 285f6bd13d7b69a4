import { FinalText, TextConverter } from '@termyard/screen/internal';

/** A transcript as plain text, with only the last frame of whatever was redrawn. */
export class TranscriptText {
  readonly converter = new TextConverter();
  readonly #text = new FinalText();

  /** The lines that `push` has held back, because a redraw may yet change them. */
  get recent(): string {
    return this.#text.recent;
  }

  push(page: Uint8Array): string {
    return this.#text.apply(this.converter.push(page));
  }

  end(): string {
    const rest = this.#text.end(this.converter.end());
    return rest === '' || rest.endsWith('\n') ? rest : `${rest}\n`;
  }
}
