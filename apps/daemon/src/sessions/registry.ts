import { localHost } from '@termyard/adapter-native/internal';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import {
  freeName,
  MAX_SESSION_ID_CHARACTERS,
  parseSessionId,
  type SessionId,
} from '@termyard/sessiond-protocol';
import type { CommandIndex } from '../commands/command-index.js';
import { lackOfDescriptors } from '../lack-of-descriptors.js';
import { event } from '../event.js';
import type { CarriedOn, SessionFiles, Storage } from '../storage/storage.js';
import { planLaunch, type Launch, type LaunchRequest } from '../terminal/launch.js';
import { persist } from './persist.js';
import type { Safekeeping } from './safekeeping.js';
import { Session, type SessionSettings, type SessionState } from './session.js';

/**
 * An exited session stays this long, for its exit code and last screen, unless many others exit after it. One that an
 * agent has finished with, or whose news nobody has seen, stays on: people come back after hours to see how work went.
 */
const KEEP_EXITED_MS = 10 * 60 * 1000;
const MAX_EXITED = 100;

interface RegistrySettings {
  socket: string;
  maxSessions: number;
  /** Read as each session starts, so later changes count. */
  config: { readonly protocolLog: boolean };
  commandIndex: CommandIndex;
  storage: () => Storage;
  /** Undefined where sessions end with the daemon. */
  keep: () => Safekeeping | undefined;
  warn: (message: string) => void;
}

/** The sessions by id: live, spare and lately exited. */
export class Registry {
  readonly events = {
    /** A new session, before any event of its own: the moment to listen to it. It may be a spare that is never listed. */
    started: event<Session>(),
    /** It can no longer be found by its id. Its processes have yet to end, and `listed` is still as it was. */
    removed: event<Session>(),
    /** `liveCount` may have changed. */
    count: event(),
  };
  readonly #settings: RegistrySettings;
  readonly #byId = new Map<string, Session>();
  /** Oldest first, each with the timer that removes it. */
  readonly #exited = new Map<Session, NodeJS.Timeout>();
  readonly #files = new WeakMap<Session, SessionFiles>();
  readonly #kept = new WeakMap<Session, Safekeeping>();
  readonly #disposals = new Set<Promise<void>>();
  #isClosed = false;

  constructor(settings: RegistrySettings) {
    this.#settings = settings;
  }

  get liveCount(): number {
    return this.#byId.size - this.#exited.size;
  }

