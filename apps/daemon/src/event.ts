import { Listeners } from '@termyard/core/adapter';

/**
 * An event whose listeners are called at once, in the order in which they were added. One that throws disturbs
 * neither the emitter nor the other listeners: its error is raised on its own, and the daemon logs it as a warning.
 */
export function event<Value = void>(): Listeners<Value> {
  return new Listeners<Value>(raiseApart);
}

function raiseApart(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}
