const ESC = 0x1b;
const QUESTION_MARK = 0x3f;
const ALTERNATE_SCREEN_MODES = new Set([47, 1047, 1049]);

/**
 * Follows a terminal's bytes to tell which of its two screens they leave it on. It keeps its place between calls,
 * because a sequence may be split over two frames.
 */
export class AlternateScreen {
  active = false;
  #state: 'text' | 'escape' | 'sequence' | 'modes' = 'text';
  #mode = 0;
  #namesScreen = false;

  read(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at++) {
      if (this.#state === 'text') at = bytes.indexOf(ESC, at);
      const byte = bytes[at];
      if (byte === undefined) return;
      this.#step(byte);
    }
  }

  /** Recognises `ESC c`, a full reset, and `ESC [ ? mode ; mode … h` or `l`. */
  #step(byte: number): void {
    const state = this.#state;
    const character = String.fromCharCode(byte);
    this.#state = byte === ESC ? 'escape' : 'text';
    if (state === 'escape') {
      if (character === 'c') this.active = false;
      if (character === '[') this.#state = 'sequence';
    } else if (state === 'sequence' && byte === QUESTION_MARK) {
      this.#state = 'modes';
      this.#mode = 0;
      this.#namesScreen = false;
    } else if (state === 'modes' && character >= '0' && character <= '9') {
      this.#state = 'modes';
      this.#mode = this.#mode * 10 + Number(character);
    } else if (state === 'modes') {
      this.#namesScreen ||= ALTERNATE_SCREEN_MODES.has(this.#mode);
      this.#mode = 0;
      if (character === ';') this.#state = 'modes';
      else if (this.#namesScreen && (character === 'h' || character === 'l')) this.active = character === 'h';
    }
  }
}