  all(): Session[] {
    return [...this.#byId.values()];
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  findLive(id: string): Session | undefined {
    const session = this.#byId.get(id);
    return session?.exit ? undefined : session;
  }

  /** Also finds a session that has lately exited. */
  get(sessionId: string): Session {
    const { id } = parseSessionId(sessionId);
    const session = this.#byId.get(id);
    if (session) return session;
    throw new TerminalError(`There is no session ${id}.`, {
      code: 'TERMINAL_NOT_FOUND',
      details: { sessionId: id },
    });
  }

  getLive(sessionId: string): Session {
    const session = this.get(sessionId);
    session.terminal.checkLive();
    return session;
  }

  /** Whether the daemon is shutting down. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  checkOpen(): void {
    if (this.#isClosed) throw new TerminalError('The daemon is shutting down.', { code: 'TERMINAL_CLOSED' });
  }

  /** Starts a session, not yet listed, under an id that no live one has. */
  start(request: Omit<LaunchRequest, 'socket'> & Pick<Launch, 'forGuests'>): Session {
    const { socket, maxSessions, keep } = this.#settings;
    this.checkOpen();
    if (this.liveCount >= maxSessions) {
      const message = `The daemon has reached its limit of ${maxSessions} sessions. Stop some first.`;
      throw new TerminalError(message, { code: 'TERMINAL_LIMIT' });
    }
    const refusal = lackOfDescriptors('session');
    if (refusal) throw refusal;
    const launch = { ...planLaunch({ ...request, socket }), forGuests: request.forGuests };
    const temporary = request.options.temporary ?? false;
    const session = this.#create({ name: request.name, launch, temporary }, keep());
    session.label = request.saved?.label ?? '';
    session.lastCommand = request.saved?.lastCommand;
    if (request.saved) session.terminal.screen.restore(request.saved);
    this.announce(session, launch);
    return session;
  }

  /** Takes up an earlier daemon's session. Once its screen is drawn, `announce` it. */
  takeUp(earlier: SessionState, launch: Launch, kept: Safekeeping): Session {
    return this.#create({ name: earlier.name, launch, temporary: earlier.temporary, earlier }, kept);
  }

  /** Lets all that listens to sessions know of this one. */
  announce(session: Session, launch: Launch): void {
    this.#kept.get(session)?.started(session, launch);
    this.events.started.emit(session);
    void session.ended.then(() => this.#keepExited(session));
  }

  /** Lists the session under its name, and begins its files or goes on with them. */
  publish(session: Session, carriedOn?: CarriedOn): void {
    const files = persist(session, this.#settings.storage(), carriedOn);
    this.#files.set(session, files);
    session.publish();
    this.#kept.get(session)?.published(files);
  }

  /** Stops reading from the terminals, and resolves when all that was read is in their files. */
  async pauseAndFlush(): Promise<void> {
    await Promise.all(
      this.all().map(async (session) => {
        session.terminal.setSlow(this, true);
        session.terminal.flush();
        await this.#files.get(session)?.flush();
      }),
    );
  }

  resume(): void {
    for (const { terminal } of this.all()) terminal.setSlow(this, false);
  }

  /** Gives the session this name, with a suffix if a live session has it. */
  rename(session: Session, wanted: SessionId): void {
    const isTaken = (id: string): boolean => this.findLive(id) !== undefined;
    const name = parseSessionId(freeName(wanted.id, isTaken, { maxLength: MAX_SESSION_ID_CHARACTERS }));
    this.#byId.delete(session.id);
    session.name = name;
    this.#enter(session);
  }

  /** The id is free at once. Resolves when the processes have ended, and never rejects. */
  async stop(session: Session): Promise<void> {
    if (this.#remove(session)) await Promise.all([this.#closeFiles(session, false), this.#dispose(session)]);
  }

  /**
   * As `stop`, but the state is kept: a session that is created under one of these ids gets its screen and directory
   * back.
   */
  async retire(sessions: Session[]): Promise<void> {
    const removed = sessions.filter((session) => this.#remove(session));
    // Saved first, while directories can be read and before programs clear their screens. Then they end together,
    // and so share each search of the process table.
    const saved = Promise.all(removed.map((session) => this.#closeFiles(session, true)));
    await Promise.all(removed.map((session) => this.#dispose(session, saved)));
  }

  /** For the daemon's own end. The sessions will come back, so nobody is told that they were removed. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const session of this.all()) session.listed = false;
    await Promise.all([this.retire(this.all()), ...this.#disposals]);
  }

  #create(
    settings: Pick<SessionSettings, 'name' | 'launch' | 'temporary' | 'earlier'>,
    kept: Safekeeping | undefined,
  ): Session {
    const { config, commandIndex } = this.#settings;
    try {
      const session = new Session({
        ...settings,
        host: kept?.host ?? localHost,
        commandIndex,
        reportsSequences: config.protocolLog,
      });
      if (kept) this.#kept.set(session, kept);
      this.#enter(session);
      return session;
    } catch (error) {
      kept?.removed();
      kept?.disposed();
      throw error;
    }
  }

  /** False if it had been removed already. */
  #remove(session: Session): boolean {
    if (this.#byId.get(session.id) !== session) return false;
    this.#byId.delete(session.id);
    clearTimeout(this.#exited.get(session));
    this.#exited.delete(session);
    this.#kept.get(session)?.removed();
    this.events.removed.emit(session);
    session.listed = false;
    this.events.count.emit();
    return true;
  }

  /** With `keepState`, the same id comes back with this screen and directory. Never rejects. */
  async #closeFiles(session: Session, keepState: boolean): Promise<void> {
    session.terminal.flush();
    await this.#files.get(session)?.close({ keepState });
  }

  #dispose(session: Session, after?: Promise<unknown>): Promise<void> {
    const disposal = (after?.then(() => session.dispose()) ?? session.dispose())
      .finally(() => this.#kept.get(session)?.disposed())
      .catch((error: unknown) => this.#settings.warn(`Cannot stop ${session.id}: ${messageOf(error)}`))
      .finally(() => this.#disposals.delete(disposal));
    this.#disposals.add(disposal);
    return disposal;
  }

  #enter(session: Session): void {
    const exited = this.#byId.get(session.id);
    if (exited) void this.stop(exited);
    this.#byId.set(session.id, session);
    this.events.count.emit();
  }

  #keepExited(session: Session): void {
    if (this.#byId.get(session.id) !== session) return;
    if (!session.listed) return void this.stop(session);
    const timer = setTimeout(() => {
      if (session.needs.describe()) timer.refresh();
      else if (!session.ending) void this.stop(session);
    }, KEEP_EXITED_MS).unref();
    this.#exited.set(session, timer);
    const [oldest] = this.#exited.keys();
    if (oldest && this.#exited.size > MAX_EXITED) void this.stop(oldest);
    this.events.count.emit();
  }
}
