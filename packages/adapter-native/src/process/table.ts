export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** The pid of the session's leader. */
  session: number;
  /** The group in the foreground of its terminal; below 1 if it has none. */
  foregroundGroup: number;
  name: string;
  /** By the clock of `System.now`, or NaN if it is not known. With the pid, this tells a process from a later one. */
  startedAt: number;
  argv(): string[];
  ignoresHangUp(): boolean;
}

/** The processes that were running at one moment. Zombies have ended, and are left out. */
export class ProcessTable<Entry extends ProcessEntry = ProcessEntry> {
  readonly all: readonly Entry[];
  readonly #byPid = new Map<number, Entry>();
  readonly #byParent = new Map<number, Entry[]>();
  readonly #bySession = new Map<number, Entry[]>();

  constructor(entries: readonly Entry[]) {
    this.all = entries;
    for (const entry of entries) {
      this.#byPid.set(entry.pid, entry);
      addTo(this.#byParent, entry.parent, entry);
      addTo(this.#bySession, entry.session, entry);
    }
  }

  get(pid: number): Entry | undefined {
    return this.#byPid.get(pid);
  }

  inSession(leader: number): readonly Entry[] {
    return this.#bySession.get(leader) ?? [];
  }

  withDescendants(roots: Iterable<Entry>): Set<Entry> {
    const found = new Set(roots);
    for (const { pid } of found) for (const child of this.#byParent.get(pid) ?? []) found.add(child);
    return found;
  }
}

function addTo<Entry>(index: Map<number, Entry[]>, key: number, entry: Entry): void {
  const others = index.get(key);
  if (others) others.push(entry);
  else index.set(key, [entry]);
}
