import { readFileSync } from 'node:fs';
import { deferred } from '@termyard/core/internal';
import { Escalation } from '@termyard/runner/internal';
import { endWithHost } from './reaper.js';
import { signalProcess } from './signal.js';
import { readProcess, scanProcesses, START_ERROR_MS, type ProcessEntry, type ProcessTable } from './table.js';

/** Inherited by everything that a terminal starts, so it marks even a process that has detached itself. */
export const FAMILY_VARIABLE = 'TERMYARD_FAMILY';
/** Past this, what is left cannot be killed by us: it is another user's, or stuck in the kernel. */
const GIVE_UP_MS = 5000;

const markers = new WeakMap<ProcessEntry, string | undefined>();

export interface SavedFamily {
  marker: string | undefined;
  startedAt: number;
  /** Once the leader has ended: the pid and start time of each member that was last seen. */
  survivors?: [number, number][] | undefined;
}

/** A session leader and all that it started: its session, their descendants, and orphans with its marker. */
export class Family {
  readonly #leader: number;
  readonly #marker: string | undefined;
  readonly #startedAt: number;
  readonly #forget: () => Promise<void>;
  readonly #leaderExit = deferred();
  /** The start time of each member last seen. */
  #known = new Map<number, number>();
  /** Once a session is empty its id can be given to a stranger. */
  #ownsSessionId = true;
  /** Every member has ended, or has been left to live on. */
  #isOver = false;
  #ending: Promise<void> | undefined;

  constructor(leader: number, marker: string | undefined, saved?: SavedFamily) {
    const startedAt = readProcess(leader)?.startedAt;
    this.#leader = leader;
    this.#marker = marker;
    this.#startedAt = saved?.startedAt ?? startedAt ?? readProcess(process.pid)?.startedAt ?? 0;
    const isReused = startedAt !== undefined && Math.abs(startedAt - this.#startedAt) > START_ERROR_MS;
    if (saved?.survivors || isReused) this.#ownsSessionId = false;
    this.#known = new Map(saved?.survivors);
    const isOurs = this.#ownsSessionId || (this.#known.size > 0 && !isReused);
    const forget = isOurs ? endWithHost(marker ? `${leader} ${marker}` : String(leader)) : undefined;
    this.#forget = async () => {
      this.#isOver = true;
      await forget?.();
    };
  }

  save(): SavedFamily {
    const startedAt = this.#startedAt;
    if (this.#isOver) return { marker: undefined, startedAt, survivors: [] };
    return { marker: this.#marker, startedAt, survivors: this.#ownsSessionId ? undefined : [...this.#known] };
  }

  noteLeaderExit(): void {
    void this.members().then(async ({ members }) => {
      this.#ownsSessionId = false;
      if (members.length === 0) await this.#forget();
      this.#leaderExit.resolve();
    });
  }

  async members(): Promise<{ members: ProcessEntry[]; table: ProcessTable }> {
    const table = await scanProcesses();
    const known = table.all.filter(({ pid, startedAt }) => this.#known.get(pid) === startedAt);
    const inSession = ({ pid, session }: ProcessEntry): boolean =>
      session === this.#leader || pid === this.#leader;
    const session = this.#ownsSessionId || known.some(inSession) ? table.all.filter(inSession) : [];
    const orphans = table.all.filter((entry) => this.#isMarkedOrphan(entry, table));
    const members = [...table.withDescendants([...known, ...session, ...orphans])];
    this.#known = new Map(members.map(({ pid, startedAt }) => [pid, startedAt]));
    return { members, table };
  }

  /** What closing a terminal does: its session gets SIGHUP, which `nohup` survives. Tells whether anyone was there. */
  async hangUp(): Promise<boolean> {
    const { members } = await this.members();
    new Escalation('SIGHUP', signalProcess).send(members.filter(({ session }) => session === this.#leader));
    return members.length > 0;
  }

  /** Leaves the members to live on, also after this process. */
  async disown(): Promise<void> {
    await this.#forget();
  }

  /** Resolves when every member has gone and the leader's exit has been reported. */
  end(): Promise<void> {
    return (this.#ending ??= this.#end());
  }

  async #end(): Promise<void> {
    const escalation = new Escalation('SIGHUP', signalProcess);
    for (let killed = false; ; await escalation.pause()) {
      const { members } = await this.members();
      if (members.length === 0) await this.#leaderExit.promise;
      if (members.length === 0 || (killed && escalation.elapsedMs > GIVE_UP_MS)) break;
      killed = escalation.signal === 'SIGKILL';
      escalation.send(escalation.due(members));
    }
    await this.#forget();
  }

  #isMarkedOrphan(entry: ProcessEntry, table: ProcessTable): boolean {
    if (this.#marker === undefined || entry.startedAt < this.#startedAt) return false;
    // An orphan is adopted by a process that was there before the family.
    if (entry.parent === process.pid || (table.get(entry.parent)?.startedAt ?? 0) > this.#startedAt)
      return false;
    if (!markers.has(entry)) markers.set(entry, readMarker(entry.pid));
    return markers.get(entry) === this.#marker;
  }
}

function readMarker(pid: number): string | undefined {
  try {
    const variables = readFileSync(`/proc/${pid}/environ`, 'latin1').split('\0');
    return variables.find((variable) => variable.startsWith(`${FAMILY_VARIABLE}=`))?.split('=')[1];
  } catch {
    return undefined;
  }
}
