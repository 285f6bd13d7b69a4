import { once } from 'node:events';
import { closeSync, fstatSync, mkdirSync, openSync, rmSync, statSync, watch } from 'node:fs';
import type { FSWatcher, Stats } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { DaemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { openSocket } from '@termyard/sessiond-client/internal';
import { lock } from 'proper-lockfile';
import { descriptorOf } from '../descriptor-of.js';
import type { KeeperLink } from '../keeper/link.js';
import { LISTENER_KEY } from '../keeper/protocol.js';

/** The lock is held for milliseconds. One this old was left by a daemon that was killed as it started. */
const STALE_LOCK_MS = 10_000;
const LOCK_RETRY_MS = 50;
/** For what watching the folder does not show, and for trying again. */
const CHECK_MS = 1000;
/** Lets an `rm -r` of the folder finish, and is still far less than a client needs to start a second daemon. */
const AFTER_CHANGE_MS = 20;
/** Linux's flag for a descriptor that only stands for a file. It is the one way to open a socket's. */
const O_PATH = 0o10000000;

interface ListenerSettings {
  paths: DaemonPaths;
  keeper: KeeperLink;
  onConnection: (socket: Socket) => void;
  warn: (message: string) => void;
}

/** The daemon's socket. If its path is deleted, the daemon listens there again. */
export class Listener {
  readonly #settings: ListenerSettings;
  #server: Server | undefined;
  /** The file that leads to our server. The keeper holds its `fd`, by which a successor knows it from another's. */
  #file: { stats: Stats; fd: number | undefined } | undefined;
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;
  #recovery: Promise<void> | undefined;
  #lastProblem: string | undefined;
  #isClosed = false;

  constructor(settings: ListenerSettings) {
    this.#settings = settings;
  }

  /** Listens on the socket that the keeper has held, or else takes the path. */
  async open(): Promise<void> {
    const [fd, fileFd] = this.#settings.keeper.claim(LISTENER_KEY)?.descriptors ?? [];
    if (fd === undefined) return this.#bind(() => undefined);
    await once(this.#newServer().listen({ fd }), 'listening');
    if (fileFd !== undefined) this.#file = { stats: fstatSync(fileFd), fd: fileFd };
  }

  /** Call once there is a keeper, if there is to be one. */
  keep(): void {
    this.#lendToKeeper();
    this.#watch();
    this.#checkIn(0);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#recovery;
    clearTimeout(this.#timer);
    this.#watcher?.close();
    // Closing removes the path, which by now may be another daemon's.
    if (!this.#hasPath()) return void this.#server?.unref();
    try {
      // Node removes only a path that it bound itself.
      rmSync(this.#settings.paths.socket, { force: true });
    } catch {
      // The folder has become read-only. The next daemon will find the socket stale.
    }
    this.#forgetServer();
  }

  #hasPath(): boolean {
    try {
      const { dev, ino } = statSync(this.#settings.paths.socket);
      return dev === this.#file?.stats.dev && ino === this.#file.stats.ino;
    } catch {
      return false;
    }
  }

  #checkIn(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#isClosed || this.#recovery) return;
    this.#timer = setTimeout(() => {
      if (this.#hasPath()) return this.#checkIn(CHECK_MS);
      this.#recovery = this.#recover().finally(() => {
        this.#recovery = undefined;
        this.#checkIn(CHECK_MS);
      });
    }, ms).unref();
  }

  #watch(): void {
    const { socket } = this.#settings.paths;
    this.#watcher?.close();
    try {
      this.#watcher = watch(path.dirname(socket), { persistent: false }, (_, name) => {
        if (name === path.basename(socket)) this.#checkIn(AFTER_CHANGE_MS);
      }).on('error', () => undefined);
    } catch {
      // The system limits watchers. The timer finds out a little later.
    }
  }

  async #recover(): Promise<void> {
    const { paths, warn } = this.#settings;
    try {
      await this.#bind(() => this.#lendToKeeper());
      this.#watch();
      this.#lastProblem = undefined;
      warn(`The socket ${paths.socket} was deleted, so the daemon has made it again.`);
    } catch (error) {
      const problem = messageOf(error);
      if (problem !== this.#lastProblem)
        warn(`The daemon (pid ${process.pid}) has lost its socket, and keeps trying for it. ${problem}`);
      this.#lastProblem = problem;
    }
  }

  #lendToKeeper(): void {
    const [fd, fileFd] = [this.#server && descriptorOf(this.#server), this.#file?.fd];
    if (fd !== undefined)
      this.#settings.keeper.hold(LISTENER_KEY, fileFd === undefined ? [fd] : [fd, fileFd]);
  }

  #newServer(): Server {
    const server = createServer(this.#settings.onConnection);
    return (this.#server = server.once('listening', () =>
      server.on('error', (error) => this.#settings.warn(`A client could not connect: ${error.message}.`)),
    ));
  }

  /** Its connections stay open. */
  #forgetServer(): void {
    if (this.#server) this.#settings.keeper.release(LISTENER_KEY);
    this.#server?.close();
    if (this.#file?.fd !== undefined) closeSync(this.#file.fd);
    this.#server = this.#file = undefined;
  }

  /** Replaces a stale socket, and never a live one. `onBound` comes before any client can have been heard. */
  async #bind(onBound: () => void): Promise<void> {
    const { stateDirectory, socket } = this.#settings.paths;
    try {
      for (const folder of [stateDirectory, path.dirname(socket)])
        mkdirSync(folder, { recursive: true, mode: 0o700 });
      // Without the lock, two daemons could both find the socket stale, and one would remove the other's new one.
      const unlock = await lockWhenFree(socket);
      try {
        await checkUnused(socket);
        this.#forgetServer();
        rmSync(socket, { force: true });
        // A chmod afterwards would leave the socket open to others for a moment. The mask is put back at once, because
        // shells inherit it.
        const mask = process.umask(0o177);
        const server = this.#newServer().listen(socket);
        process.umask(mask);
        await once(server, 'listening');
        this.#file = { stats: statSync(socket), fd: undefined };
        if (process.platform === 'linux') this.#file.fd = openSync(socket, O_PATH);
        onBound();
      } finally {
        await unlock();
      }
    } catch (error) {
      throw error instanceof TerminalError ? error : cannotListen(this.#settings.paths, error);
    }
  }
}

