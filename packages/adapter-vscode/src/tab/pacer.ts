import { skipAhead } from './skip-ahead.js';

/** A `Pseudoterminal` has no backpressure, so this is what keeps a flood from freezing the window. */
const CHARACTERS_PER_MS = 1000;
/** Small writes are gathered for this long, as each costs a message to the window. */
const MIN_PAUSE_MS = 5;
const BATCH_CHARACTERS = 32 * 1024;
/** A tab is never more than about a second behind its shell. */
export const MAX_BACKLOG_CHARACTERS = 1024 * 1024;
/** What is left after a skip: VS Code's default scrollback, full. */
const KEPT_CHARACTERS = 128 * 1024;

interface Piece {
  text: string;
  onShown?: (() => void) | undefined;
}

/** Hands text to the window no faster than it can draw. It holds everything back until `start`. */
export class Pacer {
  readonly #show: (text: string) => void;
  #queue: Piece[] = [];
  #backlog = 0;
  #state: 'held' | 'started' | 'disposed' = 'held';
  #pause: NodeJS.Timeout | undefined;

  constructor(show: (text: string) => void) {
    this.#show = show;
  }

  /** For a source that cannot be slowed: when the window falls too far behind, it skips ahead. */
  write(text: string): void {
    this.#enqueue({ text });
    if (this.#backlog <= MAX_BACKLOG_CHARACTERS) return;
    const pieces = this.#queue;
    const rest = skipAhead(pieces.map((piece) => piece.text).join(''), KEPT_CHARACTERS);
    this.#queue = [
      { text: rest },
      ...pieces.flatMap(({ onShown }) => (onShown ? { text: '', onShown } : [])),
    ];
    this.#backlog = rest.length;
  }

  /** For a source that bounds the queue itself, by waiting for `onShown`. Nothing is skipped. */
  writeAll(text: string, onShown: () => void): void {
    this.#enqueue({ text, onShown });
  }

  start(): void {
    if (this.#state !== 'held') return;
    this.#state = 'started';
    this.#flush();
  }

  dispose(): void {
    this.#state = 'disposed';
    this.#queue = [];
    this.#backlog = 0;
    clearTimeout(this.#pause);
  }

  #enqueue(piece: Piece): void {
    if (this.#state === 'disposed') return;
    this.#queue.push(piece);
    this.#backlog += piece.text.length;
    this.#flush();
  }

  #flush(): void {
    if (this.#state !== 'started' || this.#pause || this.#queue.length === 0) return;
    let text = '';
    let count = 0;
    for (const piece of this.#queue) {
      if (text.length >= BATCH_CHARACTERS) break;
      text += piece.text;
      count++;
    }
    const batch = this.#queue.splice(0, count);
    this.#backlog -= text.length;
    this.#pause = setTimeout(
      () => {
        this.#pause = undefined;
        this.#flush();
      },
      Math.max(MIN_PAUSE_MS, text.length / CHARACTERS_PER_MS),
    );
    if (text !== '') this.#show(text);
    for (const { onShown } of batch) onShown?.();
  }
}
