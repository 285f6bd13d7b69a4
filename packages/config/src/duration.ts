import parse from 'parse-duration';

// The library skips what it cannot read, so that "-5m" or "30 mnts" would pass as something else.
const DURATION =
  /^(?:(?:\d+(?:\.\d+)?|\.\d+)\s*(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)\s*)+$/i;

/** The milliseconds in `30m`, `1h30m` or `90 seconds`. Undefined unless every number has a unit. */
export function parseDuration(text: string): number | undefined {
  return DURATION.test(text) ? Math.ceil(parse(text) ?? 0) : undefined;
}
