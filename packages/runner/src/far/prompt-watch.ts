import { delay } from '../delay.js';
import type { Program } from '../host.js';
import type { Waiting } from '../input/asks.js';
import type { CursorLine } from '../input/cursor-line.js';

const SAMPLE_MS = 20;
/** Not `50% `, nor a bar of `###`. */
const SHELL_PROMPT = /(?:[$>❯»➜λ]|(?<!#)#|(?<!\d)%) ?$/;
const QUESTION = /[?:：？] *$|[[(]y(?:es)?\/no?\b[^)\]]*[)\]] *$/i;

/** How long each sight must have stood unchanged. The less it looks like a shell's prompt, the longer. */
const PROMPT_MS = 40;
const OTHER_TEXT_MS = 1000;
const BLANK_MS = 3000;
const SCREEN_MS = 5000;
/** The factor where we cannot see that anything reads the terminal: ssh may still be connecting. */
const BLIND = 3;

export interface PromptSearch {
  program: Program;
  cursor: () => CursorLine;
  isOver(): boolean;
  /** False while what the terminal shows is not yet the program's. */
  hasBegun?: () => boolean;
  /** Someone has typed since their last Enter. */
  isHalfTyped?: () => boolean;
  /** The caller says that a shell is there, so a prompt that ends like a question counts too. */
  isVouchedFor?: boolean;
  /** Nobody can answer a question, so one that stands for this long ends the search. */
  questionMs?: number;
}

export function isQuestion({ asks, prompt }: Waiting): boolean {
  return asks === 'secret' || (asks === 'line' && QUESTION.test(prompt));
}

/**
 * Waits until the greeting may be typed, which it must not be to a password, a host key's question or an editor.
 * Gives the reason if that time will not come.
 */
export async function awaitFarPrompt(search: PromptSearch): Promise<string | undefined> {
  const { channel, processes } = search.program;
  for (let sinceMs = 0; ; sinceMs += SAMPLE_MS) {
    await delay(SAMPLE_MS);
    channel.drain();
    if (search.isOver()) return undefined;
    if (search.hasBegun?.() === false) sinceMs = 0;
    const cursor = search.cursor();
    const quietMs = Math.min(cursor.quietMs, sinceMs);
    if (quietMs < PROMPT_MS || channel.hasQueuedInput) continue;
    const { line: first, rest, isDrawn } = cursor.read();
    // After an answer that was not echoed, the prompt may come on the question's own line.
    const line = rest.trim() !== '' && search.isHalfTyped?.() !== true ? rest : first;
    const { state, name = '' } = processes.readers();
    const mode = processes.terminalMode();
    const isSecret =
      mode === 'secret' || name.startsWith('pinentry') || /pass(word|phrase).*: *$/i.test(line);

    if (isSecret || (QUESTION.test(line) && !search.isVouchedFor)) {
      if (quietMs > (search.questionMs ?? Infinity))
        return `asks ${JSON.stringify(line.trim())}, and nobody can answer`;
    } else if (cursor.isOnAlternateScreen || (isDrawn && state === 'reading' && line.trim() !== '')) {
      if (quietMs > SCREEN_MS) return 'shows a full-screen program, not the prompt of a shell';
    } else if (state === 'not-reading' && mode === 'lines') {
      // In a sandbox, a shell may read the terminal under a name that we do not know.
      if (SHELL_PROMPT.test(line) && quietMs > OTHER_TEXT_MS) return undefined;
    } else {
      const waitMs = (line.trim() === '' ? BLANK_MS : OTHER_TEXT_MS) * (state === 'reading' ? 1 : BLIND);
      if (SHELL_PROMPT.test(line) || quietMs > waitMs) return undefined;
    }
  }
}
