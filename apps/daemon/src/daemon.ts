import { loadConfig, type Config } from '@termyard/config';
import type { DaemonPaths } from '@termyard/config/paths';
import { devNull } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { Notifier } from './attention/notifier.js';
import { watchSession } from './attention/watch-session.js';
import { Clients } from './clients/clients.js';
import type { Peer } from './clients/peer.js';
import { CommandIndex } from './commands/command-index.js';
import { History } from './history/history.js';
import { Outputs } from './history/outputs.js';
import { recordSession } from './history/record-session.js';
import { Keeping } from './keeper/keeping.js';
import type { KeeperLink } from './keeper/link.js';
import { Announcer } from './sessions/announcer.js';
import { IdleSweeper } from './sessions/idle-sweeper.js';
import { Registry } from './sessions/registry.js';
import type { Session } from './sessions/session.js';
import { Storage } from './storage/storage.js';
import { RightOfWay } from './terminal/right-of-way.js';
import { Warnings } from './warnings.js';

/** A disk that takes longer is not waited for. The successor writes what is missing from the transcripts. */
const FLUSH_FOR_RESTART_MS = 1000;

interface DaemonSettings {
  paths: DaemonPaths;
  env: NodeJS.ProcessEnv;
  version: string;
  maxSessions: number;
  keeper: KeeperLink;
}

/** What all connections share. It joins the parts together, and only the request handlers know of it. */
export class Daemon {
  readonly settings: DaemonSettings;
  readonly paths: DaemonPaths;
  readonly startedAt = Date.now();
  readonly config: Config;
  readonly warnings: Warnings;
  readonly peers = new Set<Peer>();
  readonly clients = new Clients();
  readonly commands = new CommandIndex();
  readonly sessions: Registry;
  readonly announcer: Announcer;
  readonly history: History;
  readonly outputs: Outputs;
  readonly keeper: KeeperLink;
  readonly #keeping: Keeping;
  readonly #notifier: Notifier;
  readonly #sweeper: IdleSweeper;
  readonly #rightOfWay = new RightOfWay();
  readonly #stopped = deferred();
  #storage: Storage | undefined;
  #cancelIdleExit = (): void => undefined;

