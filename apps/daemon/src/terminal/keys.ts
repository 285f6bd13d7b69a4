import { invalidArgument } from '@termyard/core/adapter';

const CHARACTERS = new Map(
  Object.entries({ enter: '\r', tab: '\t', escape: '\x1b', space: ' ', backspace: '\x7f' }),
);
/** Sent as CSI, or in application mode as SS3, with this letter. */
const CURSOR_KEYS = new Map(
  Object.entries({ up: 'A', down: 'B', right: 'C', left: 'D', home: 'H', end: 'F' }),
);
/** Always SS3. */
const FIRST_FUNCTION_KEYS = new Map(Object.entries({ f1: 'P', f2: 'Q', f3: 'R', f4: 'S' }));
/** Sent as CSI, this number and a tilde. */
const NUMBERED_KEYS = new Map(
  Object.entries({
    insert: 2,
    delete: 3,
    pageup: 5,
    pagedown: 6,
    f5: 15,
    f6: 17,
    f7: 18,
    f8: 19,
    f9: 20,
    f10: 21,
    f11: 23,
    f12: 24,
  }),
);
/** tmux's names, and other common ones. */
const ALIASES = new Map(
  Object.entries({
    return: 'enter',
    esc: 'escape',
    bspace: 'backspace',
    btab: 's-tab',
    ic: 'insert',
    dc: 'delete',
    del: 'delete',
    ppage: 'pageup',
    pgup: 'pageup',
    npage: 'pagedown',
    pgdn: 'pagedown',
    arrowup: 'up',
    arrowdown: 'down',
    arrowleft: 'left',
    arrowright: 'right',
  }),
);
const MODIFIER = /^(?:(c|ctrl|control)|(m|a|alt|meta)|s|shift)[-+](?=.)|^(\^)(?=.)/i;
const [SHIFT, ALT, CONTROL] = [1, 2, 4];
const LONGEST_NAME = 32;

/** What xterm sends for a key such as `Enter`, `C-c`, `M-Left` or `q`. */
export function keyBytes(key: string, applicationCursorKeys: boolean): string {
  const bytes = key.length <= LONGEST_NAME ? encode(key, 0, applicationCursorKeys) : undefined;
  if (bytes !== undefined) return bytes;
  throw invalidArgument(
    `There is no key named ${JSON.stringify(key.slice(0, LONGEST_NAME))}. A key is one character, or Enter, Tab, Escape, Space, ` +
      'Backspace, Insert, Delete, Up, Down, Left, Right, Home, End, PageUp, PageDown or F1 to F12, after any of C-, M- and S-.',
  );
}

function encode(key: string, modifiers: number, applicationCursorKeys: boolean): string | undefined {
  const prefix = MODIFIER.exec(key);
  if (prefix) {
    const modifier = (prefix[1] ?? prefix[3]) ? CONTROL : prefix[2] ? ALT : SHIFT;
    return encode(key.slice(prefix[0].length), modifiers | modifier, applicationCursorKeys);
  }
  const name = key.toLowerCase();
  const alias = ALIASES.get(name);
  if (alias) return encode(alias, modifiers, applicationCursorKeys);

  const number = NUMBERED_KEYS.get(name);
  if (number) return modifiers ? `\x1b[${number};${modifiers + 1}~` : `\x1b[${number}~`;
  const letter = CURSOR_KEYS.get(name) ?? FIRST_FUNCTION_KEYS.get(name);
  if (letter && modifiers) return `\x1b[1;${modifiers + 1}${letter}`;
  if (letter) return `\x1b${applicationCursorKeys || FIRST_FUNCTION_KEYS.has(name) ? 'O' : '['}${letter}`;

  let character = CHARACTERS.get(name) ?? (/^.$/su.test(key) ? key : undefined);
  if (character && modifiers & SHIFT) character = character === '\t' ? '\x1b[Z' : character.toUpperCase();
  if (character && modifiers & CONTROL) character = withControl(character);
  return character !== undefined && modifiers & ALT ? `\x1b${character}` : character;
}

function withControl(character: string): string | undefined {
  if (/^[ @-_a-z]$/.test(character)) return String.fromCharCode(character.charCodeAt(0) & 0x1f);
  return { '?': '\x7f', '/': '\x1f', '\x7f': '\b', '\r': '\r', '\t': '\t' }[character];
}
