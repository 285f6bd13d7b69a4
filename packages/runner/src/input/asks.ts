// Tells a program that asks a question from one that only listens to the keyboard. The kernel shows who waits for the
// terminal, but ssh and a dev server wait just as a prompt does. The rest is told by how they wait, by the terminal's
// mode, and by what stands before the cursor.
import type { Asks } from '@termyard/core';
import type { Program, Readers, TerminalMode } from '../host.js';
import type { CursorLine, CursorPlace } from './cursor-line.js';

export interface Waiting {
  asks: Asks;
  /** What stands before the cursor, or else on the line above. Empty for `keys`. */
  prompt: string;
}

export interface Sighting {
  waiting: Waiting | undefined;
  fingerprint: string;
}

/** Text that looks like a prompt counts as one after this much quiet, since more of its line may be on the way. */
export const QUIET_MS = 100;
/** The same where the reader cannot be seen, and the text is all the evidence there is. */
const BLIND_QUIET_MS = 400;

/** `Name: `, `>>> `, `$ `, `(gdb) `, `Continue? [Y/n]`, `? Pick a name `. Not `50% `, `[2/9] ` or `Building... `. */
const PROMPT = /[?:：？] *$|(?:[>$#›❯»➜]|(?<!\d)%) +$|\w>$|(?<![\d%])[)\]] +$|\? /;
const CHOICE = /[[(]y(?:es)?\/no?\b[^)\]]*[)\]][\s:?]*$/i;
const SECRET = /\b(?:pass ?(?:word|phrase|code)|pin)\b.*[:：] *\**$/i;
/** On the main screen, their `:` looks like any prompt. */
const PAGERS = new Set(['less', 'more', 'most', 'pager']);

/** What the foreground wants from the keyboard now. It never guesses from silence. */
export function sight(program: Program, cursor: CursorLine): Sighting {
  const { channel, processes } = program;
  const readers = processes.readers();
  const { fingerprint } = readers;
  if (readers.state === 'not-reading' || channel.hasQueuedInput) return { waiting: undefined, fingerprint };
  const place = cursor.read();
  const mode = processes.terminalMode();
  let asks = classify(readers, mode, place, cursor.quietMs);
  const work = asks && readers.state === 'unknown' && !place.isDrawn ? processes.work?.() : undefined;
  // Echo that is off says more than a prompt's words do, so it waits only for the host to have had its look.
  if (mode === 'secret' ? work === 'pending' : work) asks = undefined;
  const prompt = asks === 'keys' || place.isDrawn ? '' : place.line.trim() || place.above.trim();
  return { waiting: asks && { asks, prompt }, fingerprint };
}

/** Whether anything waits for the terminal, for whatever reason. */
export function isWaiting({ channel, processes }: Program): boolean {
  const { state } = processes.readers();
  const waits = state === 'unknown' ? processes.terminalMode() === 'secret' : state === 'reading';
  return waits && !channel.hasQueuedInput;
}

function classify(
  { state, dedicated = false, name = '' }: Readers,
  mode: TerminalMode | undefined,
  { line, above, isDrawn }: CursorPlace,
  quietMs: number,
): Asks | undefined {
  // gpg's helper draws its question as a whole screen.
  if (mode === 'secret' || name.startsWith('pinentry')) return 'secret';
  if (dedicated && mode === 'lines') return 'line';
  if (isDrawn && state === 'unknown') return mode === 'editing' || mode === 'raw' ? 'keys' : undefined;
  if (isDrawn || PAGERS.has(name)) return 'keys';

  // A program that does its own echoing leaves only its words to tell that it will not.
  const question = mode !== 'lines' && SECRET.test(line) ? 'secret' : 'line';
  if (dedicated) return question;
  const isPrompt =
    line.trim() === ''
      ? above.trimEnd().endsWith('?') || CHOICE.test(above)
      : PROMPT.test(line) || CHOICE.test(line) || (mode === 'editing' && /[^.…\s] $/.test(line));
  if (state === 'unknown') return isPrompt && quietMs >= BLIND_QUIET_MS ? question : undefined;
  return isPrompt && quietMs >= QUIET_MS ? question : 'keys';
}
