const FOCUS_REPORT = /^\x1b\[[IO]$/;
const ARROW = /^\x1b[[O][A-D]$/;
const BRACKETED_PASTE = /^\x1b\[200~(.*)\x1b\[201~$/s;

/** xterm.js sends one of these by itself when a program, or the snapshot of one, turns focus reports on. */
export function isFocusReport(text: string): boolean {
  return FOCUS_REPORT.test(text);
}

/** Drops escape characters from inside a paste, where they could end it early and run the rest. */
export function sealPaste(text: string): string {
  return text.replace(
    BRACKETED_PASTE,
    (_, pasted: string) => `\x1b[200~${pasted.replaceAll('\x1b', '')}\x1b[201~`,
  );
}

/** What `key` sends with Ctrl held. */
export function withControl(key: string): string {
  if (ARROW.test(key)) return `\x1b[1;5${key.slice(-1)}`;
  return /^[ @-_a-z]$/.test(key) ? String.fromCharCode(key.charCodeAt(0) & 0x1f) : key;
}
