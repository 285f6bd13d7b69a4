import type { SequenceKind } from '../stream/sequence.js';

export interface LoggedSequence {
  /** `DSR` is a status or cursor report, or the request for one. */
  kind: 'CSI' | 'OSC' | 'DCS' | 'DSR';
  direction: 'output' | 'reply';
  /** What follows the introducer, in printable ASCII. */
  text: string;
}

/** Titles, the clipboard and shell integration can carry what was typed, so only these strings are shown whole. */
const harmless = /^(4|1[012]|104|11[012]);[\w#:/;?]*$|^133;[A-D](;\d+)?$|^(>\||[01]?[$+][qr])[ -~]*$/;

export function logged(
  kind: SequenceKind,
  body: string,
  direction: LoggedSequence['direction'],
): LoggedSequence | undefined {
  if (kind === 'ESC' || kind === 'APC') return undefined;
  if (kind === 'CSI') return { kind: /^\??[\d;]*[nR]$/.test(body) ? 'DSR' : 'CSI', direction, text: body };
  const code = /^\d{0,4};?/.exec(body)?.[0] ?? '';
  const hidden = body.length - code.length;
  return { kind, direction, text: harmless.test(body) || !hidden ? body : `${code}<${hidden} characters>` };
}

/** The entries for one of our own answers. */
export function loggedReplies(answer: string): LoggedSequence[] {
  return Array.from(answer.matchAll(/\x1b([[\]P])([^\x07\x1b]*)/g)).flatMap(
    ([, letter, body = '']) =>
      logged(letter === '[' ? 'CSI' : letter === ']' ? 'OSC' : 'DCS', body, 'reply') ?? [],
  );
}