async function checkUnused(socket: string): Promise<void> {
  const live = await openSocket(socket);
  if (!live) return;
  live.destroy();
  throw new TerminalError(
    `A daemon or another program already listens on ${socket}. Stop it, or set WORKSET_SESSIOND_SOCKET to another path.`,
    { code: 'TERMINAL_BUSY' },
  );
}

/** The library's own retries would also wait out a failure that lasts, such as a read-only folder. */
async function lockWhenFree(file: string): Promise<() => Promise<void>> {
  const deadline = performance.now() + 2 * STALE_LOCK_MS;
  for (;;) {
    try {
      return await lock(file, { realpath: false, stale: STALE_LOCK_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || performance.now() > deadline) throw error;
      await delay(LOCK_RETRY_MS);
    }
  }
}

function cannotListen({ socket, stateDirectory }: DaemonPaths, cause: unknown): TerminalError {
  const { code = '', path: file = socket } = cause as NodeJS.ErrnoException;
  const variable = file.startsWith(stateDirectory) ? 'TERMYARD_HOME' : 'WORKSET_SESSIOND_SOCKET';
  const why = ['EACCES', 'EPERM', 'EROFS'].includes(code)
    ? `${path.dirname(file)} is read-only (${code}). Make it writable, or set ${variable} to another place`
    : messageOf(cause);
  return new TerminalError(`Cannot listen on ${socket}: ${why}.`, { cause });
}
