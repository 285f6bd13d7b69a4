import type { Terminal } from '@xterm/headless';
import { PassedModes } from '../emulator/passed-modes.js';
import { ALT, CONTROL, encodeAsAsked, isCharacter, isKey, SHIFT, type Key } from './encode.js';

/** The parts of the DOM's `KeyboardEvent` that are needed. */
interface KeyEvent extends Record<
  'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey' | 'repeat' | 'isComposing',
  boolean
> {
  type: string;
  key: string;
  code: string;
  getModifierState(name: string): boolean;
  preventDefault(): void;
}

/** By `code`, what the keys other than letters and digits type on a US keyboard, without Shift and with it. */
const PUNCTUATION: Record<string, string | undefined> = {
  ...{ Backquote: '`~', Minus: '-_', Equal: '=+', BracketLeft: '[{', BracketRight: ']}', Backslash: '\\|' },
  ...{ Semicolon: ';:', Quote: `'"`, Comma: ',<', Period: '.>', Slash: '/?' },
};
const SHIFTED_DIGITS = ')!@#$%^&*(';

/**
 * Teaches a browser's xterm.js kitty's keyboard protocol and xterm's modifyOtherKeys. Returns a handler for
 * `attachCustomKeyEventHandler`, which leaves every other key to xterm.js.
 */
export function modernKeys(
  terminal: Pick<Terminal, 'parser' | 'buffer' | 'input'>,
  { optionTypes }: { optionTypes: boolean },
): (event: KeyEvent) => boolean {
  const passed = new PassedModes(terminal);
  /** A key that went down elsewhere, such as a shortcut that moved the focus here, is not reported as released. */
  const down = new Set<string>();
  return (event) => {
    if (event.type === 'keydown') down.add(event.code);
    else if (event.type !== 'keyup' || !down.delete(event.code)) return true;
    const key = keyOf(event, optionTypes);
    const bytes = key && encodeAsAsked(key, { ...passed.keyModes, applicationCursorKeys: false });
    if (bytes === undefined) return true;
    terminal.input(bytes, event.type === 'keydown');
    // xterm.js has its own bookkeeping to do for a key that comes up.
    if (event.type === 'keyup') return true;
    event.preventDefault();
    return false;
  };
}

/** Undefined for what belongs to the browser or to an input method. */
function keyOf(event: KeyEvent, optionTypes: boolean): Key | undefined {
  const { key, code, shiftKey, altKey, ctrlKey } = event;
  const lowerCase = key.toLowerCase().replace(/^arrow/, '');
  if (event.isComposing || event.metaKey || !isKey(lowerCase)) return undefined;
  // These scroll, copy and paste.
  if ((shiftKey && /^Page/.test(key)) || (key === 'Insert' && (shiftKey || ctrlKey))) return undefined;
  const isComposed =
    isCharacter(key) && (event.getModifierState('AltGraph') || (optionTypes && altKey && !ctrlKey));
  const modifiers = (shiftKey ? SHIFT : 0) | (isComposed ? 0 : (altKey ? ALT : 0) | (ctrlKey ? CONTROL : 0));
  const type = event.type === 'keyup' ? 'release' : event.repeat ? 'repeat' : 'press';
  if (!isCharacter(key)) return { name: lowerCase, modifiers, event: type };

  const [, letter, digit] = /^Key(\w)$|^Digit(\d)$/.exec(code) ?? [];
  const [position, shifted] = digit
    ? [digit, SHIFTED_DIGITS[Number(digit)]]
    : (letter?.toLowerCase() ?? PUNCTUATION[code] ?? '');
  // A browser does not say what the key would type without Shift. That is known only for letters, and on a US layout.
  const name = shiftKey && position && key === shifted ? position : lowerCase;
  return { name, modifiers, text: key, position, event: type };
}
