import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import { closedByClient, type Connection } from '../connection.js';

/** As long as the daemon keeps the leases of a client that has vanished. */
const RESUME_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 25;
/** Quick while work is waiting, and slower when the link only looks out for a daemon. */
const SLOWEST_RETRY_MS = { resuming: 500, offline: 2000 };
/** The daemon's own limit on a connection's unanswered requests. */
const MAX_WAITING = 16_384;

/**
 * ```
 * offline  → online     `connect`, or `watch` has found a daemon
 * online   → resuming   the connection was cut; work waits for the next
 * online   → offline    the daemon said that it is closing, or the link may not resume
 * resuming → online     a daemon has answered; the work goes on
 * resuming → offline    the time is up, or the daemon is gone for good; the work fails
 * any      → closed     `leave`
 * ```
 */
type State =
  | { status: 'online'; connection: Connection }
  | { status: 'resuming'; reason: TerminalError; waiting: Waiter[]; cancelTimer: () => void }
  | { status: 'offline' | 'closed'; reason: TerminalError };

export type LinkStatus = State['status'];

interface Waiter {
  use: (connection: Connection) => void;
  fail: (error: TerminalError) => void;
}

export interface ConnectionsOwner {
  resumeWithinMs: number | undefined;
  /** Gives a connection that is ready for use. */
  open(autoStart: boolean): Promise<Connection>;
  /** Ends a connection that is no longer wanted. */
  dispose(connection: Connection): Promise<void>;
  mayResume(reason: TerminalError): boolean;
  /** Whether an attempt that failed like this shows that waiting is of no use. */
  isHopeless(error: unknown): boolean;
  statusChanged(status: LinkStatus): void;
}

/** Keeps a link connected: one connection at a time, and the work that waits between two. */
export class Connections {
  readonly #owner: ConnectionsOwner;
  readonly #closed = deferred<TerminalError>();
  #state: State = {
    status: 'offline',
    reason: new TerminalError('The link is not connected.', { code: 'TERMINAL_DISCONNECTED' }),
  };
  #attempt: Promise<void> | undefined;
  #attemptStarts = false;
  #watching = false;
  #retryMs = FIRST_RETRY_MS;
  #cancelRetry = (): void => undefined;

  constructor(owner: ConnectionsOwner) {
    this.#owner = owner;
  }

  get status(): LinkStatus {
    return this.#state.status;
  }

  get isOpen(): boolean {
    return this.#state.status === 'online';
  }

  get closed(): Promise<TerminalError> {
    return this.#closed.promise;
  }

  withConnection(use: Waiter['use'], fail: Waiter['fail']): void {
    const state = this.#state;
    if (state.status === 'online') use(state.connection);
    else if (state.status !== 'resuming') fail(state.reason);
    else if (state.waiting.length < MAX_WAITING) state.waiting.push({ use, fail });
    else {
      const message = `${MAX_WAITING} requests are waiting for the daemon to come back, which is the limit.`;
      fail(new TerminalError(message, { code: 'TERMINAL_LIMIT' }));
    }
  }

  /** Resolves once the status is not `resuming`. */
  async settled(): Promise<void> {
    await new Promise((resolve) => this.withConnection(resolve, resolve));
  }

  async connect(autoStart: boolean): Promise<void> {
    await this.settled();
    // An attempt that starts no daemon may fail where this call would not.
    while (autoStart && this.status === 'offline' && this.#attempt && !this.#attemptStarts)
      await this.#attempt.catch(() => undefined);
    if (this.#state.status === 'offline') await this.#try(autoStart);
    if (this.#state.status === 'closed') throw this.#state.reason;
  }

  watch(): void {
    this.#watching = true;
    this.#retryMs = FIRST_RETRY_MS;
    this.#retry();
  }

  async leave(): Promise<void> {
    const state = this.#state;
    if (state.status === 'closed') return;
    const reason = closedByClient();
    this.#enter({ status: 'closed', reason });
    this.#closed.resolve(reason);
    if (state.status === 'online') await this.#owner.dispose(state.connection);
  }

  #try(autoStart: boolean): Promise<void> {
    if (this.#attempt) return this.#attempt;
    this.#attemptStarts = autoStart;
    return (this.#attempt = this.#owner.open(autoStart).then(
      (connection) => {
        this.#attempt = undefined;
        return this.#state.status === 'closed' ? this.#owner.dispose(connection) : this.#use(connection);
      },
      (error: unknown) => {
        this.#attempt = undefined;
        if (this.#state.status === 'resuming' && this.#owner.isHopeless(error)) this.#giveUp();
        this.#retryLater();
        throw error;
      },
    ));
  }

  #use(connection: Connection): void {
    connection.withConnection(
      () => {
        connection.closing.add(({ reason, wasCut }) => this.#lose(reason, wasCut));
        this.#enter({ status: 'online', connection });
      },
      (error) => {
        this.#retryLater();
        throw error;
      },
    );
  }

  #lose(reason: TerminalError, wasCut: boolean): void {
    if (this.#state.status === 'closed') return;
    if (wasCut && this.#owner.mayResume(reason)) {
      const cancelTimer = startTimer(this.#owner.resumeWithinMs ?? RESUME_WITHIN_MS, () => this.#giveUp());
      this.#enter({ status: 'resuming', reason, waiting: [], cancelTimer });
    } else {
      this.#enter({ status: 'offline', reason });
    }
    this.#retryMs = FIRST_RETRY_MS;
    this.#retryLater();
  }

  #giveUp(): void {
    if (this.#state.status !== 'resuming') return;
    this.#enter({ status: 'offline', reason: this.#state.reason });
    this.#retryLater();
  }

  #enter(next: State): void {
    const previous = this.#state;
    this.#state = next;
    this.#cancelRetry();
    if (previous.status === 'resuming') {
      previous.cancelTimer();
      for (const { use, fail } of previous.waiting) this.withConnection(use, fail);
    }
    this.#owner.statusChanged(next.status);
  }

  #retryLater(): void {
    const { status } = this.#state;
    this.#cancelRetry();
    if (status !== 'resuming' && (status !== 'offline' || !this.#watching)) return;
    this.#cancelRetry = startTimer(this.#retryMs, () => this.#retry());
    this.#retryMs = Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS[status]);
  }

  #retry(): void {
    const { status } = this.#state;
    // A failure has planned the next attempt already.
    if (status === 'resuming' || status === 'offline') this.#try(false).catch(() => undefined);
  }
}
