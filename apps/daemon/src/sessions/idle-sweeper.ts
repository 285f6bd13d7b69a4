import type { Registry } from './registry.js';
import type { Session } from './session.js';

/**
 * A temporary session is abandoned once all its users have gone. It is checked this often until nothing runs in it.
 */
const ABANDONED_INTERVAL_MS = 2000;
/** A session for guests has no users. It stays this long after its last guest or viewer, for the next guest. */
const KEEP_FOR_GUESTS_MS = 10 * 60_000;
const SHORTEST_INTERVAL_MS = 100;
const LONGEST_INTERVAL_MS = 60_000;

/** Stops sessions that have been idle too long, and temporary ones that nobody needs. With neither, it has no timer. */
export class IdleSweeper {
  readonly #sessions: Registry;
  readonly #config: { readonly idleTimeoutMs: number };
  /** When each session was found to have no program or job. An entry older than its last use no longer counts. */
  readonly #idleSince = new WeakMap<Session, number>();
  #timer: NodeJS.Timeout | undefined;

  /** `config` is read at each sweep, so later changes count. */
  constructor(sessions: Registry, config: { readonly idleTimeoutMs: number }) {
    this.#sessions = sessions;
    this.#config = config;
  }

  clientLeft(): void {
    if (this.#sessions.all().some(isAbandoned)) this.#sweepAfter(0);
    else this.schedule();
  }

  schedule(anew = false): void {
    if (this.#timer && !anew) return;
    const { idleTimeoutMs } = this.#config;
    const intervals = this.#sessions.all().some(isAbandoned) ? [ABANDONED_INTERVAL_MS] : [];
    if (this.#sessions.all().some(({ guests }) => guests)) intervals.push(LONGEST_INTERVAL_MS);
    if (idleTimeoutMs > 0)
      intervals.push(Math.max(idleTimeoutMs / 10, SHORTEST_INTERVAL_MS), LONGEST_INTERVAL_MS);
    if (intervals.length > 0) this.#sweepAfter(Math.min(...intervals));
  }

  #sweepAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#sweep().finally(() => this.schedule(true)), delayMs).unref();
  }

  #limitMs(session: Session): number {
    const limitMs = isAbandoned(session) ? 0 : this.#config.idleTimeoutMs || Infinity;
    return session.guests ? Math.min(limitMs, KEEP_FOR_GUESTS_MS) : limitMs;
  }

  async #sweep(): Promise<void> {
    const sessions = this.#sessions;
    const candidates = sessions
      .all()
      .filter((session) => this.#limitMs(session) < Infinity && isUnattended(session));
    await Promise.all(candidates.map((session) => this.#look(session)));
    void sessions.retire(candidates.filter((session) => this.#isDue(session)));
  }

  async #look(session: Session): Promise<void> {
    // Looking for jobs reads the process table. Nothing starts without input or output, so once is enough until the
    // next use.
    if ((this.#idleSince.get(session) ?? 0) > lastUse(session)) return;
    const lookedAt = Date.now();
    const { shell } = session.terminal;
    // The way to a far shell is a job too, and would keep a session that nobody needs for ever.
    const countsJobs = !(isAbandoned(session) && shell.isFar);
    if (session.terminal.inspect().foreground !== undefined || (countsJobs && (await shell.hasJobs())))
      return;
    this.#idleSince.set(session, lookedAt);
  }

  #isDue(session: Session): boolean {
    const idleSince = this.#idleSince.get(session) ?? 0;
    return (
      isUnattended(session) &&
      idleSince > lastUse(session) &&
      Date.now() - idleSince >= this.#limitMs(session)
    );
  }
}

function isUnattended({ exit, listed, audience, terminal }: Session): boolean {
  return !exit && listed && audience.size === 0 && !terminal.shell.busy;
}

function lastUse({ terminal, audience }: Session): number {
  return Math.max(terminal.lastActivity, audience.lastLeftAt);
}

function isAbandoned(session: Session): boolean {
  return session.temporary && !session.guests && session.users.size === 0 && !session.exit;
}
