import { TerminalError, type Command, type CommandResult } from '@termyard/core';
import { Listeners, startTimer } from '@termyard/core/adapter';
import {
  freeName,
  MAX_SESSION_ID_CHARACTERS,
  parseSessionId,
  PROTOCOL_VERSION,
} from '@termyard/sessiond-protocol';
import type {
  Capability,
  ClientKind,
  CommandEnd,
  CommandInfo,
  CreateOptions,
  CreateResult,
  DaemonConfig,
  DaemonInfo,
  HistoryEntry,
  HistoryPage,
  Job,
  Origin,
  OutputPage,
  OutputQuery,
  OutputSearch,
  Params,
  RecordingInfo,
  SavedSessionInfo,
  ScreenText,
  SessionInfo,
  Size,
  TranscriptSize,
  Welcome,
} from '@termyard/sessiond-protocol';
import { attach, type Attachment, type AttachOptions } from './attachment.js';
import { fromBase64, toBase64 } from './base64.js';
import { followCommand, followerOf, type OutputOptions, type SessiondCommand } from './command.js';
import { Connection, type Channel } from './connection.js';
import { readHistory, type HistoryOptions } from './history.js';
import { newCommand, type Asker, type RunOptions } from './new-command.js';
import { OutdatedDaemonError } from './outdated-daemon.js';
import { waitForScreen, type ScreenWaitOptions } from './screen-wait.js';
import { unlessSilent } from './silence.js';
import type { Transport } from './transport.js';
import { wiring } from './wiring.js';

export interface ClientOptions {
  /** Shown to others while this client holds a lease. */
  name?: string | undefined;
  /** The default is `agent`. */
  kind?: ClientKind | undefined;
  /** The `id` of an earlier client, whose leases this one keeps if it comes within 10 s. */
  id?: string | undefined;
  readOnly?: boolean | undefined;
  /** How long the daemon may take to answer the hello. There is no limit by default. */
  helloTimeoutMs?: number | undefined;
}

/** Session events come after `subscribe`, and without it for sessions that this client made, views or leases. */
export interface ClientEvents {
  session: SessionInfo;
  /** The id of a session that is no longer listed. */
  removed: string;
  /** Only after `subscribe`, and from a daemon that supports `attention`. */
  commandEnded: CommandEnd;
  warning: string;
}

const MAX_UNHEARD_WARNINGS = 50;

/** For `DaemonLink`. It stands outside the class so that a channel is no part of the public constructor. */
export let clientOver: (
  channel: Channel,
  daemon: Welcome,
  origin: () => Origin | undefined,
) => SessiondClient;

