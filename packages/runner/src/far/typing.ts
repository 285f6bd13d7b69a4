// Makes code into text that can be typed to a far shell. If the connection drops, any part of that text may reach another
// shell. So it has no space, quote or operator, and ends in `@`: whatever is left of a line is one word that names nothing.

/** macOS drops what a line has past 1,024 bytes, and so does busybox's line editor. */
export const MAX_LINE_CHARACTERS = 880;
const LONGEST_ESCAPE = '\\0377'.length;
export const END_LINE = '__ty@@\n';

/** What `printf %b` turns back into these bytes. */
export function encode(content: string | Uint8Array): string {
  return Buffer.from(content)
    .toString('latin1')
    .replace(/[^\w./,+:-](?=(\d?))/g, (character, digit: string) => {
      const octal = character.charCodeAt(0).toString(8);
      return `\\0${octal.padStart(digit ? 3 : 2, '0')}`;
    });
}

/** Code in braces, so that a part of it is a syntax error and never runs. */
export function encodeCode(code: string): string {
  return encode(`{ ${code}\n}`);
}

/** The lines that far-receive.sh reads. */
export function asLines(encoded: string): Buffer {
  const lines: string[] = [];
  for (let at = 0; at < encoded.length;) {
    let piece = encoded.slice(at, at + MAX_LINE_CHARACTERS);
    const escape = piece.indexOf('\\', MAX_LINE_CHARACTERS - LONGEST_ESCAPE);
    if (escape >= 0) piece = piece.slice(0, escape);
    lines.push(`__ty:${piece}@\n`);
    at += piece.length;
  }
  return Buffer.from(lines.join('') + END_LINE, 'latin1');
}
