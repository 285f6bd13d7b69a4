import { FinalText, TextConverter, type TextChange } from '@termyard/screen/internal';
import type { SessiondClient } from '@termyard/sessiond-client';

export type TranscriptPage = Awaited<ReturnType<SessiondClient['readTranscript']>>;

/** A transcript as plain text, with only the last frame of whatever was redrawn. */
export class TranscriptText {
  readonly converter = new TextConverter({ keepsFullScreens: true });
  readonly #text = new FinalText();

  /** The lines that `push` has held back, because a redraw may yet change them. */
  get recent(): string {
    return this.#text.recent;
  }

  push(page: TranscriptPage): string {
    return this.#text.apply(this.convert(page));
  }

  /** Converts each part of the page at the size that it was made for, and holds nothing back. */
  convert({ bytes, nextOffset, sizes }: TranscriptPage): TextChange[] {
    const changes: TextChange[][] = [];
    let rest = bytes;
    for (const { offset, cols, rows } of sizes) {
      const before = Math.max(0, offset - (nextOffset - rest.length));
      changes.push(this.converter.push(rest.subarray(0, before)), this.converter.resize(cols, rows));
      rest = rest.subarray(before);
    }
    return [...changes.flat(), ...this.converter.push(rest)];
  }

  end(): string {
    const rest = this.#text.end(this.converter.end());
    return rest === '' || rest.endsWith('\n') ? rest : `${rest}\n`;
  }
}
