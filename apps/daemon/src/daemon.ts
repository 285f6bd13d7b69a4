import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import type { DaemonPaths } from '@termyard/sessiond-client/internal';
import { CommandHistory } from './commands/history.js';
import { loadConfig, type Config } from './config/config.js';
import { Clients } from './server/clients.js';
import type { Peer } from './server/peer.js';
import { Reaper } from './sessions/reaper.js';
import { Registry } from './sessions/registry.js';
import { RightOfWay } from './sessions/right-of-way.js';
import { Storage } from './storage/storage.js';
import { Warnings } from './warnings.js';

interface DaemonSettings {
  paths: DaemonPaths;
  env: NodeJS.ProcessEnv;
  version: string;
  maxSessions: number;
}

/** What all connections share. */
export class Daemon {
  readonly settings: DaemonSettings;
  readonly paths: DaemonPaths;
  readonly startedAt = Date.now();
  readonly config: Config;
  readonly warnings: Warnings;
  readonly peers = new Set<Peer>();
  readonly commands = new CommandHistory();
  readonly rightOfWay = new RightOfWay();
  readonly sessions: Registry = new Registry(this);
  readonly reaper: Reaper = new Reaper(this);
  readonly clients: Clients = new Clients(this.sessions, this.reaper);
  readonly #stopped = deferred();
  #storage: Storage | undefined;
  #stopping = false;
  #cancelIdleExit = (): void => undefined;

  /** Throws for a bad config file. It touches nothing on disk: another daemon may own the state. */
  constructor(settings: DaemonSettings) {
    this.settings = settings;
    this.paths = settings.paths;
    this.config = loadConfig(this.paths.configFile).config;
    this.warnings = new Warnings(this.paths.logFile, (message) => {
      const listeners = [...this.peers].filter((peer) => peer.client && !peer.congested);
      for (const peer of listeners) peer.notify('warning', { message });
      return listeners.length > 0;
    });
  }

  get storage(): Storage {
    const warn = (message: string): void => this.warnings.add(message);
    return (this.#storage ??= new Storage({
      directory: this.paths.stateDirectory,
      config: this.config,
      warn,
    }));
  }

  /** Resolves once the sessions are saved and ended. */
  get stopped(): Promise<void> {
    return this.#stopped.promise;
  }

  start(): void {
    this.refreshConfig();
    this.usageChanged();
  }

  /** Takes in edits to the file. Throws if it is bad, and keeps the settings as they were. */
  reloadConfig(): void {
    const { config, warnings } = loadConfig(this.paths.configFile);
    const hasNewTimeout = config.idleTimeoutMs !== this.config.idleTimeoutMs;
    Object.assign(this.config, config);
    for (const warning of warnings) this.warnings.add(warning);
    this.reaper.schedule(hasNewTimeout);
  }

  /** As `reloadConfig`, but a bad file is a warning. */
  refreshConfig(): void {
    try {
      this.reloadConfig();
    } catch (error) {
      this.warnings.add(messageOf(error));
    }
  }

  /** Call when a connection or a session has come or gone. */
  usageChanged(): void {
    this.#cancelIdleExit();
    if (
      this.config.idleTimeoutMs > 0 &&
      this.peers.size === 0 &&
      this.sessions.liveCount === 0 &&
      !this.#stopping
    ) {
      this.#cancelIdleExit = startTimer(this.config.idleTimeoutMs, () => this.shutDown());
    }
  }

  checkRunning(): void {
    if (this.#stopping) throw new TerminalError('The daemon is shutting down.', { code: 'TERMINAL_CLOSED' });
  }

  shutDown(): void {
    if (this.#stopping) return;
    this.#stopping = true;
    this.#cancelIdleExit();
    // To a viewer this is a lost daemon and not a session's exit: the session will come back.
    for (const peer of this.peers) peer.closeStreams();
    this.sessions
      .retireAll()
      .then(() => this.#storage?.close())
      .catch((error: unknown) => this.warnings.add(`Shutting down failed: ${messageOf(error)}`))
      .finally(this.#stopped.resolve);
  }

  async disconnectAll(): Promise<void> {
    const reason = new TerminalError('The daemon has shut down.', { code: 'TERMINAL_DISCONNECTED' });
    await Promise.all([...this.peers].map((peer) => peer.close(reason)));
  }
}
