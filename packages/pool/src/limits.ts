import { invalidArgument } from '@termyard/core/adapter';
import { shown } from '@termyard/core/internal';

export const DEFAULT_ACQUIRE_TIMEOUT_MS = 30_000;
/** The pool starts all its terminals ahead of use, and by default Linux allows only 4,096 PTYs on a whole machine. */
const MAX_POOL_SIZE = 1000;

export function checkPoolLimits(poolSize: number, recycleAfter: number): void {
  if (!Number.isInteger(poolSize) || poolSize < 1 || poolSize > MAX_POOL_SIZE) {
    throw invalidArgument(
      `poolSize must be a whole number from 1 to ${MAX_POOL_SIZE}, not ${shown(poolSize)}.`,
    );
  }
  if (recycleAfter !== Infinity && !(Number.isInteger(recycleAfter) && recycleAfter >= 1)) {
    throw invalidArgument(`recycleAfter must be a whole number from 1 up, not ${shown(recycleAfter)}.`);
  }
}

export function checkDuration(name: string, value: unknown): void {
  if (!(typeof value === 'number' && value > 0)) {
    throw invalidArgument(
      `${name} must be a number of milliseconds above 0, or Infinity, not ${shown(value)}.`,
    );
  }
}
