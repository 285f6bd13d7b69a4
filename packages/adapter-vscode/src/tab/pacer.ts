import { skipAhead } from './skip-ahead.js';

/** A `Pseudoterminal` has no backpressure, so this is what keeps a flood from freezing the window. */
const CHARACTERS_PER_MS = 1000;
/** Small writes are gathered for this long, as each costs a message to the window. */
const MIN_PAUSE_MS = 5;
const BATCH_CHARACTERS = 32 * 1024;
/** About a second of output at full speed. */
export const MAX_BACKLOG_CHARACTERS = 1024 * 1024;
/** What is left after a skip: VS Code's default scrollback, full. */
const KEPT_CHARACTERS = 128 * 1024;

interface Window {
  show(text: string): void;
  /** Resolves once the window has received all that was shown. It never rejects. */
  caughtUp(): PromiseLike<unknown>;
}

interface Piece {
  text: string;
  onShown?: (() => void) | undefined;
}

/** Hands text to the window no faster than it can draw. It holds everything back until `start`. */
export class Pacer {
  readonly #window: Window;
  #queue: Piece[] = [];
  #backlog = 0;
  #state: 'held' | 'started' | 'disposed' = 'held';
  #paused = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(window: Window) {
    this.#window = window;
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
    clearTimeout(this.#timer);
  }

  #enqueue(piece: Piece): void {
    if (this.#state === 'disposed') return;
    this.#queue.push(piece);
    this.#backlog += piece.text.length;
    this.#flush();
  }

  #resume(): void {
    this.#paused = false;
    this.#flush();
  }

  #flush(): void {
    if (this.#state !== 'started' || this.#paused || this.#queue.length === 0) return;
    let text = '';
    let count = 0;
    for (const piece of this.#queue) {
      if (text.length >= BATCH_CHARACTERS) break;
      text += piece.text;
      count++;
    }
    const batch = this.#queue.splice(0, count);
    this.#backlog -= text.length;
    this.#paused = true;
    this.#timer = setTimeout(
      () => {
        if (text.length < BATCH_CHARACTERS) this.#resume();
        else void this.#window.caughtUp().then(() => this.#resume());
      },
      Math.max(MIN_PAUSE_MS, text.length / CHARACTERS_PER_MS),
    );
    if (text !== '') this.#window.show(text);
    for (const { onShown } of batch) onShown?.();
  }
}
