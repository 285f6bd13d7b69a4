import {
  type ILogger,
  type ITerminalAdapter,
  type PoolHealthStatus,
  type Terminal,
  TerminalError,
  TerminalSpawnError,
} from '@termyard/core';
import { invalidArgument, startTimer } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { isAlive } from './is-alive.js';
import { checkDuration, checkPoolLimits, DEFAULT_ACQUIRE_TIMEOUT_MS } from './limits.js';
import { WaitingLine } from './waiting-line.js';

/** Spare terminals start this many at a time, so that a large pool does not slow its first caller. */
const SPARE_STARTS = 4;
/**
 * How long `shutdown` waits for terminals that are still starting. One that takes longer is destroyed when it
 * arrives.
 */
const SHUTDOWN_GRACE_MS = 3000;

interface Slot {
  terminal: Terminal;
  state: 'available' | 'leased' | 'resetting' | 'destroying';
  uses: number;
  destroyed?: Promise<void>;
}

/** Keeps up to `maxSize` terminals warm, and leases each to one caller at a time. */
export class TerminalPool {
  readonly #maxSize: number;
  readonly #recycleAfter: number;
  readonly #adapter: ITerminalAdapter;
  readonly #logger: ILogger | undefined;
  /** A terminal counts against `maxSize` from before it is created until after it is destroyed. */
  readonly #slots = new Map<Terminal, Slot>();
  readonly #starting = new Set<Promise<void>>();
  readonly #resets = new Set<Promise<void>>();
  readonly #line = new WaitingLine<Terminal>();
  /** The last start failed. Until one works, terminals are started only for callers and by maintenance. */
  #failing = false;
  #recycled = 0;
  #shutdown: Promise<void> | undefined;

  /** The caller initializes the adapter, and shuts it down after the pool. */
  constructor(maxSize: number, recycleAfter: number, adapter: ITerminalAdapter, logger?: ILogger) {
    checkPoolLimits(maxSize, recycleAfter);
    this.#maxSize = maxSize;
    this.#recycleAfter = recycleAfter;
    this.#adapter = adapter;
    this.#logger = logger;
  }

  /** Starts to fill the pool, and does not wait for it. */
  initialize(): Promise<void> {
    return this.performMaintenance();
  }

