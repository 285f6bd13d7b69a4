import { spawn } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import path from 'node:path';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { messageOf } from '@termyard/core/internal';
import type { DaemonPaths } from '@termyard/config/paths';
import { openSocket } from '@termyard/sessiond-client/internal';
import { KeeperConnection, KeeperLost } from './connection.js';
import { KEEPER_PROTOCOL_VERSION, LINK_FD, PTY_PREFIX, SUCCESSOR_VARIABLE, waitingPath } from './protocol.js';
import type { Calls, ChildExit, Params, Result } from './protocol.js';

const KEEPER_FILE = path.join(import.meta.dirname, 'keeper.mjs');
const RETRY_MS = 5000;

export interface KeeperSettings {
  /** Runs this daemon again. */
  command: readonly string[] | undefined;
  paths: DaemonPaths;
  warn(message: string): void;
}

export interface Inherited {
  descriptors: number[];
  isChild: boolean;
  exit?: ChildExit | undefined;
}

/** Hears of a program's end, or with no exit that its parent has died and nobody will tell. */
type ExitListener = (exit: ChildExit | undefined) => void;

/** The daemon's keeper, whichever process that is by now. A keeper that dies is replaced, and given all that it held. */
export class KeeperLink {
  /** How many daemons before this one died within moments of starting. */
  quickDeaths = 0;
  readonly #settings: KeeperSettings;
  /** The descriptors are their owners' to close, after `release`. */
  readonly #held = new Map<string, readonly number[]>();
  readonly #children = new Map<string, ExitListener>();
  /** What an earlier daemon left, and this one has not yet claimed. */
  readonly #inherited = new Map<string, Inherited>();
  #keeper: { connection: KeeperConnection; pid: number } | undefined;
  #problem: string | undefined;
  #failedUpgrade: string | undefined;
  #isPossible = true;
  #phase: 'starting' | 'ready' | 'stopping' = 'starting';

  /** In a daemon that a keeper has started, this borrows all that the keeper holds. */
  constructor(settings: KeeperSettings) {
    this.#settings = settings;
    if (!settings.command || !process.env[SUCCESSOR_VARIABLE]) return;
    Reflect.deleteProperty(process.env, SUCCESSOR_VARIABLE);
    this.#inherit(new Socket({ fd: LINK_FD }));
  }

  get pid(): number | undefined {
    return this.#keeper?.pid;
  }

  get command(): readonly string[] | undefined {
    return this.#settings.command;
  }

  /** Whether there is a keeper, or may be one again soon. */
  get isPossible(): boolean {
    return this.#isPossible;
  }

