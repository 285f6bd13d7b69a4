import { messageOf } from '@termyard/core/internal';
import { event } from '../event.js';
import type { Journal, Kind, Stream } from './journal.js';

/** Writes to a session's journal. A failure is a warning, and never reaches the session. */
export class Spool {
  /** So many bytes have been read, and added. */
  readonly read = event<number>();
  readonly journal: Journal;
  readonly #warn: (message: string) => void;

  constructor(journal: Journal, warn: (message: string) => void) {
    this.journal = journal;
    this.#warn = warn;
  }

  appendRead(stream: Stream, length: number): void {
    this.write(() => this.journal.appendRead(stream, length));
    this.read.emit(length);
  }

  append(kind: Kind, value: unknown = null): void {
    this.write(() => this.journal.append(kind, [Buffer.from(JSON.stringify(value))]));
  }

  write(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.journal.invalidate();
      this.#warn(
        `A session would end with the daemon, because its journal cannot be written: ${messageOf(error)}.`,
      );
    }
  }
}
