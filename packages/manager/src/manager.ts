/// <reference lib="esnext.disposable" preserve="true" />
import { EventEmitter } from 'node:events';
import {
  type AgentProfile,
  type Command,
  type CommandOptions,
  type CommandResult,
  type EnterOptions,
  type IEventBus,
  type ILogger,
  type RunningCommand,
  TerminalError,
  type TerminalEvents,
  TerminalSpawnError,
} from '@termyard/core';
import { Listeners } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import type { TerminalPool } from '@termyard/pool';
import { type ManagerSettings, managerSettings, type TerminalManagerConfig } from './config.js';
import { type Runtime, startRuntime } from './runtime.js';
import { checkProfile } from './session/profile.js';
import { type AgentSession, TerminalSession } from './session/session.js';

export interface HealthStatus {
  healthy: boolean;
  error?: string;
  metrics: {
    activeSessions: number;
    healthySessions: number;
    poolSize: number;
    availableTerminals: number;
    recycledTerminals: number;
  };
}

interface Lease {
  session: TerminalSession;
  pool: TerminalPool;
  /** Set once its set-up is done and `terminal:created` has been emitted. Until then it is not listed. */
  announced: boolean;
  ended?: Promise<void>;
}

const CLOSED_MESSAGE = 'The terminal manager has been shut down.';
const NO_POOL = { healthy: true, size: 0, available: 0, recycled: 0 };