  /**
   * Throws for a bad config file. It writes nothing: until we have the socket, another daemon may own the state
   * folder.
   */
  constructor(settings: DaemonSettings) {
    this.settings = settings;
    this.paths = settings.paths;
    this.keeper = settings.keeper;
    this.#keeping = new Keeping(this.keeper, (message) => this.warnings.add(message));
    this.config = this.#firstConfig();
    this.warnings = new Warnings(this.paths.logFile, (message) => {
      const listeners = this.clients.peers.filter((peer) => !peer.congested);
      for (const peer of listeners) peer.notify('warning', { message });
      return listeners.length > 0;
    });
    this.sessions = new Registry({
      socket: this.paths.socket,
      maxSessions: settings.maxSessions,
      config: this.config,
      commandIndex: this.commands,
      storage: () => this.storage,
      keep: () => this.#keeping.keep(),
      warn: (message) => this.warnings.add(message),
    });
    this.announcer = new Announcer(this.sessions);
    this.history = new History({
      directory: this.paths.stateDirectory,
      warn: (message) => this.warnings.add(message),
    });
    this.outputs = new Outputs(this.commands, this.history);
    this.#notifier = new Notifier({
      command: () => (this.refreshConfig(), this.config.notify),
      env: { ...settings.env, TERMYARD_SESSION_SOCKET: this.paths.socket },
      warn: (message) => this.warnings.add(message),
    });
    this.#sweeper = new IdleSweeper(this.sessions, this.config);

    this.sessions.events.started.add((session) => this.#listenTo(session));
    this.sessions.events.started.add((session) => recordSession(session, this.history, this.config));
    this.sessions.events.started.add(watchSession);
    this.sessions.events.count.add(() => this.#scheduleIdleExit());
    this.clients.forgotten.add((client) => {
      for (const session of this.sessions.all()) session.users.delete(client);
      this.#sweeper.clientLeft();
    });
  }

  /** Opened at first use, because opening it removes old files. */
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

  /** Takes over from an earlier daemon, if there was one. Throws if that cannot be done. */
  start(): void {
    this.refreshConfig();
    this.#keeping.takeOver(this.sessions, (identity) => this.clients.expect(identity));
    this.keeper.ready();
    this.history.start();
    this.#scheduleIdleExit();
  }

  /** Counts a new connection for as long as it is open. */
  admit(peer: Peer): void {
    this.peers.add(peer);
    peer.closed.add(() => {
      this.peers.delete(peer);
      this.#scheduleIdleExit();
    });
    this.#scheduleIdleExit();
  }

  /** Takes in edits to the file. Throws if it is bad, and keeps the settings as they were. */
  reloadConfig(): void {
    const { config, warnings } = loadConfig(this.paths.configFile);
    const hasNewTimeout = config.idleTimeoutMs !== this.config.idleTimeoutMs;
    Object.assign(this.config, config);
    for (const warning of warnings) this.warnings.add(warning);
    this.#sweeper.schedule(hasNewTimeout);
  }

  /** As `reloadConfig`, but a bad file is a warning. */
  refreshConfig(): void {
    try {
      this.reloadConfig();
    } catch (error) {
      this.warnings.add(messageOf(error));
    }
  }

  shutDown(): void {
    if (this.sessions.isClosed) return;
    this.#cancelIdleExit();
    this.keeper.beginStopping();
    // Streams are closed first, so that no viewer is told that its session has exited. The session will be restored.
    for (const peer of this.peers) peer.closeStreams();
    this.sessions
      .close()
      .then(() => Promise.all([this.#storage?.close(), this.history.close()]))
      .catch((error: unknown) => this.warnings.add(`Shutting down failed: ${messageOf(error)}`))
      .finally(this.#stopped.resolve);
  }

  /** Ends this process, and leaves the sessions to the daemon that the keeper starts with this command. */
  async restart(command: readonly string[]): Promise<void> {
    const flushed = Promise.all([this.sessions.pauseAndFlush(), this.history.flush()]);
    await Promise.race([flushed, delay(FLUSH_FOR_RESTART_MS)]);
    if (this.sessions.isClosed) return;
    if (this.keeper.call('restart', { command })) {
      this.#keeping.handOver();
      process.exit(0);
    }
    this.sessions.resume();
    throw new TerminalError('The daemon has not restarted, because its keeper has just been lost.');
  }

  async disconnectAll(): Promise<void> {
    const reason = new TerminalError('The daemon has shut down.', { code: 'TERMINAL_DISCONNECTED' });
    await Promise.all([...this.peers].map((peer) => peer.close(reason)));
  }

  #firstConfig(): Config {
    try {
      return loadConfig(this.paths.configFile).config;
    } catch (error) {
      if (this.keeper.pid === undefined) throw error;
      // A successor has sessions to serve. It does not know whether the user wants transcripts, so it begins none.
      return { ...loadConfig(devNull).config, transcript: false, history: false };
    }
  }

  #listenTo(session: Session): void {
    const { terminal, events } = session;
    events.announce.add((attention) => session.listed && this.#notifier.announce(session.id, attention));
    terminal.shell.output.add((bytes) => this.#rightOfWay.read(terminal, bytes.length));
    events.input.add(({ to }) => to === 'terminal' && this.#rightOfWay.typed(terminal));
    events.holder.add(({ holder }) => holder && this.clients.watchHolders());
  }

  /** With an idle timeout, a daemon that has had no connection and no session for that long exits. */
  #scheduleIdleExit(): void {
    this.#cancelIdleExit();
    const isUnused = this.peers.size === 0 && this.sessions.liveCount === 0;
    if (this.config.idleTimeoutMs > 0 && isUnused && !this.sessions.isClosed)
      this.#cancelIdleExit = startTimer(this.config.idleTimeoutMs, () => this.shutDown());
  }
}
