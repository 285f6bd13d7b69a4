import { startTimer } from '@termyard/core/adapter';
import type { Connection } from './connection.js';

/** The question waits this long, so that it does not hold up a key's echo, and one serves a burst of keys. */
const ASK_AFTER_MS = 20;

/**
 * Finds out whether typing has reached the daemon. Data frames have no answer, but the daemon handles a connection's
 * frames in order, so the answer to a later request vouches for all that was sent before it.
 */
export class Receipts {
  readonly #onDoubt: () => void;
  /** The connections on which a question is planned or unanswered, and whether there is typing that it will not cover. */
  readonly #open = new Map<Connection, { hasMore: boolean }>();

  /** `onDoubt` is called when a connection has ended with typing that the daemon had not vouched for. */
  constructor(onDoubt: () => void) {
    this.#onDoubt = onDoubt;
  }

  typedOn(connection: Connection): void {
    const open = this.#open.get(connection);
    if (open) return void (open.hasMore = true);
    const question = { hasMore: false };
    this.#open.set(connection, question);
    startTimer(ASK_AFTER_MS, () => {
      question.hasMore = false;
      connection.request('heartbeat', {}).then(
        () => {
          this.#open.delete(connection);
          if (question.hasMore) this.typedOn(connection);
        },
        (error: unknown) => {
          this.#open.delete(connection);
          if (connection.endedWith(error)) this.#onDoubt();
        },
      );
    });
  }
}
