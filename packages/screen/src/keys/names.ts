import { invalidArgument } from '@termyard/core/adapter';
import { ALT, CONTROL, encodeKey, isCharacter, isKey, SHIFT, type Key, type KeyModes } from './encode.js';

/** tmux's names, and other common ones. */
const ALIASES = new Map(
  Object.entries({
    space: ' ',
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
const LONGEST_NAME = 32;

/** What a terminal in these modes sends for a key such as `Enter`, `C-c`, `M-Left` or `q`. */
export function keyBytes(key: string, modes: KeyModes): string {
  const parsed = key.length <= LONGEST_NAME ? parse(key, 0) : undefined;
  const bytes = parsed && encodeKey(parsed, modes);
  if (bytes !== undefined) return bytes;
  throw invalidArgument(
    `There is no key named ${JSON.stringify(key.slice(0, LONGEST_NAME))}. A key is one character, or Enter, Tab, Escape, Space, ` +
      'Backspace, Insert, Delete, Up, Down, Left, Right, Home, End, PageUp, PageDown or F1 to F12, after any of C-, M- and S-.',
  );
}

function parse(key: string, modifiers: number): Key | undefined {
  const prefix = MODIFIER.exec(key);
  if (prefix) {
    const modifier = (prefix[1] ?? prefix[3]) ? CONTROL : prefix[2] ? ALT : SHIFT;
    return parse(key.slice(prefix[0].length), modifiers | modifier);
  }
  const name = key.toLowerCase();
  const alias = ALIASES.get(name);
  if (alias) return parse(alias, modifiers);
  if (!isCharacter(key)) return isKey(name) ? { name, modifiers } : undefined;
  // `Q` is Shift and q, but `Ctrl+D` has no Shift in it.
  const isCapital = name !== key && !(modifiers & CONTROL);
  const text = modifiers & SHIFT ? key.toUpperCase() : key;
  return { name: isCharacter(name) ? name : key, modifiers: modifiers | (isCapital ? SHIFT : 0), text };
}
