import { Kind, type JournalRecord, type Stream } from './journal.js';

/** The reads that an earlier daemon made after it last saved a session's state, to be delivered again in their order. */
export class Replay {
  /** Called on passing the point up to which queries had been answered. */
  onAnswered = (): void => undefined;
  /** The next is last. */
  readonly #left: JournalRecord[];

  constructor(records: readonly JournalRecord[] = []) {
    const lastAnswered = records.findLast(({ kind }) => kind === Kind.Answered);
    const isRead = ({ kind }: JournalRecord): boolean => kind === Kind.Terminal || kind === Kind.Stderr;
    this.#left = records.filter((record) => isRead(record) || record === lastAnswered).reverse();
  }

  get hasAnswered(): boolean {
    return this.#left.some(({ kind }) => kind === Kind.Answered);
  }

  /** Delivers reads for as long as they are this stream's. Tells whether the replay is over. */
  deliver(stream: Stream, deliver: (bytes: Buffer) => void): boolean {
    for (let next = this.#left.at(-1); next; next = this.#left.at(-1)) {
      if (next.kind !== stream && next.kind !== Kind.Answered) return false;
      this.#left.pop();
      if (next.kind === stream) deliver(Buffer.from(next.bytes));
      else this.onAnswered();
    }
    return true;
  }

  /** Has each stream's reader take its turn, until nothing is left. */
  run(drains: Record<Stream, () => void>): void {
    for (let next = this.#left.at(-1); next; next = this.#left.at(-1)) {
      drains[next.kind === Kind.Stderr ? Kind.Stderr : Kind.Terminal]();
      // Nothing reads that stream any more.
      if (this.#left.at(-1) === next) this.#left.pop();
    }
  }
}
