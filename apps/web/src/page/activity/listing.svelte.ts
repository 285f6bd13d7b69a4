import { messageOf } from '@termyard/core/internal';
import type { HistoryPage, HistoryQuery, SessiondClient } from '@termyard/sessiond-client';
import { pauseAfter } from './pause.js';

/** The page holds no more than this, so its speed does not depend on the length of the history. */
const ENTRIES_A_PAGE = 100;

export type Entry = HistoryPage['entries'][number];

/** One page of the history, kept up to date. */
export class Listing {
  /** Newest first. */
  entries = $state.raw<Entry[]>([]);
  /** Leads to the page of older ones, if there may be any. */
  before = $state<string | null>(null);
  /** The entries are still those of an earlier query. */
  loading = $state(true);
  problem = $state('');

  /** Follows this query until the function that is returned is called. */
  follow(client: SessiondClient, query: HistoryQuery): () => void {
    const stop = new AbortController();
    this.loading = true;
    this.#follow(client, query, stop.signal).catch((error: unknown) => {
      if (stop.signal.aborted) return;
      Object.assign(this, { entries: [], before: null, loading: false, problem: messageOf(error) });
    });
    return () => stop.abort();
  }

  async #follow(client: SessiondClient, query: HistoryQuery, signal: AbortSignal): Promise<void> {
    for (;;) {
      const startedAt = performance.now();
      const { entries, before, revision } = await client.history({ ...query, limit: ENTRIES_A_PAGE, signal });
      signal.throwIfAborted();
      Object.assign(this, { entries: entries.reverse(), before, loading: false, problem: '' });
      await pauseAfter(startedAt);
      // Without the filters, or a wait that ends with no change would search the whole history again.
      while ((await client.history({ after: revision, limit: 1, signal })).revision === revision);
    }
  }
}
