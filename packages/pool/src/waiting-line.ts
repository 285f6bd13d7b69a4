import { startTimer } from '@termyard/core/adapter';
import { deferred, type Deferred } from '@termyard/core/internal';

/** Callers who wait for a value, in the order in which they came. Each leaves when its time is up. */
export class WaitingLine<Value> {
  readonly #waiters = new Map<Deferred<Value>, () => void>();

  get length(): number {
    return this.#waiters.size;
  }

  join(timeoutMs: number, timeoutError: () => Error): Promise<Value> {
    const waiter = deferred<Value>();
    const cancelTimer = startTimer(timeoutMs, () => {
      this.#waiters.delete(waiter);
      waiter.reject(timeoutError());
    });
    this.#waiters.set(waiter, cancelTimer);
    return waiter.promise;
  }

  /** Takes the first caller out of the line, to be given its answer. */
  next(): Deferred<Value> | undefined {
    for (const [waiter, cancelTimer] of this.#waiters) {
      cancelTimer();
      this.#waiters.delete(waiter);
      return waiter;
    }
    return undefined;
  }
}
