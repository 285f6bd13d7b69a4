import { deferred } from '@termyard/core/internal';
import { Escalation } from '@termyard/runner/internal';
import { unsharedServices, type RcRun } from './rc-services.js';
import { endWithHost } from './reaper.js';
import { signalProcess } from './signal.js';
import { scanProcesses, system } from './system.js';
import type { ProcessEntry, ProcessTable } from './table.js';

/** Inherited by everything that a terminal starts, so it marks even a process that has detached itself. */
export const FAMILY_VARIABLE = 'TERMYARD_FAMILY';
/** Past this, what is left cannot be killed by us: it is another user's, or stuck in the kernel. */
const GIVE_UP_MS = 5000;
/** What an rc file starts in the background may detach itself a little after the file's end. */
const DETACH_MS = 2000;

const markers = new WeakMap<ProcessEntry, string | undefined>();

export interface SavedFamily {
  marker: string | undefined;
  startedAt: number;
  rc?: RcRun | undefined;
  /** Once the leader has ended: the pid and start time of each member that was last seen. */
  survivors?: [number, number][] | undefined;
}

/**
 * A session leader and all that it started: its session, their descendants, and orphans with its marker.
 * What its rc file started to outlive it is no member, unless rc-services.ts finds that nobody shares that.
 */
export class Family {
  readonly #leader: number;
  readonly #marker: string | undefined;
  readonly #startedAt: number;
  readonly #rc: RcRun | undefined;
  /** The services that end with the family, by pid. */
  readonly #unshared = new Set<number>();
  readonly #forget: () => Promise<void>;
  readonly #leaderExit = deferred();
  /** The start time of each member last seen. */
  #known = new Map<number, number>();
  /** Once a session is empty its id can be given to a stranger. */
  #ownsSessionId = true;
  #hasLeaderEnded = false;
  /** Every member has ended, or has been left to live on. */
  #isOver = false;
  #ending: Promise<void> | undefined;

  constructor(leader: number, marker: string | undefined, rc?: RcRun, saved?: SavedFamily) {
    const startedAt = system.startOf(leader);
    this.#leader = leader;
    this.#marker = marker;
    this.#rc = rc;
    this.#startedAt = saved?.startedAt ?? startedAt ?? system.startOf(process.pid) ?? system.now();
    const isReused = startedAt !== undefined && Math.abs(startedAt - this.#startedAt) > system.clockErrorMs;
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
    const survivors = this.#ownsSessionId ? undefined : [...this.#known];
    return { marker: this.#marker, startedAt, rc: this.#rc, survivors };
  }

  noteRcRead(sshAgent: number | undefined): void {
    if (this.#rc) Object.assign(this.#rc, { endedAt: Date.now(), sshAgent });
  }

  noteLeaderExit(): void {
    this.#hasLeaderEnded = true;
    void this.members().then(async ({ members }) => {
      this.#ownsSessionId = false;
      if (members.length === 0) await this.#forget();
      this.#leaderExit.resolve();
    });
  }

  async members(): Promise<{ members: ProcessEntry[]; services: ProcessEntry[]; table: ProcessTable }> {
    const table = await scanProcesses();
    const adopted = table.all.filter((entry) => this.#mayBeOrphan(entry, table));
    await readMarkers(adopted);
    const known = table.all.filter((entry) => this.#isKnown(entry));
    const inSession = ({ pid, session }: ProcessEntry): boolean =>
      session === this.#leader || pid === this.#leader;
    const session = this.#ownsSessionId || known.some(inSession) ? table.all.filter(inSession) : [];
    const orphans = adopted.filter(
      (entry) => markers.get(entry) === this.#marker || this.#hasRcMarker(entry),
    );
    const all = [...table.withDescendants([...known, ...session, ...orphans])];
    if (this.#marker !== undefined) await readMarkers(all.filter(({ pid }) => pid !== this.#leader));
    const outliving = all.filter((entry) => this.#outlivesRc(entry));
    const ending = table.withDescendants(all.filter(({ pid }) => this.#unshared.has(pid)));
    const staying = table.withDescendants(outliving);
    const members = all.filter((entry) => ending.has(entry) || !staying.has(entry));
    const services = outliving.filter(
      (entry) => this.#isFromRc(entry) && !outliving.some(({ pid }) => pid === entry.parent),
    );
    this.#known = new Map(members.map(({ pid, startedAt }) => [pid, startedAt]));
    return { members, services, table };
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
    for (let killed = false, isFirst = true; ; isFirst = false, await escalation.pause()) {
      const { members, services, table } = await this.members();
      for (const entry of isFirst && this.#rc ? unsharedServices(this.#rc, services, table) : []) {
        this.#unshared.add(entry.pid);
        this.#known.set(entry.pid, entry.startedAt);
        members.push(entry);
      }
      // Where no process can be seen, the leader is still known to be there until its exit is reported.
      const isBlind = table.all.length === 0 && this.#ownsSessionId && !this.#hasLeaderEnded;
      const left = isBlind ? [{ pid: this.#leader }] : members;
      if (left.length === 0) await this.#leaderExit.promise;
      if (left.length === 0 || (killed && escalation.elapsedMs > GIVE_UP_MS)) break;
      killed = escalation.signal === 'SIGKILL';
      escalation.send(escalation.due(left));
    }
    await this.#forget();
  }

  #isKnown({ pid, session, startedAt }: ProcessEntry): boolean {
    const seenAt = this.#known.get(pid);
    if (seenAt === undefined) return false;
    const apartMs = Math.abs(startedAt - seenAt);
    return Number.isNaN(apartMs) ? session === this.#leader : apartMs <= system.clockErrorMs;
  }

  /** An orphan is adopted by a process that was there before the family. */
  #mayBeOrphan({ parent, startedAt }: ProcessEntry, table: ProcessTable): boolean {
    if (this.#marker === undefined || parent === process.pid) return false;
    const adopterStartedAt = table.get(parent)?.startedAt ?? 0;
    return startedAt >= this.#startedAt - system.clockErrorMs && adopterStartedAt <= this.#startedAt;
  }

  #hasRcMarker(entry: ProcessEntry): boolean {
    if (this.#marker === undefined) return false;
    const isAgent =
      entry.pid === this.#rc?.sshAgent && entry.name === 'ssh-agent' && markers.get(entry) === undefined;
    return isAgent || markers.get(entry) === `rc-${this.#marker}`;
  }

  /** Whether it descends from the rc file, and the closing of an ordinary terminal would leave it running. */
  #outlivesRc(entry: ProcessEntry): boolean {
    if (entry.pid === this.#leader || !this.#hasRcMarker(entry)) return false;
    return entry.session !== this.#leader || entry.ignoresHangUp();
  }

  /** What a person later starts in the rc file's tmux server has the marker too. */
  #isFromRc({ startedAt }: ProcessEntry): boolean {
    const { beganAt = 0, endedAt = Date.now() } = this.#rc ?? {};
    return startedAt - this.#startedAt <= endedAt - beganAt + DETACH_MS;
  }
}

async function readMarkers(entries: readonly ProcessEntry[]): Promise<void> {
  const unread = entries.filter((entry) => !markers.has(entry));
  if (unread.length === 0) return;
  const values = await system.readVariable(FAMILY_VARIABLE, unread);
  for (const entry of unread) markers.set(entry, values.get(entry.pid));
}
