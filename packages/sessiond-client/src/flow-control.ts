import { invalidArgument } from '@termyard/core/adapter';

/**
 * Who says that output has been used, which is what lets the daemon send more. With `manual` the callback does, by
 * calling its second argument. With `automatic` the output counts as used once it has been handed over.
 */
export type FlowControl = 'manual' | 'automatic';

type Consumer<Value> = (value: Value, done: () => void) => void;

/** Gives a consumer that calls `done` exactly when `flowControl` says. */
export function paced<Value>(
  callback: Consumer<Value>,
  flowControl: FlowControl | undefined,
): Consumer<Value> {
  // Programs from before the option chose `manual` by declaring the second parameter.
  const mode: unknown = flowControl ?? (callback.length >= 2 ? 'manual' : 'automatic');
  if (mode === 'manual') return callback;
  if (mode !== 'automatic') throw invalidArgument('flowControl must be "manual" or "automatic".');
  return (value, done) => {
    done();
    callback(value, () => undefined);
  };
}