/** One connection to a daemon, or all those of a `DaemonLink`. Sessions and their commands go on when it ends. */
export class SessiondClient {
  /** What the daemon said of itself. */
  readonly daemon: Welcome;
  readonly #channel: Channel;
  readonly #origin: (() => Origin | undefined) | undefined;
  readonly #logger = { warn: (message: string): void => this.#warn(message) };
  readonly #asker: Asker = {
    supports: (capability) => this.supports(capability),
    directory: () => this.#origin?.()?.cwd,
    logger: () => (this.#events.warning.size > 0 ? this.#logger : undefined),
  };
  readonly #events: { [Name in keyof ClientEvents]: Listeners<ClientEvents[Name]> } = {
    session: new Listeners(),
    removed: new Listeners(),
    commandEnded: new Listeners(),
    warning: new Listeners(),
  };

  /** Give `origin` only when the daemon is on this machine: sessions start in that environment. */
  static async connect(
    transport: Transport,
    options: ClientOptions = {},
    origin?: () => Origin,
  ): Promise<SessiondClient> {
    const { id, name = 'client', kind, readOnly, helloTimeoutMs } = options;
    const connection = new Connection(transport);
    const cancelTimer = startTimer(helloTimeoutMs, () => {
      const message = `The other end did not answer within ${String(helloTimeoutMs)} ms. It may be stopped, as by SIGSTOP.`;
      connection.close(new TerminalError(message, { code: 'TERMINAL_PROTOCOL_ERROR' }));
    });
    try {
      const hello = { version: PROTOCOL_VERSION, capabilities: [], client: { id, name, kind }, readOnly };
      const client = new SessiondClient(connection, await connection.request('hello', hello), origin);
      wiring.set(client, { connection, origin });
      return client;
    } catch (error) {
      connection.close(error as TerminalError);
      throw error;
    } finally {
      cancelTimer();
    }
  }

  static {
    clientOver = (channel, daemon, origin) => new SessiondClient(channel, daemon, origin);
  }

  private constructor(channel: Channel, daemon: Welcome, origin: (() => Origin | undefined) | undefined) {
    this.#channel = channel;
    this.daemon = daemon;
    this.#origin = origin;
    channel.notifications.add(({ method, params }) => {
      if (method === 'session.changed') this.#events.session.emit(params.session);
      if (method === 'session.removed') this.#events.removed.emit(params.sessionId);
      if (method === 'session.commandEnded') this.#events.commandEnded.emit(params.command);
      if (method === 'warning') this.#warn(params.message);
    });
  }

  /** Equal to `holder.id` of the sessions whose lease this client holds. */
  get id(): string {
    return this.daemon.clientId;
  }

  get connected(): boolean {
    return this.#channel.isOpen;
  }

  /** Resolves with the reason once the connection has ended: `TERMINAL_CLOSED` after `close`. */
  get closed(): Promise<TerminalError> {
    return this.#channel.closed;
  }

  /** Whether the daemon has this method or feature. One that has run since before an upgrade may not. */
  supports(capability: Capability): boolean {
    return this.daemon.capabilities.includes(capability);
  }

  /** Throws an `OutdatedDaemonError` unless the daemon has it. A daemon ignores an option that it does not know. */
  require(capability: Capability): void {
    if (!this.supports(capability)) throw new OutdatedDaemonError(capability);
  }

  /** Returns the function that removes the listener. */
  on<Name extends keyof ClientEvents>(
    event: Name,
    listener: (value: ClientEvents[Name]) => void,
  ): () => void {
    const remove = this.#events[event].add(listener);
    // Warnings that came before there was a listener were kept for the first one.
    if (event === 'warning')
      for (const warning of this.daemon.warnings.splice(0)) this.#events.warning.emit(warning);
    return remove;
  }

  /** Starts a session, or finds it running. */
  async create(sessionId: string, options: CreateOptions = {}): Promise<CreateResult> {
    return await this.#channel.request('create', { ...this.#newSession(options), sessionId });
  }

  /** An older daemon would ignore `in`, and start a shell on its own machine. */
  #newSession(options: CreateOptions): Params<'createSpare'> {
    if (options.in !== undefined) this.require('enter');
    return { ...options, origin: this.#origin?.() };
  }

  /** Starts a new session, as the first of `stem-1`, `stem-2` … that is not listed or saved, and that `isTaken` does not claim. */
  async createNumbered(
    stem: string,
    { isTaken, ...options }: CreateOptions & { isTaken?: ((id: string) => boolean) | undefined } = {},
  ): Promise<SessionInfo> {
    const known = await Promise.all([
      this.list({ exited: true }),
      this.supports('saved.list') ? this.listSaved() : [],
    ]);
    const taken = new Set(known.flat().map(({ id }) => id));
    // One connection, since a `create` that a link repeated would look like another client's.
    const connection = await this.#connection();
    for (;;) {
      const sessionId = freeName(parseSessionId(stem).id, (id) => taken.has(id) || (isTaken?.(id) ?? false), {
        numbered: true,
        maxLength: MAX_SESSION_ID_CHARACTERS,
      });
      const params = { ...this.#newSession(options), sessionId, restore: false };
      const { session, created } = await connection.request('create', params);
      if (created) return session;
      // Another client was quicker.
      taken.add(sessionId);
    }
  }

  /** Starts an unlisted session that ends with this connection. Resolves once its shell is ready. */
  async createSpare(options: CreateOptions = {}): Promise<SessionInfo> {
    return await this.#channel.request('createSpare', this.#newSession(options));
  }

  /** Makes a spare an ordinary session. If `sessionId` is taken, it gets a suffix such as `-2`. */
  adopt(spareId: string, sessionId: string): Promise<SessionInfo> {
    return this.#channel.request('adopt', { sessionId: spareId, as: sessionId });
  }

  get(sessionId: string): Promise<SessionInfo> {
    return this.#channel.request('get', { sessionId });
  }

  /** `exited` adds the sessions that exited lately. */
  list(options: { exited?: boolean | undefined } = {}): Promise<SessionInfo[]> {
    return this.#channel.request('list', options);
  }

  /** The sessions that `create` would bring back under their last screen, the last saved first. */
  listSaved(): Promise<SavedSessionInfo[]> {
    return this.#channel.request('saved.list', {});
  }

  /** Asks for the events of every session. Each session, exited ones too, first comes as a `session` event. */
  subscribe(): Promise<SessionInfo[]> {
    return this.#channel.request('subscribe', {}, (sessions) => {
      for (const session of sessions) this.#events.session.emit(session);
    });
  }

  attach(sessionId: string, options: AttachOptions): Promise<Attachment> {
    return attach(this.#channel, sessionId, options);
  }

  /**
   * Types `data`, then named keys such as `Enter`, `C-c` and `Up`. With `paced`, text of several lines is pasted where the
   * program asks for that, and each key follows once it has had what came before. Await that before you type more.
   */
  async send(
    sessionId: string,
    data: string | Uint8Array = '',
    keys?: readonly string[],
    { paced }: { paced?: boolean | undefined } = {},
  ): Promise<void> {
    await this.#channel.request('send', { sessionId, data: toBase64(data), keys, paced });
  }

  async resize(sessionId: string, { cols, rows }: Size): Promise<void> {
    await this.#channel.request('resize', { sessionId, cols, rows });
  }

  /** Front ends show the label in the place of the session's name. An empty one removes it. */
  setLabel(sessionId: string, label: string): Promise<SessionInfo> {
    return this.#channel.request('label', { sessionId, label });
  }

  /** Gives the session the attention `notice`, until a person looks. */
  async notify(sessionId: string, text: string): Promise<void> {
    await this.#channel.request('attention.notify', { sessionId, text });
  }

  /** Says that a person has looked, which ends `notice`, `finished` and `failed`. Their attaching or typing does too. */
  async markSeen(sessionId: string): Promise<void> {
    await this.#channel.request('attention.seen', { sessionId });
  }

  /** Ends the running command and gives its result. If a typed program runs instead, it gets Ctrl-C. */
  async interrupt(sessionId: string): Promise<CommandResult | null> {
    return (await this.#channel.request('interrupt', { sessionId })).result;
  }

  /** The processes that `stop` would end, in the foreground or not. The session's shell is not among them. */
  listJobs(sessionId: string): Promise<Job[]> {
    return this.#channel.request('jobs', { sessionId });
  }

  /**
   * Says that this client's work in the session is over, and gives up its lease. The processes end now, or else when the
   * last holder lets go. The session stays among the exited ones, with its last screen and its `ending`.
   */
  async finish(sessionId: string, { failure }: { failure?: string | undefined } = {}): Promise<void> {
    await this.#channel.request('finish', { sessionId, failure });
  }

  /** Ends all of the session's processes, and forgets it. A saved session is forgotten. */
  async stop(sessionId: string): Promise<void> {
    await this.#channel.request('stop', { sessionId });
  }

  /** With `after`, waits until the screen is past that revision, for `timeoutMs` or 30 s at most. */
  screen(sessionId: string, options: Omit<Params<'screen'>, 'sessionId'> = {}): Promise<ScreenText> {
    const answer = this.#channel.request('screen', { ...options, sessionId });
    return unlessSilent(this.#channel, options.timeoutMs, answer);
  }

  /** Returns once the screen matches, the session has exited or the time is up. */
  waitForScreen(
    sessionId: string,
    pattern: RegExp,
    options: ScreenWaitOptions = {},
  ): Promise<ScreenText & { matched: boolean }> {
    return waitForScreen(this.#channel, sessionId, pattern, options);
  }

  /** The session's output as it was written, escapes included, also after it has ended. */
  async *transcript(sessionId: string): AsyncGenerator<Uint8Array, void, undefined> {
    for (let offset: number | undefined, done = false; !done;) {
      const page = await this.readTranscript(sessionId, { offset });
      ({ nextOffset: offset, done } = page);
      if (page.bytes.length > 0) yield page.bytes;
    }
  }

  /** One page of `transcript`. `done` says that it reaches the end so far, and `sizes` are those that the terminal had. */
  async readTranscript(
    sessionId: string,
    options: { offset?: number | undefined } = {},
  ): Promise<{ bytes: Uint8Array; nextOffset: number; done: boolean; sizes: TranscriptSize[] }> {
    const {
      data,
      nextOffset,
      done,
      sizes = [],
    } = await this.#channel.request('transcript', { ...options, sessionId });
    return { bytes: fromBase64(data), nextOffset, done, sizes };
  }

  /** Oldest first, also of a session that has ended. There are some only where `terminal_record` was on. */
  listRecordings(sessionId: string): Promise<RecordingInfo[]> {
    return this.#channel.request('recording.list', { sessionId });
  }

  /** The recording that began at `startedAt`, as asciicast v2, as far as it has been written. */
  async *recording(sessionId: string, startedAt: number): AsyncGenerator<Uint8Array, void, undefined> {
    for (let offset = 0, done = false; !done;) {
      const page = await this.#channel.request('recording.read', { sessionId, startedAt, offset });
      ({ nextOffset: offset, done } = page);
      yield fromBase64(page.data);
    }
  }

  /** Fails with `TERMINAL_LEASE_HELD` if another client holds the lease. `name` replaces the client's own. */
  acquire(sessionId: string, options: { name?: string | undefined } = {}): Promise<SessionInfo> {
    return this.#channel.request('lease.acquire', { ...options, sessionId });
  }

  /** Takes the lease from its holder, who gets it back on `release`. */
  take(sessionId: string, options: { name?: string | undefined } = {}): Promise<SessionInfo> {
    return this.#channel.request('lease.acquire', { ...options, sessionId, take: true });
  }

  release(sessionId: string): Promise<SessionInfo> {
    return this.#channel.request('lease.release', { sessionId });
  }

  /** Runs a command in the session's shell. One that fails or times out gives a result, and does not throw. */
  async run(sessionId: string, command: Command, options: RunOptions = {}): Promise<CommandResult> {
    const params = newCommand(this.#asker, sessionId, command, options);
    return unlessSilent(this.#channel, params.timeoutMs, this.#channel.request('run', params)).finally(
      this.#interruptOnAbort(params.commandId, options.signal),
    );
  }

  /** Starts a command and follows its output. */
  async start(
    sessionId: string,
    command: Command,
    options: RunOptions & OutputOptions = {},
  ): Promise<SessiondCommand> {
    return await this.#start(newCommand(this.#asker, sessionId, command, options), options);
  }

  /**
   * Runs later commands in the shell that `command` leads to, until `exit`. With an empty one, it enters the shell that the
   * session's foreground has led to. The result comes once the shell is entered. Until then, questions can be answered.
   */
  async enter(
    sessionId: string,
    command: Command = '',
    options: Pick<RunOptions, 'timeoutMs' | 'signal' | 'queue'> & OutputOptions = {},
  ): Promise<SessiondCommand> {
    this.require('enter');
    const params = newCommand(this.#asker, sessionId, command, options);
    // It must not wait for the end of the very program that it is to enter.
    const queue = params.command !== '' && params.queue;
    return await this.#start({ ...params, queue, stdin: 'terminal', enters: true }, options);
  }

  async #start(
    params: Params<'run'> & { commandId: string },
    options: Pick<RunOptions, 'signal'> & OutputOptions,
  ): Promise<SessiondCommand> {
    const running = await followCommand(
      this.#channel,
      params.commandId,
      options,
      ({ connection, streamId }) =>
        connection.request('command.start', { ...params, streamId, ...followerOf(options) }),
    );
    const forget = this.#interruptOnAbort(running.id, options.signal);
    running.result.then(forget, forget);
    return running;
  }

  /** Follows a running or recent command, whoever started it, from `offset` or else from its beginning. */
  follow(
    commandId: string,
    options: OutputOptions & { offset?: number | undefined } = {},
  ): Promise<SessiondCommand> {
    return followCommand(this.#channel, commandId, options);
  }

  /** The result of a running or recent command, once it has one. */
  result(commandId: string): Promise<CommandResult> {
    return this.#channel.request('command.wait', { commandId });
  }

  /** The command that was last started in the session, hidden ones aside. */
  lastCommand(sessionId: string): Promise<CommandInfo | null> {
    return this.#channel.request('command.last', { sessionId });
  }

  /** A page of the text of any command that is running, recent or in the history. */
  readOutput(
    commandId: string,
    options: Omit<Params<'command.read'>, 'commandId'> = {},
  ): Promise<OutputPage> {
    return this.#channel.request('command.read', { ...options, commandId });
  }

  /** The newest commands that pass the filters, oldest first. `limit` may be `Infinity`. */
  history(options: HistoryOptions = {}): Promise<HistoryPage> {
    return readHistory(this.#channel, options);
  }

  historyEntry(commandId: string): Promise<HistoryEntry> {
    return this.#channel.request('history.get', { commandId });
  }

  /** Erases a session's commands and their output from the history, and gives their number. */
  async forgetHistory(sessionId: string): Promise<number> {
    return (await this.#channel.request('history.forget', { sessionId })).commands;
  }

  /** The lines of a command's output that match, a page at a time. */
  searchOutput(commandId: string, query: OutputQuery): Promise<OutputSearch> {
    return this.#channel.request('command.search', { ...query, commandId });
  }

  info(): Promise<DaemonInfo> {
    return this.#channel.request('info', {});
  }

  config(): Promise<DaemonConfig> {
    return this.#channel.request('config', {});
  }

  /** Saves every session's screen, ends the sessions and stops the daemon. */
  async shutdown(): Promise<void> {
    const connection = await this.#connection();
    await connection.request('shutdown', {});
    await connection.closed;
  }

  /**
   * Has a new daemon take over the sessions, which go on running. `daemonCommand` runs it; the default is the command
   * that ran this one. Resolves when this connection has closed, and the next one reaches the new daemon.
   */
  async restart(daemonCommand?: readonly string[]): Promise<void> {
    const connection = await this.#connection();
    await connection.request('restart', { command: daemonCommand });
    const reason = await connection.closed;
    if (reason.code !== 'TERMINAL_DISCONNECTED') throw reason;
  }

  /** Gives up this client's leases and ends the connection. */
  close(): Promise<void> {
    return this.#channel.leave();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #connection(): Promise<Connection> {
    return new Promise((resolve, reject) => this.#channel.withConnection(resolve, reject));
  }

  #warn(message: string): void {
    if (this.#events.warning.size > 0) this.#events.warning.emit(message);
    else if (this.daemon.warnings.length < MAX_UNHEARD_WARNINGS) this.daemon.warnings.push(message);
  }

  #interruptOnAbort(commandId: string, signal: AbortSignal | undefined): () => void {
    const interrupt = (): void => this.#channel.notify('command.interrupt', { commandId });
    if (signal?.aborted) interrupt();
    signal?.addEventListener('abort', interrupt);
    return () => signal?.removeEventListener('abort', interrupt);
  }
}
