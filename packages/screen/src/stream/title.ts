import type { SequenceKind } from './sequence.js';

/** xterm's limit. */
const MAX_STACK = 10;

/** The window title, read from the stream so that asking for it never wakes the emulator. */
export class Title {
  #current = '';
  readonly #stack: string[] = [];

  get current(): string {
    return this.#current;
  }

  /** Returns whether the sequence changed the title. */
  apply(kind: SequenceKind, body: string): boolean {
    const before = this.#current;
    if (kind === 'OSC' && /^[02];/.test(body)) {
      this.#current = body.slice(2).replace(/[\x00-\x1f\x7f-\x9f]/g, '');
    } else if (kind === 'CSI' && /^22(;[02]?(;\d*)?)?t$/.test(body)) {
      if (this.#stack.push(before) > MAX_STACK) this.#stack.shift();
    } else if (kind === 'CSI' && /^23(;[02]?(;\d*)?)?t$/.test(body)) {
      this.#current = this.#stack.pop() ?? before;
    }
    return this.#current !== before;
  }

  /** With `stack`, also the titles that programs have saved and will bring back. */
  paint(stack: boolean): string {
    const saved = stack ? this.#stack.map((title) => `\x1b]2;${title}\x07\x1b[22;2t`).join('') : '';
    return saved || this.#current ? `${saved}\x1b]2;${this.#current}\x07` : '';
  }
}
