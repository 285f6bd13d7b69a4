import type { IUnicodeVersionProvider, Terminal } from '@xterm/headless';
import { eastAsianWidth } from 'get-east-asian-width';

/** Controls, accents, invisible formatting, and the vowels and finals that join a Hangul syllable. */
const TAKES_NO_ROOM = /[\p{Cc}\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]/u;
/** Formatting characters that are drawn: the soft hyphen, and the signs that stand before a number. */
const IS_DRAWN = /[\xad\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u{110bd}\u{110cd}]/u;
/** Unicode's own limit for stream-safe text. Without one, a cell could grow without end. */
const MAX_ACCENTS = 30;

/** One more than the width of each character that has been asked for, up to the last emoji. */
const known = new Uint8Array(0x20000);

/** The columns that a code point takes, as wcwidth(3) counts them. Wide characters are Unicode 17's. */
export function widthOf(code: number): 0 | 1 | 2 {
  if (code >= 0x20 && code < 0x7f) return 1;
  const remembered = known[code];
  if (remembered) return (remembered - 1) as 0 | 1 | 2;
  const character = code > 0x10ffff ? '\ufffd' : String.fromCodePoint(code);
  const width = TAKES_NO_ROOM.test(character) && !IS_DRAWN.test(character) ? 0 : eastAsianWidth(code);
  known[code] = width + 1;
  return width;
}

const widths: IUnicodeVersionProvider = {
  version: 'termyard',
  wcwidth: widthOf,
  // From the lowest bit up: whether it joins the cell before, two bits for its cell's width, and that cell's accents.
  charProperties(code, preceding) {
    const width = widthOf(code);
    if (width > 0) return width << 1;
    const cellWidth = preceding & 0b110;
    const accents = (preceding >> 3) + 1;
    return cellWidth === 0 || accents > MAX_ACCENTS ? 0 : (accents << 3) | cellWidth | 1;
  },
};

/** Gives an xterm.js, in the daemon or in the page, these widths. */
export function useCurrentWidths({ unicode }: Pick<Terminal, 'unicode'>): void {
  unicode.register(widths);
  unicode.activeVersion = widths.version;
}
