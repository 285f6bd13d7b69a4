import { RedrawBuffer } from '@termyard/core/internal';
import type { TextChange } from './converter.js';

/** Applies a converter's changes, which leaves only the last frame of whatever was redrawn. */
export class FinalText {
  readonly #recent = new RedrawBuffer();

  /** `recent` is that of an earlier `FinalText`, to go on from where it was. */
  constructor(recent = '') {
    this.#recent.append(recent);
  }

  /** The end of the settled text, which a redraw may yet take back. */
  get recent(): string {
    return this.#recent.text;
  }

  /** Returns the text that nothing can change any more. */
  apply(changes: TextChange[]): string {
    let final = '';
    for (const { redrawnBytes, settled } of changes) {
      this.#recent.takeBack(redrawnBytes);
      final += this.#recent.append(settled);
    }
    return final;
  }

  /** Takes the changes of the converter's `end`, and returns the rest of the text. */
  end(changes: TextChange[]): string {
    return this.apply(changes) + this.#recent.take();
  }
}
