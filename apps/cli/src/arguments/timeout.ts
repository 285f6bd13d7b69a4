import { InvalidArgumentError } from '@commander-js/extra-typings';
import { parseDuration } from '@termyard/config/internal';

/** Milliseconds. As for timeout(1), a bare number is seconds and 0 is no limit. */
export function parseTimeout(text: string): number {
  const ms = parseDuration(text.trim().replace(/^[\d.]+$/, '$&s'));
  if (ms === undefined) throw new InvalidArgumentError('Give a duration such as 30s, 5m or 1h30m.');
  return ms === 0 ? Infinity : ms;
}
