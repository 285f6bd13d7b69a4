export const [SHIFT, ALT, CONTROL] = [1, 2, 4];
/** The flags of kitty's keyboard protocol. */
const [DISAMBIGUATE, EVENT_TYPES, ALTERNATE_KEYS, ALL_KEYS, WITH_TEXT] = [1, 2, 4, 8, 16];
const EVENTS = { press: '', repeat: ':2', release: ':3' };

/** What a program has asked of the keyboard. */
export interface KeyModes {
  applicationCursorKeys: boolean;
  /** kitty's, for the screen that is up. */
  keyboardFlags: number;
  /** xterm's level. */
  modifyOtherKeys: number;
}

export interface Key {
  /** A name from the tables below, or the key's character without Shift. */
  name: string;
  modifiers: number;
  /** The character that it types, which Shift may have changed. */
  text?: string | undefined;
  /** Its character on a US keyboard, where the layout is another. */
  position?: string | undefined;
  event?: keyof typeof EVENTS | undefined;
}

const tableOf = <Value>(entries: Record<string, Value>): Map<string, Value> =>
  new Map(Object.entries(entries));

const CONTROLS = tableOf({ enter: '\r', tab: '\t', escape: '\x1b', backspace: '\x7f' });
/** Sent as CSI or SS3, with this letter. */
const LETTERED = tableOf({
  ...{ up: 'A', down: 'B', right: 'C', left: 'D', home: 'H', end: 'F' },
  ...{ f1: 'P', f2: 'Q', f3: 'R', f4: 'S' },
});
/** Sent as CSI, this number and a tilde. */
const NUMBERED = tableOf({
  ...{ insert: 2, delete: 3, pageup: 5, pagedown: 6 },
  ...{ f5: 15, f6: 17, f7: 18, f8: 19, f9: 20, f10: 21, f11: 23, f12: 24 },
});

export const isCharacter = (name: string): boolean => /^.$/su.test(name);

export function isKey(name: string): boolean {
  return isCharacter(name) || CONTROLS.has(name) || LETTERED.has(name) || NUMBERED.has(name);
}

/** What a terminal in these modes sends. Undefined if it has no way to send that key. */
export function encodeKey(key: Key, modes: KeyModes): string | undefined {
  return encodeAsAsked(key, modes) ?? (key.event === 'release' ? undefined : encodePlainly(key, modes));
}

/** Undefined where the program has asked for nothing that changes this key. */
export function encodeAsAsked(key: Key, { keyboardFlags, modifyOtherKeys }: KeyModes): string | undefined {
  if (keyboardFlags & (DISAMBIGUATE | EVENT_TYPES | ALL_KEYS)) return encodeAsKitty(key, keyboardFlags);
  return modifyOtherKeys > 0 && key.event !== 'release' ? encodeOtherKey(key) : undefined;
}

/** https://sw.kovidgoyal.net/kitty/keyboard-protocol/ */
function encodeAsKitty(
  { name, modifiers, text = name, position, event = 'press' }: Key,
  flags: number,
): string | undefined {
  if (event === 'release' && !(flags & EVENT_TYPES)) return undefined;
  const control = CONTROLS.get(name);
  const types = isCharacter(name) && (modifiers & ~SHIFT) === 0 && event !== 'release';
  // Enter, Tab and Backspace stay as they were, so that a person can still type `reset`.
  const isBasic = control !== undefined && name !== 'escape' && modifiers === 0;
  if ((types || isBasic) && !(flags & ALL_KEYS)) return undefined;

  const suffix = flags & EVENT_TYPES ? EVENTS[event] : '';
  const state = modifiers || suffix ? `;${modifiers + 1}${suffix}` : '';
  // With its letter, F3 would look like a report of the cursor's position.
  const number = name === 'f3' ? 13 : NUMBERED.get(name);
  if (number) return `\x1b[${number}${state}~`;
  const letter = LETTERED.get(name);
  if (letter) return `\x1b[${state && `1${state}`}${letter}`;

  const other = (character = name): string => (character === name ? '' : String(character.codePointAt(0)));
  const alternates = `:${other(modifiers & SHIFT ? text : name)}:${other(position)}`.replace(/:+$/, '');
  const code = `${String((control ?? name).codePointAt(0))}${flags & ALTERNATE_KEYS ? alternates : ''}`;
  const typed = types && flags & WITH_TEXT ? `${state ? '' : ';'};${String(text.codePointAt(0))}` : '';
  return `\x1b[${code}${state}${typed}u`;
}

/** Only for the keys that would otherwise lose a modifier. Every program still reads the rest in their plain form. */
function encodeOtherKey({ name, modifiers, text = name }: Key): string | undefined {
  const control = CONTROLS.get(name);
  const losesModifier = control
    ? modifiers & (name === 'tab' ? CONTROL : name === 'backspace' ? 0 : SHIFT | CONTROL)
    : isCharacter(name) &&
      modifiers & CONTROL &&
      ((/[A-Z]/.test(text) && modifiers & SHIFT) || !withControl(text));
  return losesModifier ? `\x1b[27;${modifiers + 1};${String((control ?? text).codePointAt(0))}~` : undefined;
}

function encodePlainly({ name, modifiers, text = name }: Key, modes: KeyModes): string | undefined {
  const number = NUMBERED.get(name);
  if (number) return modifiers ? `\x1b[${number};${modifiers + 1}~` : `\x1b[${number}~`;
  const letter = LETTERED.get(name);
  if (letter && modifiers) return `\x1b[1;${modifiers + 1}${letter}`;
  if (letter) return `\x1b${modes.applicationCursorKeys || name.startsWith('f') ? 'O' : '['}${letter}`;

  const character = name === 'tab' && modifiers & SHIFT ? '\x1b[Z' : (CONTROLS.get(name) ?? text);
  const bytes = modifiers & CONTROL ? withControl(character) : character;
  return bytes !== undefined && modifiers & ALT ? `\x1b${bytes}` : bytes;
}

function withControl(character: string): string | undefined {
  if (/^[ @-_a-z]$/.test(character)) return String.fromCharCode(character.charCodeAt(0) & 0x1f);
  return { '?': '\x7f', '/': '\x1f', '\x7f': '\b', '\r': '\r', '\t': '\t' }[character];
}