  /** Leases a live terminal. Callers are served in order, and wait 30 s unless told otherwise. */
  async acquire(options: { timeoutMs?: number | undefined } = {}): Promise<Terminal> {
    const { timeoutMs = DEFAULT_ACQUIRE_TIMEOUT_MS } = options;
    checkDuration('timeoutMs', timeoutMs);
    if (this.#shutdown) throw closedError();
    const terminal = this.#line.join(timeoutMs, () => this.#timeoutError(timeoutMs));
    this.#balance();
    return await terminal;
  }

  /** Ends a lease. The terminal is reset in the background, or replaced if it is dead, worn or discarded. */
  async release(terminal: Terminal, options: { discard?: boolean | undefined } = {}): Promise<void> {
    if (this.#shutdown) return this.#shutdown;
    const slot = this.#slots.get(terminal);
    if (slot?.state !== 'leased') throw invalidArgument('This terminal is not on lease from this pool.');

    const worn = slot.uses >= this.#recycleAfter;
    if (worn) this.#recycled++;
    if (worn || options.discard || !isAlive(terminal)) return this.#destroy(slot);

    slot.state = 'resetting';
    if (!(await this.#attempt('release', () => terminal.release?.()))) return this.#destroy(slot);
    if (terminal.reset) track(this.#resets, this.#reset(slot));
    else this.#offer(slot);
  }

  getHealthStatus(): Promise<PoolHealthStatus> {
    const spare = this.#inState('available');
    const available = spare.filter(({ terminal }) => isAlive(terminal)).length;
    return Promise.resolve({
      healthy: !this.#shutdown && !this.#failing && available === spare.length,
      size: this.#slots.size - this.#inState('destroying').length,
      available,
      recycled: this.#recycled,
    });
  }

  /** Destroys spare terminals that have died, and starts the ones that are missing. */
  async performMaintenance(): Promise<void> {
    if (this.#shutdown) throw closedError();
    const dead = this.#inState('available').filter(({ terminal }) => !isAlive(terminal));
    const destroyed = Promise.all(dead.map((slot) => this.#destroy(slot)));
    this.#balance(SPARE_STARTS);
    await destroyed;
  }

  /** Turns away those who wait, and destroys every terminal, leased ones too. */
  shutdown(): Promise<void> {
    return (this.#shutdown ??= Promise.resolve().then(() => this.#drain()));
  }

  async #drain(): Promise<void> {
    while (this.#line.length > 0) this.#line.next()?.reject(closedError());
    for (const slot of [...this.#inState('available'), ...this.#inState('leased')]) void this.#destroy(slot);

    const grace = deferred();
    const cancelTimer = startTimer(SHUTDOWN_GRACE_MS, grace.resolve);
    await Promise.race([grace.promise, Promise.all([...this.#starting, ...this.#resets])]);
    cancelTimer();
    await Promise.all([...this.#slots.values()].map((slot) => this.#destroy(slot)));
  }

  /** Serves those who wait, then starts what is missing. Every change of state ends here. */
  #balance(spareStarts = this.#failing ? 0 : SPARE_STARTS): void {
    if (this.#shutdown) return;
    for (const slot of this.#inState('available')) {
      if (this.#line.length === 0) break;
      if (isAlive(slot.terminal)) {
        slot.state = 'leased';
        slot.uses++;
        this.#line.next()?.resolve(slot.terminal);
      } else void this.#destroy(slot);
    }
    const unserved = this.#line.length - this.#inState('resetting').length;
    const wanted = Math.min(Math.max(unserved, spareStarts), this.#maxSize - this.#slots.size);
    while (this.#starting.size < wanted) this.#start();
  }

  #start(): void {
    const started: Promise<void> = Promise.resolve()
      .then(() => this.#create())
      .then(
        (terminal) => {
          this.#starting.delete(started);
          this.#failing = false;
          const slot: Slot = { terminal, state: 'available', uses: 0 };
          this.#slots.set(terminal, slot);
          this.#offer(slot);
        },
        (error: unknown) => {
          this.#starting.delete(started);
          this.#startFailed(error);
        },
      );
    this.#starting.add(started);
  }

  async #create(): Promise<Terminal> {
    const terminal = await this.#adapter.createTerminal();
    if (isAlive(terminal)) return terminal;
    await this.#attempt('destroy', () => this.#adapter.destroyTerminal(terminal));
    throw new TerminalSpawnError('The adapter made a terminal that is not alive.');
  }

  #startFailed(cause: unknown): void {
    if (this.#shutdown) return;
    const message = `Could not start a terminal: ${messageOf(cause)}`;
    // The first caller gets the error only if the terminals that are starting or resetting cannot serve all who wait.
    if (this.#line.length > this.#starting.size + this.#inState('resetting').length) {
      this.#line
        .next()
        ?.reject(cause instanceof TerminalError ? cause : new TerminalSpawnError(message, { cause }));
    }
    const known = this.#failing;
    this.#failing = true;
    this.#balance();
    if (!known) this.#logger?.warn(message);
  }

  async #reset(slot: Slot): Promise<void> {
    const clean = !this.#shutdown && (await this.#attempt('reset', () => slot.terminal.reset?.()));
    if (clean) this.#offer(slot);
    else await this.#destroy(slot);
  }

  #offer(slot: Slot): void {
    if (this.#shutdown) return void this.#destroy(slot);
    slot.state = 'available';
    this.#balance();
  }

  #destroy(slot: Slot): Promise<void> {
    slot.state = 'destroying';
    return (slot.destroyed ??= this.#attempt('destroy', () =>
      this.#adapter.destroyTerminal(slot.terminal),
    ).then(() => {
      this.#slots.delete(slot.terminal);
      this.#balance();
    }));
  }

  async #attempt(verb: string, action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      this.#logger?.warn(`Could not ${verb} a terminal: ${messageOf(error)}`);
      return false;
    }
  }

  #inState(state: Slot['state']): Slot[] {
    return [...this.#slots.values()].filter((slot) => slot.state === state);
  }

  #timeoutError(timeoutMs: number): TerminalError {
    const leased = this.#inState('leased').length;
    const remedy =
      leased < this.#maxSize ? 'The rest are slow to start.' : 'End a session, or raise poolSize.';
    return new TerminalError(
      `No terminal became free in ${timeoutMs} ms: poolSize is ${this.#maxSize}, with ${leased} in use. ${remedy}`,
      { code: 'TERMINAL_POOL_TIMEOUT', details: { poolSize: this.#maxSize, timeoutMs } },
    );
  }
}

function closedError(): TerminalError {
  return new TerminalError('The pool has been shut down.', { code: 'TERMINAL_CLOSED' });
}

function track(tasks: Set<Promise<void>>, task: Promise<void>): void {
  tasks.add(task);
  void task.finally(() => tasks.delete(task));
}
