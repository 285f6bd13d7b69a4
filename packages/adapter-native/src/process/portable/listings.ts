import { ProcessTable, type ProcessEntry } from '../table.js';
import type { ListedProcess, Lister } from './lister.js';

/** A way that has failed is left out for this long, so that a `ps` that hangs is not waited for each time. */
const RETRY_MS = 10_000;
const MAX_REST_MS = 1000;

export interface Listing {
  table: ProcessTable<ListedProcess>;
  /** By `performance.now`. It shows all that had happened by then. */
  begunAt: number;
}

/** The machine's process table, listed by the first way that works. All terminals share it, and one listing runs at a time. */
export class Listings {
  readonly #listers: () => readonly Lister[];
  readonly #failedAt = new Map<Lister, number>();
  /** A process's variables are read once for each program that it runs. */
  #variables = new Map<string, string | undefined>();
  #lister: Lister | undefined;
  #latest: Listing = { table: new ProcessTable([]), begunAt: -Infinity };
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<Listing> | undefined;
  #restUntil = 0;
  #isRefreshing = false;

  constructor(listers: () => readonly Lister[]) {
    this.#listers = listers;
  }

  get latest(): Listing {
    return this.#latest;
  }

  /** A listing that begins after this call. */
  next(): Promise<Listing> {
    return (this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      const listing = this.#list();
      this.#running = listing;
      return listing;
    }));
  }

  /** Has `latest` replaced soon. Listings that nobody waits for take a third of the time at most. */
  refresh(): void {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    const list = (): void => void this.next().then(() => (this.#isRefreshing = false));
    setTimeout(list, Math.max(0, this.#restUntil - performance.now())).unref();
  }

  async readVariable(
    name: string,
    entries: readonly ProcessEntry[],
  ): Promise<Map<number, string | undefined>> {
    const known = this.#variables;
    const keyOf = (entry: ProcessEntry): string => `${entry.pid} ${entry.startedAt} ${entry.name} ${name}`;
    const unread = entries.filter((entry) => !known.has(keyOf(entry))).map(({ pid }) => pid);
    const read =
      unread.length > 0 ? await this.#lister?.readVariable?.(name, unread).catch(() => undefined) : undefined;
    for (const entry of entries) if (read?.has(entry.pid)) known.set(keyOf(entry), read.get(entry.pid));
    return new Map(entries.map((entry) => [entry.pid, known.get(keyOf(entry))]));
  }

  async #list(): Promise<Listing> {
    const begunAt = performance.now();
    const table = new ProcessTable(await this.#tryEach());
    const endedAt = performance.now();
    this.#restUntil = endedAt + Math.min(2 * (endedAt - begunAt), MAX_REST_MS);
    for (const key of this.#variables.keys()) if (!table.get(parseInt(key))) this.#variables.delete(key);
    return (this.#latest = { table, begunAt });
  }

  async #tryEach(): Promise<ListedProcess[]> {
    for (const lister of this.#listers()) {
      if (performance.now() - (this.#failedAt.get(lister) ?? -Infinity) < RETRY_MS) continue;
      const entries = await lister.list().catch(() => []);
      // This also keeps a table that was misread from being believed.
      if (entries.some(({ pid, parent }) => pid === process.pid && [process.ppid, 0].includes(parent))) {
        this.#lister = lister;
        return entries;
      }
      this.#failedAt.set(lister, performance.now());
    }
    return [];
  }
}
