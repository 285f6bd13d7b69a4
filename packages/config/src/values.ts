import { parseDuration } from './duration.js';

/** A kind of value. `read` is given trimmed text, in lower case and as written, and answers undefined for a bad value. */
export interface ValueKind<Value> {
  allowed: string;
  read(text: string, asWritten: string): Value | undefined;
}

const ON = new Set(['on', 'true', 'yes', 'y', '1', 'enabled']);
const OFF = new Set(['off', 'false', 'no', 'n', '0', 'disabled']);

export const onOrOff: ValueKind<boolean> = {
  allowed: 'on or off',
  read: (text) => (ON.has(text) || OFF.has(text) ? ON.has(text) : undefined),
};

export const timeout: ValueKind<number> = {
  allowed: 'a duration with a unit, such as 30m or 1h30m, or 0 or off',
  read: (text) => (OFF.has(text) || text === 'never' ? 0 : parseDuration(text)),
};

export const agentName: ValueKind<'codex' | 'claude' | 'gemini'> = {
  allowed: 'codex, claude or gemini',
  read: (text) => (text === 'codex' || text === 'claude' || text === 'gemini' ? text : undefined),
};

/** Empty for none. `on` is refused: it would run as a command of that name. */
export const shellCommand: ValueKind<string> = {
  allowed: 'a shell command, or off',
  read(text, asWritten) {
    if (OFF.has(text) || text === 'none') return '';
    return ON.has(text) || text.includes('\0') ? undefined : asWritten;
  },
};

/** Reads as the control character that the key sends. Backspace, Tab, Enter and Escape are needed for typing. */
export const controlKey: ValueKind<string> = {
  allowed: 'Ctrl with a letter (not H, I, J or M) or one of \\ ] ^ _, such as Ctrl-]',
  read(text) {
    const key = /^(?:(?:c|ctrl|control)\s*[-+]\s*|\^)([a-gkln-z\\\]^_])$/.exec(text)?.[1];
    return key && String.fromCharCode(key.charCodeAt(0) & 0x1f);
  },
};

export const controlKeyOrOff: ValueKind<string> = {
  allowed: `off, or ${controlKey.allowed}`,
  read: (text, asWritten) => (OFF.has(text) ? '' : controlKey.read(text, asWritten)),
};
