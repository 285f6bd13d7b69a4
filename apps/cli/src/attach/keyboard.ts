import { Answers } from './answers.js';

const SPACE = 0x20;
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

interface Input {
  /** What goes to the session. */
  typed: Buffer;
  detach: boolean;
  /** If the switch key was pressed, what came after it. */
  afterSwitch?: Buffer;
  /** The terminal has said something of itself, or that its colours have changed. */
  hasNews?: boolean;
  isStale?: boolean;
}

/** Control characters. `switchKey` may be empty. */
export interface Keys {
  detachKey: string;
  switchKey: string;
}

export function keyName(controlCharacter: string): string {
  return `Ctrl-${String.fromCharCode(controlCharacter.charCodeAt(0) + 64)}`;
}

/**
 * A pattern for a Ctrl key. Vim and others ask the terminal to send those as sequences: kitty's, where Caps Lock adds 64
 * and Num Lock 128 to the modifiers, or xterm's modifyOtherKeys.
 */
function encodingsOf(controlCharacter: string): string {
  const code = keyName(controlCharacter).toLowerCase().charCodeAt('ctrl-'.length);
  const kitty = `${code}(?::\\d*)*;(?:5|69|133|197)(?::[12])?u`;
  return `${controlCharacter}|\x1b\\[(?:${kitty}|27;5;${code}~)`;
}

/** Sorts what the user's terminal sends. */
export class Keyboard {
  readonly answers = new Answers();
  readonly #ownKeys: RegExp;
  /** The end of the last piece, as a paste's marks can be split. */
  #tail = '';
  #isPasting = false;

  constructor(detachKey: string, switchKey = '') {
    this.#ownKeys = new RegExp(
      `(${encodingsOf(detachKey)})${switchKey && `|${encodingsOf(switchKey)}`}`,
      'g',
    );
  }

  /** False in the middle of a paste or an answer, whose rest must come here too. */
  get isAtRest(): boolean {
    return !this.#isPasting && this.answers.isAtRest;
  }

  read(bytes: Buffer): Input {
    // A short cut for the usual key, one plain character, since a person is waiting to see its echo.
    if (
      bytes.length === 1 &&
      (bytes[0] ?? 0) >= SPACE &&
      this.answers.isAtRest &&
      !this.#tail.includes('\x1b')
    ) {
      return { typed: bytes, detach: false };
    }
    const { rest: text, ...news } = this.answers.read(bytes.toString('latin1'));

    const key = [...text.matchAll(this.#ownKeys)].find(({ index }) => !this.#isInPaste(text.slice(0, index)));
    this.#isPasting = this.#isInPaste(text);
    this.#tail = (this.#tail + text).slice(1 - PASTE_END.length);
    const typed = Buffer.from(text.slice(0, key?.index), 'latin1');
    if (!key || key[1] !== undefined) return { typed, detach: key !== undefined, ...news };
    const afterSwitch = Buffer.from(text.slice(key.index + key[0].length), 'latin1');
    return { typed, detach: false, afterSwitch, ...news };
  }

  #isInPaste(before: string): boolean {
    const text = this.#tail + before;
    const [start, end] = [text.lastIndexOf(PASTE_START), text.lastIndexOf(PASTE_END)];
    return start === end ? this.#isPasting : start > end;
  }
}
