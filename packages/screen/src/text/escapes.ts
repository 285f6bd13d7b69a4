/** A control string (OSC, DCS…) with no terminator within this many characters is taken for text. */
const MAX_STRING_LENGTH = 1 << 20;
/** The same for the parameters of any other sequence. */
const MAX_SEQUENCE_LENGTH = 256;

const csiBody = new RegExp(`[ -?]{0,${MAX_SEQUENCE_LENGTH}}`, 'y');
const intermediates = new RegExp(`[ -/]{0,${MAX_SEQUENCE_LENGTH}}`, 'y');
const stringStop = /[\x07\n\x18\x1a\x1b\x9c]/g;

/** More text is needed to tell where the sequence ends. */
export const UNFINISHED = -1;

export function opensString(text: string, start: number): boolean {
  return /[\]PX^_]/.test(text.charAt(start + 1));
}

/** Whether `more` could end the unfinished control string `held`. It spares scanning a long one again. */
export function mayEndString(held: number, more: string): boolean {
  stringStop.lastIndex = 0;
  return held + more.length > MAX_STRING_LENGTH || stringStop.test(more);
}

/** Where the sequence whose ESC is at `start` ends. With `last`, no more text will come. */
export function escapeEnd(text: string, start: number, last: boolean): number {
  const isCsi = text[start + 1] === '[';
  if (!isCsi && opensString(text, start)) return stringEnd(text, start + 2, last);
  const body = isCsi ? csiBody : intermediates;
  body.lastIndex = start + (isCsi ? 2 : 1);
  body.test(text);
  const end = body.lastIndex;
  if (end === text.length) return last ? end : UNFINISHED;
  const final = text.charCodeAt(end);
  return final >= 0x30 && final <= 0x7e ? end + 1 : end;
}

/**
 * A terminal would swallow everything after a string that is never terminated. Here such a string ends
 * with its line, and only its introducer is dropped, so that stray bytes cannot hide a command's output.
 */
function stringEnd(text: string, body: number, last: boolean): number {
  stringStop.lastIndex = body;
  const stop = stringStop.exec(text)?.index ?? text.length;
  if (stop - body > MAX_STRING_LENGTH || text[stop] === '\n') return body;
  if (stop === text.length) return last ? body : UNFINISHED;
  // ESC ends the string, and starts a sequence of its own: as a rule the terminator, ESC \.
  return text[stop] === '\x1b' ? stop : stop + 1;
}
