import type { HistoryPage, HistoryQuery } from '@termyard/sessiond-protocol';
import { MAX_HISTORY_PAGE } from '@termyard/sessiond-protocol';
import type { Channel } from './connection.js';

export interface HistoryOptions extends HistoryQuery {
  /** Ends a long search, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The daemon ends a page early when it is large or slow. This asks on until it has `limit` entries, or all. */
export async function readHistory(channel: Channel, options: HistoryOptions): Promise<HistoryPage> {
  const { signal, limit = 50, ...query } = options;
  let whole: HistoryPage | undefined;
  do {
    signal?.throwIfAborted();
    const page: HistoryPage = await channel.request('history.list', {
      ...query,
      ...(whole && { before: whole.before ?? undefined, after: undefined }),
      limit: Math.min(limit - (whole?.entries.length ?? 0), MAX_HISTORY_PAGE),
    });
    whole = { ...(whole ?? page), entries: page.entries.concat(whole?.entries ?? []), before: page.before };
  } while (whole.before !== null && whole.entries.length < limit);
  return whole;
}
