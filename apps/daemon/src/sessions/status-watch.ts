import type { SessionInfo } from '@termyard/sessiond-protocol';

/** The wait before the first check. A command that is over sooner is never reported as running. */
const FIRST_CHECK_MS = 50;
/**
 * Nothing tells us when a program starts or begins to wait, and it may do so a moment after its last output. So checks
 * go on at doubling intervals: up to the first of these in an idle session, and for ever at the second in a busy one.
 */
const LAST_CHECK_WHEN_IDLE_MS = 400;
const LONGEST_INTERVAL_MS = 3200;
/** A check reads /proc, which would delay an echo. It waits for a pause in the traffic, but no longer than this. */
const BUSY_INTERVAL_MS = 1000;

interface Trigger {
  add(listener: () => void): unknown;
}

interface StatusSource {
  describe(): SessionInfo;
  lastActivity(): number;
  /** Events that followers must hear of before anything else happens. */
  atOnce: Trigger[];
  /** Events that come in bursts, or whose effect takes a moment to show. */
  soon: Trigger[];
}

export interface StatusFollower {
  /** While this is false for every follower, the session is not checked at all. */
  isInterested(): boolean;
  changed?(info: SessionInfo): void;
  /** After every check, for a follower of what the description leaves out. */
  checked?(): void;
}

/** Turns a session's events into changes of its description. An idle or unfollowed session has no timer. */
export class StatusWatch {
  readonly #source: StatusSource;
  readonly #followers: StatusFollower[] = [];
  #lastReported = '';
  #timer: NodeJS.Timeout | undefined;
  #intervalMs = 0;
  #checkedAt = 0;

  constructor(source: StatusSource) {
    this.#source = source;
    for (const trigger of source.atOnce) trigger.add(() => this.#check());
    for (const trigger of source.soon) trigger.add(() => this.wake());
  }

  follow(follower: StatusFollower): void {
    this.#followers.push(follower);
  }

  /** Starts the checks again. The session's own events do this; a follower does it when it becomes interested. */
  wake(): void {
    if (this.#intervalMs !== FIRST_CHECK_MS) this.#checkAfter(FIRST_CHECK_MS);
  }

  /** Reports the description if it has changed. Returns whether another check is worthwhile. */
  #check(): boolean {
    const followers = this.#followers.filter((follower) => follower.isInterested());
    if (followers.length === 0) {
      this.#lastReported = '';
      return false;
    }
    const info = this.#source.describe();
    const summary = JSON.stringify({ ...info, lastActivity: 0 });
    const hasChanged = summary !== this.#lastReported;
    this.#lastReported = summary;
    if (hasChanged) for (const follower of followers) follower.changed?.(info);
    for (const follower of followers) follower.checked?.();
    return (
      info.state === 'running' ||
      info.state === 'waiting-for-input' ||
      this.#intervalMs < LAST_CHECK_WHEN_IDLE_MS
    );
  }

  #checkAfter(intervalMs: number): void {
    clearTimeout(this.#timer);
    this.#intervalMs = intervalMs;
    this.#timer = setTimeout(() => {
      const now = Date.now();
      const hasTraffic = now - this.#source.lastActivity() < FIRST_CHECK_MS / 2;
      if (hasTraffic && Math.abs(now - this.#checkedAt) < BUSY_INTERVAL_MS) {
        this.#checkAfter(FIRST_CHECK_MS);
        return;
      }
      this.#checkedAt = now;
      if (this.#check()) this.#checkAfter(Math.min(intervalMs * 2, LONGEST_INTERVAL_MS));
      else this.#intervalMs = 0;
    }, intervalMs).unref();
  }
}
