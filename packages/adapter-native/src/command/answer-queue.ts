import type { Channel } from '../channel/channel.js';
import { findReaders, terminalMode } from '../process/foreground.js';

const MAX_POLL_MS = 32;
/** A program that asks this much without reading gets no more. */
const MAX_ANSWERS = 1024;

/**
 * Keeps the answers to a command's queries until it can take them. A terminal that is still echoing would
 * put them in the command's output, and one that nobody reads would leave them on the next prompt.
 */
export class AnswerQueue {
  readonly #channel: Channel;
  readonly #onWrite: () => void;
  #answers: Uint8Array[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(channel: Channel, onWrite: () => void) {
    this.#channel = channel;
    this.#onWrite = onWrite;
  }

  add(answer: Uint8Array): void {
    if (this.#answers.length >= MAX_ANSWERS) return;
    this.#answers.push(Uint8Array.from(answer));
    if (this.#answers.length === 1) this.#offer(1);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#answers = [];
  }

  #offer(delayMs: number): void {
    if (findReaders(this.#channel).state !== 'not-reading') return this.#write();
    this.#timer = setTimeout(() => this.#offer(Math.min(delayMs * 2, MAX_POLL_MS)), delayMs);
    if (delayMs !== MAX_POLL_MS / 2) return;
    // A program that has left line mode may look for its answer without ever waiting.
    const waiting = this.#answers;
    void terminalMode(this.#channel).then((mode) => {
      if (mode !== 'lines' && waiting === this.#answers) this.#write();
    });
  }

  #write(): void {
    if (!this.#channel.hasQueuedInput) this.#channel.write(Buffer.concat(this.#answers));
    this.clear();
    this.#onWrite();
  }
}
