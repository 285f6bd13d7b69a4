/** The ways to read an rc file. Each is tried when the one before it has ended the shell. */
export const RC_WAYS = ['whole', 'without-exec', 'not-at-all'] as const;
export type RcWay = (typeof RC_WAYS)[number];

/**
 * What agents' shells have found out about one rc file, as plain JSON. Shells that share a record do not wait for the same
 * obstacle again, and only one of their results tells of it.
 */
export interface RcRecord {
  way: RcWay;
  /** The command lines that had to be stopped. An empty one is the shell itself. */
  stuck: string[];
  /** It was still at work when its time was up. */
  endless: boolean;
  /** Why it is not read at all. */
  failure?: string | undefined;
  /** The way for which a notice has been written. */
  reported?: RcWay | undefined;
  /** That notice, until a result has carried it. */
  untold?: string | undefined;
}

export function newRcRecord(): RcRecord {
  return { way: 'whole', stuck: [], endless: false };
}

export function takeUntold(record: RcRecord): string | undefined {
  const { untold } = record;
  record.untold = undefined;
  return untold;
}
