import type { Program } from '../host.js';

const MAX_POLL_MS = 32;
/** A program that asks this much without reading gets no more. */
const MAX_ANSWERS = 1024;

/**
 * Keeps the answers to a command's queries until it can take them. A terminal that is still echoing would
 * put them in the command's output, and one that nobody reads would leave them on the next prompt.
 */
export class AnswerQueue {
  readonly #program: Program;
  readonly #onWrite: () => void;
  #answers: Uint8Array[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(program: Program, onWrite: () => void) {
    this.#program = program;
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
    const { processes } = this.#program;
    const mode = processes.terminalMode();
    // A program that has left line mode may look for its answer without ever waiting.
    const hasLeftLineMode = delayMs >= MAX_POLL_MS / 2 && (mode ?? 'lines') !== 'lines';
    const { state } = processes.readers();
    // Where readers cannot be seen, a terminal that still echoes lines is the sign that none is there.
    if (hasLeftLineMode || state === 'reading' || (state === 'unknown' && mode !== 'lines'))
      return this.#write();
    this.#timer = setTimeout(() => this.#offer(Math.min(delayMs * 2, MAX_POLL_MS)), delayMs);
  }

  #write(): void {
    const { channel } = this.#program;
    if (!channel.hasQueuedInput) channel.write(Buffer.concat(this.#answers));
    this.clear();
    this.#onWrite();
  }
}