  /** Why there is no keeper. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** Finds the keeper that waits for a daemon, or else starts one. Only the daemon that has the socket may. */
  async connect(): Promise<void> {
    if (this.#keeper) return;
    this.#problem = whyUnsupported(this.#settings);
    this.#isPossible = this.#problem === undefined;
    if (!this.#isPossible) return;
    const waitingAt = waitingPath(this.#settings.paths.socket);
    const waiting = waitingAt === undefined ? undefined : await openSocket(waitingAt).catch(() => undefined);
    if (waiting) this.#inherit(waiting.resume());
    if (this.pid === undefined) this.#startKeeper();
  }

  inheritedKeys(prefix: string): string[] {
    return [...this.#inherited.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Makes something that an earlier daemon left the caller's own, as if the caller had passed it to `hold`. */
  claim(key: string): Inherited | undefined {
    const inherited = this.#inherited.get(key);
    this.#inherited.delete(key);
    if (inherited) this.#held.set(key, inherited.descriptors);
    return inherited;
  }

  /** Lets go of what has not been claimed. From now on, this daemon's death is answered with a successor. */
  ready(): void {
    for (const [key, { descriptors }] of this.#inherited) {
      this.release(key);
      for (const fd of descriptors) closeSync(fd);
    }
    this.#inherited.clear();
    this.#phase = 'ready';
    if (this.#failedUpgrade)
      this.#settings.warn(
        `${this.#failedUpgrade}, so the earlier one was started again. See ${this.#settings.paths.logFile}.`,
      );
    this.#use((connection) => this.#sayReady(connection));
  }

  /** Throws if the keeper is out of descriptors. */
  hold(key: string, descriptors: readonly number[]): void {
    this.#use((connection) => connection.hold(key, descriptors));
    this.#held.set(key, descriptors);
  }

  release(key: string): void {
    this.#held.delete(key);
    this.#children.delete(key);
    this.call('release', { key });
  }

  /** Starts a program on a PTY that is then held. Undefined if there is no keeper. */
  spawn(params: Params<'spawn'>): (Result<'spawn'> & { descriptors: number[] }) | undefined {
    const started = this.call('spawn', params);
    if (!started) return undefined;
    const key = `${PTY_PREFIX}${started.pid}`;
    this.#held.set(key, started.descriptors);
    if (started.descriptors.length === 2) return started;
    // With its terminal closed, the program gets SIGHUP.
    this.release(key);
    for (const fd of started.descriptors) closeSync(fd);
    throw Object.assign(new Error('EMFILE: too many open files'), { code: 'EMFILE' });
  }

  /** Call in the same turn as `spawn` or `claim`. */
  watch(key: string, onExit: ExitListener): void {
    this.#children.set(key, onExit);
  }

  /** Undefined if there is no keeper. */
  call<Name extends keyof Calls>(
    name: Name,
    params: Params<Name>,
  ): (Result<Name> & { descriptors: number[] }) | undefined {
    return this.#use((connection) => connection.call(name, params));
  }

  /** From now on neither process is replaced. */
  beginStopping(): void {
    this.#phase = 'stopping';
    this.call('stop', {});
  }

  /** Resolves when the keeper has ended. */
  async close(): Promise<void> {
    this.#phase = 'stopping';
    this.#keeper?.connection.end();
    await this.#keeper?.connection.closed;
  }

  /** If the keeper turns out to be gone, the work is done again with its replacement. */
  #use<Done>(work: (connection: KeeperConnection) => Done): Done | undefined {
    for (let tries = 0; tries < 2 && this.#keeper; tries++) {
      try {
        return work(this.#keeper.connection);
      } catch (error) {
        if (!(error instanceof KeeperLost)) throw error;
        this.#replace(error);
      }
    }
    return undefined;
  }

  #inherit(socket: Socket): void {
    try {
      const { connection, keys } = this.#greet(socket);
      for (const key of keys) {
        const { count, ...inherited } = connection.call('borrow', { key });
        if (inherited.descriptors.length < count) throw new Error('EMFILE: too many open files');
        this.#inherited.set(key, inherited);
      }
    } catch (error) {
      if (!(error instanceof KeeperLost)) throw error;
      this.#drop(error);
    }
  }

  #greet(socket: Socket): { connection: KeeperConnection; keys: string[] } {
    const connection = new KeeperConnection(socket, (key, exit) => this.#exited(key, exit));
    const { version, pid, keys, quickDeaths, failedUpgrade } = connection.call('hello', {});
    if (version > KEEPER_PROTOCOL_VERSION) {
      throw new Error(
        `The keeper (pid ${pid}) is from a newer Termyard. Use that version, or kill the keeper to end its sessions`,
      );
    }
    this.#keeper = { connection, pid };
    this.quickDeaths = quickDeaths;
    this.#failedUpgrade = failedUpgrade;
    void connection.closed.then(() => {
      if (this.#keeper?.connection === connection) this.#replace(new KeeperLost('it has ended'));
    });
    return { connection, keys };
  }

  #exited(key: string, exit: ChildExit): void {
    const [listener, inherited] = [this.#children.get(key), this.#inherited.get(key)];
    this.#children.delete(key);
    if (inherited) inherited.exit = exit;
    listener?.(exit);
  }

  #replace(error: KeeperLost): void {
    const { pid } = this;
    this.#drop(error);
    if (this.#phase === 'stopping') return;
    this.#settings.warn(
      `The keeper (pid ${String(pid)}) is being replaced: ${error.message}. Sessions go on, but the exit codes of ` +
        'the shells and programs that it started will not be known.',
    );
    this.#startKeeper();
  }

  #drop(error: KeeperLost): void {
    const keeper = this.#keeper;
    this.#keeper = undefined;
    // One that is only stuck would start a second daemon when it found its socket closed.
    if (keeper && error.isStuck) process.kill(keeper.pid, 'SIGKILL');
    keeper?.connection.destroy();
    for (const inherited of this.#inherited.values()) inherited.isChild = false;
    const orphans = [...this.#children.values()];
    this.#children.clear();
    for (const listener of orphans) listener(undefined);
  }

  #startKeeper(): void {
    if (this.#phase === 'stopping') return;
    let child: ReturnType<typeof spawnKeeper> | undefined;
    try {
      child = spawnKeeper(this.#settings.paths);
      const { connection } = this.#greet(child.stdio[LINK_FD] as Socket);
      for (const [key, { descriptors }] of this.#inherited) connection.hold(key, descriptors);
      for (const [key, descriptors] of this.#held) connection.hold(key, descriptors);
      if (this.#phase === 'ready') this.#sayReady(connection);
      this.#problem = undefined;
    } catch (error) {
      child?.kill('SIGKILL');
      this.#keeper = undefined;
      this.#problem = `it could not be started: ${messageOf(error)}`;
      this.#settings.warn(
        `Sessions would end with the daemon, because there is no keeper: ${this.#problem}.`,
      );
      setTimeout(() => this.#startKeeper(), RETRY_MS).unref();
    }
  }

  #sayReady(connection: KeeperConnection): void {
    const { command = [], paths } = this.#settings;
    connection.call('ready', { command, socket: paths.socket });
  }
}

function whyUnsupported({ command }: KeeperSettings): string | undefined {
  if (!command) return 'the program that runs this daemon has not said how to run it again';
  if (process.platform !== 'linux') return 'it runs only on Linux';
  if (!existsSync(KEEPER_FILE)) return `${KEEPER_FILE} is missing`;
  try {
    requireLibc();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function spawnKeeper({ home, socket, logFile }: DaemonPaths): ReturnType<typeof spawn> {
  let log: number | undefined;
  try {
    log = openSync(logFile, 'a', 0o600);
  } catch {
    // A full disk is no reason to go without a keeper.
  }
  try {
    // In a session of its own, so that a Ctrl-C meant for a daemon in the foreground reaches the daemon alone.
    const child = spawn(process.execPath, [KEEPER_FILE], {
      cwd: '/',
      detached: true,
      // Successors get this environment, in another directory.
      env: { ...process.env, TERMYARD_HOME: home, WORKSET_SESSIOND_SOCKET: socket, NODE_OPTIONS: undefined },
      stdio: ['ignore', log ?? 'ignore', log ?? 'ignore', 'pipe'],
    }).on('error', () => undefined);
    if (child.pid === undefined) throw new Error('the system refused to start it');
    return child;
  } finally {
    if (log !== undefined) closeSync(log);
  }
}