/** Gives each agent a session in a pooled shell, and runs its commands there. */
export class TerminalManager extends EventEmitter<{
  [Name in keyof TerminalEvents]: [TerminalEvents[Name]];
}> {
  readonly #settings: ManagerSettings;
  readonly #eventBus: IEventBus | undefined;
  readonly #logger: ILogger | undefined;
  readonly #leases = new Map<string, Lease>();
  #runtime: Promise<Runtime> | undefined;
  #shutdown: Promise<void> | undefined;

  constructor(config: TerminalManagerConfig = {}, eventBus?: IEventBus, logger?: ILogger) {
    super();
    this.#settings = managerSettings(config);
    this.#eventBus = eventBus;
    this.#logger = logger;
  }

  /** Starts to warm the pool. The first spawn does this too. */
  async initialize(): Promise<void> {
    await this.#start();
  }

  /** Resolves to the id of a new session, once its init commands have run. */
  async spawnTerminal(profile: AgentProfile): Promise<string> {
    checkProfile(profile);
    const { pool } = await this.#start();
    this.#checkOpen();
    const terminal = await pool.acquire({ timeoutMs: this.#settings.acquireTimeout });
    this.#checkOpen();
    const session = new TerminalSession(terminal, profile, this.#settings, this.#logger);
    const lease: Lease = { session, pool, announced: false };
    this.#leases.set(session.id, lease);
    try {
      await terminal.lease?.(profile);
      await session.initialize();
      this.#checkOpen();
    } catch (cause) {
      await this.#end(lease);
      this.#checkOpen();
      if (cause instanceof TerminalSpawnError) throw cause;
      throw new TerminalSpawnError(
        `The session of agent ${profile.id} could not start. ${messageOf(cause)}`,
        { cause },
      );
    }
    lease.announced = true;
    this.#publish('terminal:created', identify(session));
    return session.id;
  }

  /** Resolves to stdout less one final newline. Rejects with a `TerminalCommandError` on failure or timeout. */
  async executeCommand(sessionId: string, command: Command, options?: CommandOptions): Promise<string> {
    return await this.#find(sessionId).session.executeCommand(command, options);
  }

  /** Failure and timeout are part of the result. */
  async runCommand(sessionId: string, command: Command, options?: CommandOptions): Promise<CommandResult> {
    return await this.#find(sessionId).session.runCommand(command, options);
  }

  /** For interactive or long work: stdin stays on the terminal, and there is no time limit unless given one. */
  async startCommand(sessionId: string, command: Command, options?: CommandOptions): Promise<RunningCommand> {
    return await this.#find(sessionId).session.startCommand(command, options);
  }

  /**
   * Runs later commands in the shell that `command` leads to, such as `ssh box`, until `exit`. With no command, it enters
   * the shell that the running command has led to. Rejects if there is none.
   */
  async enterShell(sessionId: string, command?: Command, options?: EnterOptions): Promise<CommandResult> {
    return await this.#find(sessionId).session.enterShell(command, options);
  }

  /** Gives `callback` what a person would see, with its escapes. Resolves to the function that stops this. */
  streamOutput(sessionId: string, callback: (text: string) => unknown): Promise<() => void> {
    return new Promise((resolve) => resolve(this.#find(sessionId).session.streamOutput(callback)));
  }

  /** Cancels the session's commands, runs its cleanup commands, ends its processes and frees its terminal. */
  async terminateTerminal(sessionId: string): Promise<void> {
    await this.#end(this.#find(sessionId));
  }

  getSession(sessionId: string): TerminalSession | undefined {
    return this.#leases.get(sessionId)?.session;
  }

  getActiveSessions(): AgentSession[] {
    return this.#announced().map(
      ({ session: { id, profile, terminal, startTime, status, lastActivity } }) => ({
        id,
        agentId: profile.id,
        terminalId: terminal.id,
        startTime,
        status,
        lastActivity,
      }),
    );
  }

  async getHealthStatus(): Promise<HealthStatus> {
    const pool = (await (await this.#started())?.pool.getHealthStatus()) ?? NO_POOL;
    const sessions = this.#announced().filter(({ ended }) => !ended);
    const unhealthy = sessions.map(({ session }) => session).filter((session) => !session.isHealthy());
    const metrics = {
      activeSessions: sessions.length,
      healthySessions: sessions.length - unhealthy.length,
      poolSize: pool.size,
      availableTerminals: pool.available,
      recycledTerminals: pool.recycled,
    };
    const unwell = (error: string): HealthStatus => ({ healthy: false, error, metrics });
    if (this.#shutdown) return unwell(CLOSED_MESSAGE);
    if (unhealthy.length > 0)
      return unwell(`Unhealthy sessions: ${unhealthy.map(({ id }) => id).join(', ')}.`);
    return pool.healthy
      ? { healthy: true, metrics }
      : unwell('A spare terminal has died or would not start.');
  }

  /** Removes unhealthy sessions and tends the pool. It also runs every `healthCheckInterval`. */
  async performMaintenance(): Promise<void> {
    this.#checkOpen();
    const dead = this.#announced().filter(({ session, ended }) => !ended && !session.isHealthy());
    await Promise.all(dead.map((lease) => this.#end(lease)));
    const runtime = await this.#started();
    if (this.#shutdown) return;
    await runtime?.pool.performMaintenance();
    const poolStatus = (await runtime?.pool.getHealthStatus()) ?? { ...NO_POOL };
    this.#publish('terminal:maintenance', {
      deadSessions: dead.length,
      activeSessions: this.#announced().length,
      poolStatus,
    });
  }

  /** Terminates every session, then ends every terminal. It is safe to repeat. */
  shutdown(): Promise<void> {
    return (this.#shutdown ??= this.#started().then(async (runtime) => {
      await Promise.all([...this.#leases.values()].map((lease) => this.#end(lease)));
      await runtime?.stop();
    }));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown();
  }

  #start(): Promise<Runtime> {
    this.#checkOpen();
    const maintain = (): void => {
      if (!this.#shutdown)
        this.performMaintenance().catch((error: unknown) => this.#warn('Maintenance', error));
    };
    return (this.#runtime ??= startRuntime(this.#settings, maintain, this.#logger).catch((error: unknown) => {
      this.#runtime = undefined;
      throw error;
    }));
  }

  async #started(): Promise<Runtime | undefined> {
    return await this.#runtime?.catch(() => undefined);
  }

  #end(lease: Lease): Promise<void> {
    const { session, pool } = lease;
    return (lease.ended ??= session.cleanup().then(async (reusable) => {
      // Releasing resets the terminal, which starts a new shell. At shutdown that would only be destroyed again.
      if (!this.#shutdown) await pool.release(session.terminal, { discard: !reusable });
      this.#leases.delete(session.id);
      if (lease.announced) this.#publish('terminal:closed', identify(session));
    }));
  }

  #announced(): Lease[] {
    return [...this.#leases.values()].filter(({ announced }) => announced);
  }

  #find(sessionId: string): Lease {
    this.#checkOpen();
    const lease = this.#leases.get(sessionId);
    if (lease) return lease;
    throw new TerminalError(
      `There is no session ${sessionId}. Use an id from spawnTerminal that has not been terminated.`,
      {
        code: 'TERMINAL_NOT_FOUND',
        details: { sessionId },
      },
    );
  }

  #checkOpen(): void {
    if (this.#shutdown) throw new TerminalError(CLOSED_MESSAGE, { code: 'TERMINAL_CLOSED' });
  }

  /** Calls the listeners one by one, because `emit` stops at the first that throws. */
  #publish<Name extends keyof TerminalEvents>(name: Name, data: TerminalEvents[Name]): void {
    const listeners = new Listeners((error) => this.#warn(`A listener to ${name}`, error));
    for (const listener of (this as EventEmitter).rawListeners(name))
      listeners.add(() => Reflect.apply(listener, this, [data]));
    listeners.add(() => this.#eventBus?.emit(name, data));
    listeners.emit();
  }

  #warn(what: string, error: unknown): void {
    this.#logger?.warn(`${what} failed: ${messageOf(error)}`);
  }
}

function identify({ id, profile, terminal }: TerminalSession): TerminalEvents['terminal:created'] {
  return { sessionId: id, agentId: profile.id, terminalId: terminal.id };
}
