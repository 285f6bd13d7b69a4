/** CAN ends any escape sequence that the text already shown left open. */
const SKIP_NOTE = '\x18\x1b[0m\r\n\x1b[2m[… output skipped in this tab …]\x1b[0m\r\n';
const PRIVATE_MODES = /\x1b\[\?([\d;]{1,64})([hl])/g;
/** Terminals know a few dozen. */
const MAX_MODES = 64;

/**
 * Cuts text down to about its last `keep` characters. Modes that the skipped part set, such as the
 * alternate screen or a hidden cursor, are carried over, or the tab would be stuck without them.
 */
export function skipAhead(text: string, keep: number): string {
  const from = Math.max(0, text.length - keep);
  const boundary = text.slice(from).search(/(?<=\n)|\x1b/);
  const splitsCharacter = /[\udc00-\udfff]/.test(text.charAt(from));
  const cut = from + Math.max(boundary, splitsCharacter ? 1 : 0);

  const modes = new Map<string, string>();
  for (const [, numbers = '', action = ''] of text.slice(0, cut).matchAll(PRIVATE_MODES)) {
    for (const number of numbers.split(';')) {
      modes.delete(number);
      modes.set(number, `\x1b[?${number}${action}`);
    }
  }
  return [...modes.values()].slice(-MAX_MODES).join('') + SKIP_NOTE + text.slice(cut);
}
