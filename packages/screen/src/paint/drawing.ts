import { concat, encode } from '../bytes.js';
import type { IsDue } from '../emulator/emulator.js';

/** Text is encoded in pieces of this many characters, so that no long string has to be flattened at once. */
const PIECE_CHARACTERS = 16_384;

/** A long text that is made in slices. What it is made from must not change meanwhile. */
export class Drawing {
  #pieces: Uint8Array[] = [];
  #rest: Iterator<string, void> | undefined;

  constructor(steps: Iterator<string, void>) {
    this.#rest = steps;
  }

  /** Tells whether it is done. */
  work(isDue?: IsDue): boolean {
    let text = '';
    while (this.#rest) {
      const step = this.#rest.next();
      if (step.done) this.#rest = undefined;
      else text += step.value;
      if (!step.done && text.length < PIECE_CHARACTERS && !isDue?.()) continue;
      this.#pieces.push(encode(text));
      text = '';
      if (isDue?.()) break;
    }
    return !this.#rest;
  }

  /** Does at one go whatever is left. */
  finish(): Uint8Array {
    this.work();
    const whole = concat(this.#pieces);
    this.#pieces = [whole];
    return whole;
  }
}
