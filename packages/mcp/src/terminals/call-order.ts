import { startTimer } from '@termyard/core/adapter';

/** A look at a terminal waits this long for the calls before it. It must also work beside one that takes a minute. */
const LOOK_WAITS_MS = 1000;

/** Work that takes turns, in the order in which it was added. */
export class CallOrder {
  #last: Promise<unknown> = Promise.resolve();

  add<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => undefined);
    return turn;
  }

  /** Resolves when the work added so far is done, or the time is up. */
  finished(limitMs = LOOK_WAITS_MS): Promise<void> {
    return new Promise((resolve) => {
      const cancel = startTimer(limitMs, resolve);
      void this.#last.then(cancel).then(resolve);
    });
  }
}
