import { PlainText } from '@termyard/screen';
import type { SessiondClient } from '@termyard/sessiond-client';

export const MAX_EARLIER_MATCHES = 50;
const CONTEXT_LINES = 2;
const MAX_LINE_CHARACTERS = 400;

export interface EarlierMatch {
  before: string[];
  line: string;
  after: string[];
}

/** The text of a session's transcript, which goes back much further than any terminal's scrollback. */
export class EarlierOutput {
  readonly #sessionId: string;
  readonly #converter = new PlainText();
  /** Each ends with a whole line. */
  readonly #pieces: string[] = [];
  #offset: number | undefined;
  #loading: Promise<void> | undefined;

  constructor(sessionId: string) {
    this.#sessionId = sessionId;
  }

  /** Reads the transcript once, up to where it ends now. `signal` stops that. */
  load(client: SessiondClient, signal: AbortSignal): Promise<void> {
    return (this.#loading ??= this.#read(client, signal));
  }

  /** The latest lines that hold `query`, in any case, oldest first. Those that the terminal has in `shown` are left out. */
  find(query: string, shown: string[]): EarlierMatch[] {
    const wanted = query.toLowerCase();
    const holds = (text: string): boolean => text.toLowerCase().includes(wanted);
    const inTerminal = new Map<string, number>();
    for (const line of shown.filter(holds))
      inTerminal.set(line.trim(), (inTerminal.get(line.trim()) ?? 0) + 1);

    const found: EarlierMatch[] = [];
    for (const piece of this.#pieces.filter(holds).reverse()) {
      const lines = piece.split('\n');
      for (const [index, line] of [...lines.entries()].reverse()) {
        if (!holds(line)) continue;
        const count = inTerminal.get(line.trim()) ?? 0;
        if (count > 0) inTerminal.set(line.trim(), count - 1);
        else if (found.unshift(matchAt(lines, index, wanted)) === MAX_EARLIER_MATCHES) return found;
      }
    }
    return found;
  }

  async #read(client: SessiondClient, signal: AbortSignal): Promise<void> {
    for (let done = false; !done && !signal.aborted;) {
      const page = await client.readTranscript(this.#sessionId, { offset: this.#offset });
      this.#pieces.push(this.#converter.push(page.bytes));
      [this.#offset, done] = [page.nextOffset, page.done];
    }
  }
}

function matchAt(lines: string[], index: number, wanted: string): EarlierMatch {
  const line = lines[index] ?? '';
  const start = Math.max(0, line.toLowerCase().indexOf(wanted) - MAX_LINE_CHARACTERS / 2);
  return {
    before: lines.slice(Math.max(0, index - CONTEXT_LINES), index).map((text) => excerpt(text, 0)),
    line: excerpt(line, start),
    after: lines.slice(index + 1, index + 1 + CONTEXT_LINES).map((text) => excerpt(text, 0)),
  };
}

function excerpt(text: string, start: number): string {
  const end = start + MAX_LINE_CHARACTERS;
  return (start > 0 ? '…' : '') + text.slice(start, end) + (end < text.length ? '…' : '');
}
