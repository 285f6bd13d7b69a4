import type { Colors } from '@termyard/sessiond-client';

/** Asks a terminal for its colours. `Keyboard` takes the answers out of the input. */
export const ASK_COLORS = '\x1b]10;?\x07\x1b]11;?\x07';
const COLOR_NAMES = { '10': 'foreground', '11': 'background' } as const;
const COLOR_ANSWER = /\x1b\](1[01]);rgba?:([\da-f/]{5,19})(?:\x07|\x1b\\)/gi;
const UNFINISHED_ANSWER = /\x1b\]1[01](?:;[\w:/]{0,24}\x1b?)?$/;
const SPACE = 0x20;
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

interface Input {
  /** What goes to the session. */
  typed: Buffer;
  detach: boolean;
  /** If the switch key was pressed, what came after it. */
  afterSwitch?: Buffer;
  colors: Colors | undefined;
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
  const kitty = `${code}(?::\\d*)*;(?:5|69|133|197)(?::1)?u`;
  return `${controlCharacter}|\x1b\\[(?:${kitty}|27;5;${code}~)`;
}

/** Sorts what the user's terminal sends. */
export class Keyboard {
  readonly #ownKeys: RegExp;
  #heldAnswer = '';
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
    return !this.#isPasting && this.#heldAnswer === '';
  }

  read(bytes: Buffer): Input {
    // A short cut for the usual key, one plain character, since a person is waiting to see its echo.
    if (
      bytes.length === 1 &&
      (bytes[0] ?? 0) >= SPACE &&
      this.#heldAnswer === '' &&
      !this.#tail.includes('\x1b')
    ) {
      return { typed: bytes, detach: false, colors: undefined };
    }
    let colors: Colors | undefined;
    let text = (this.#heldAnswer + bytes.toString('latin1')).replace(
      COLOR_ANSWER,
      (_, code: '10' | '11', rgb: string) => {
        const channels = rgb.split('/', 3).map((channel) => channel.repeat(2).slice(0, 2).padEnd(2, '0'));
        if (channels.length === 3) colors = { ...colors, [COLOR_NAMES[code]]: `#${channels.join('')}` };
        return '';
      },
    );
    this.#heldAnswer = UNFINISHED_ANSWER.exec(text)?.[0] ?? '';
    text = text.slice(0, text.length - this.#heldAnswer.length);

    const key = [...text.matchAll(this.#ownKeys)].find(({ index }) => !this.#isInPaste(text.slice(0, index)));
    this.#isPasting = this.#isInPaste(text);
    this.#tail = (this.#tail + text).slice(1 - PASTE_END.length);
    const typed = Buffer.from(text.slice(0, key?.index), 'latin1');
    if (!key || key[1] !== undefined) return { typed, detach: key !== undefined, colors };
    const afterSwitch = Buffer.from(text.slice(key.index + key[0].length), 'latin1');
    return { typed, detach: false, afterSwitch, colors };
  }

  #isInPaste(before: string): boolean {
    const text = this.#tail + before;
    const [start, end] = [text.lastIndexOf(PASTE_START), text.lastIndexOf(PASTE_END)];
    return start === end ? this.#isPasting : start > end;
  }
}
