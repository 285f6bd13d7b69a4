import type { Daemon } from '../daemon.js';
import type { Session } from './session.js';

/** How often abandoned temporary sessions are looked at, while something still runs in them. */
const ABANDONED_INTERVAL_MS = 2000;
const SHORTEST_INTERVAL_MS = 100;
const LONGEST_INTERVAL_MS = 60_000;

/** Stops sessions that have been idle too long, and temporary ones that nobody needs. With neither, it has no timer. */
export class Reaper {
  readonly #daemon: Daemon;
  /** When each session was last seen with a viewer, a program or a job. */
  readonly #lastInUse = new WeakMap<Session, number>();
  #timer: NodeJS.Timeout | undefined;

  constructor(daemon: Daemon) {
    this.#daemon = daemon;
  }

  clientLeft(): void {
    if (this.#daemon.sessions.all().some(isAbandoned)) this.#sweepAfter(0);
  }

  schedule(anew = false): void {
    if (this.#timer && !anew) return;
    const { idleTimeoutMs } = this.#daemon.config;
    const intervals = this.#daemon.sessions.all().some(isAbandoned) ? [ABANDONED_INTERVAL_MS] : [];
    if (idleTimeoutMs > 0)
      intervals.push(Math.max(idleTimeoutMs / 10, SHORTEST_INTERVAL_MS), LONGEST_INTERVAL_MS);
    if (intervals.length > 0) this.#sweepAfter(Math.min(...intervals));
  }

  #sweepAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#sweep().finally(() => this.schedule(true)), delayMs).unref();
  }

  async #sweep(): Promise<void> {
    for (const session of this.#daemon.sessions.all()) {
      if (!this.#isDue(session)) continue;
      if (await session.shell.hasJobs()) this.#lastInUse.set(session, Date.now());
      else if (this.#isDue(session)) void this.#daemon.sessions.stop(session, { keepState: true });
    }
  }

  #isDue(session: Session): boolean {
    const { idleTimeoutMs } = this.#daemon.config;
    if (session.exit || !session.listed || (idleTimeoutMs === 0 && !isAbandoned(session))) return false;
    const { audience, shell, status } = session;
    if (audience.size > 0 || shell.busy) return false;
    const quietSince = Math.max(status.lastActivity, audience.lastLeftAt, this.#lastInUse.get(session) ?? 0);
    if (!isAbandoned(session) && Date.now() - quietSince < idleTimeoutMs) return false;
    return status.inspect().foreground === undefined;
  }
}

function isAbandoned(session: Session): boolean {
  return session.temporary && session.users.size === 0 && !session.exit;
}
