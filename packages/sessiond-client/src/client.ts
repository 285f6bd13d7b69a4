import { TerminalError, type CommandResult } from '@termyard/core';
import { checkCommand, Listeners, startTimer } from '@termyard/core/adapter';
import { PROTOCOL_VERSION } from '@termyard/sessiond-protocol';
import type {
  ClientKind,
  CommandInfo,
  CommandSettings,
  CreateOptions,
  CreateResult,
  DaemonConfig,
  DaemonInfo,
  Origin,
  OutputPage,
  Params,
  ScreenText,
  SessionInfo,
  Size,
  Welcome,
} from '@termyard/sessiond-protocol';
import { attach, type Attachment, type AttachOptions } from './attachment.js';
import { fromBase64, toBase64 } from './base64.js';
import { followCommand, type OutputOptions, type SessiondCommand } from './command.js';
import { Connection } from './connection.js';
import { waitForScreen, type ScreenWaitOptions } from './screen-wait.js';
import type { Transport } from './transport.js';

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

export interface RunOptions extends CommandSettings {
  /** Interrupts the command. */
  signal?: AbortSignal | undefined;
}

/** Session events come after `subscribe`, and without it for sessions that this client made, views or leases. */
export interface ClientEvents {
  session: SessionInfo;
  /** The id of a session that is no longer listed. */
  removed: string;
  warning: string;
}

const MAX_UNHEARD_WARNINGS = 50;

/** One connection to a daemon. Sessions and their commands go on when it ends. */
export class SessiondClient {
  /** What the daemon said of itself. */
  readonly daemon: Welcome;
  readonly #connection: Connection;
  readonly #origin: (() => Origin) | undefined;
  readonly #events: { [Name in keyof ClientEvents]: Listeners<ClientEvents[Name]> } = {
    session: new Listeners(),
    removed: new Listeners(),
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
      const message = `The other end did not answer within ${String(helloTimeoutMs)} ms.`;
      connection.close(new TerminalError(message, { code: 'TERMINAL_PROTOCOL_ERROR' }));
    });
    try {
      const hello = { version: PROTOCOL_VERSION, capabilities: [], client: { id, name, kind }, readOnly };
      return new SessiondClient(connection, await connection.request('hello', hello), origin);
    } catch (error) {
      connection.close(error as TerminalError);
      throw error;
    } finally {
      cancelTimer();
    }
  }

  private constructor(connection: Connection, daemon: Welcome, origin: (() => Origin) | undefined) {
    this.#connection = connection;
    this.daemon = daemon;
    this.#origin = origin;
    connection.notifications.add(({ method, params }) => {
      if (method === 'session.changed') this.#events.session.emit(params.session);
      if (method === 'session.removed') this.#events.removed.emit(params.sessionId);
      if (method === 'warning') this.#warn(params.message);
    });
  }

  /** Equal to `holder.id` of the sessions whose lease this client holds. */
  get id(): string {
    return this.daemon.clientId;
  }

  get connected(): boolean {
    return this.#connection.isOpen;
  }

  /** Resolves with the reason once the connection has ended: `TERMINAL_CLOSED` after `close`. */
  get closed(): Promise<TerminalError> {
    return this.#connection.closed;
  }

  /** Returns the function that removes the listener. */
  on<Name extends keyof ClientEvents>(
    event: Name,
    listener: (value: ClientEvents[Name]) => void,
  ): () => void {
    const remove = this.#events[event].add(listener);
    // These came before anyone listened.
    if (event === 'warning')
      for (const warning of this.daemon.warnings.splice(0)) this.#events.warning.emit(warning);
    return remove;
  }

  /** Starts a session, or finds it running. */
  create(sessionId: string, options: CreateOptions = {}): Promise<CreateResult> {
    return this.#connection.request('create', { ...options, sessionId, origin: this.#origin?.() });
  }

  /** Starts an unlisted session that ends with this connection. Resolves once its shell is ready. */
  createSpare(options: CreateOptions = {}): Promise<SessionInfo> {
    return this.#connection.request('createSpare', { ...options, origin: this.#origin?.() });
  }

  /** Makes a spare an ordinary session. If `sessionId` is taken, it gets a suffix such as `-2`. */
  adopt(spareId: string, sessionId: string): Promise<SessionInfo> {
    return this.#connection.request('adopt', { sessionId: spareId, as: sessionId });
  }

  get(sessionId: string): Promise<SessionInfo> {
    return this.#connection.request('get', { sessionId });
  }

  /** `exited` adds the sessions that exited lately. */
  list(options: { exited?: boolean | undefined } = {}): Promise<SessionInfo[]> {
    return this.#connection.request('list', options);
  }

  /** Asks for the events of every session. Each session, exited ones too, first comes as a `session` event. */
  subscribe(): Promise<SessionInfo[]> {
    return this.#connection.request('subscribe', {}, (sessions) => {
      for (const session of sessions) this.#events.session.emit(session);
    });
  }

  attach(sessionId: string, options: AttachOptions): Promise<Attachment> {
    return attach(this.#connection, sessionId, options);
  }

  /** Types `data`, then named keys such as `Enter`, `C-c` and `Up`. */
  async send(sessionId: string, data: string | Uint8Array = '', keys?: readonly string[]): Promise<void> {
    await this.#connection.request('send', { sessionId, data: toBase64(data), keys });
  }

  async resize(sessionId: string, { cols, rows }: Size): Promise<void> {
    await this.#connection.request('resize', { sessionId, cols, rows });
  }

  /** Ends the running command and gives its result. If a typed program runs instead, it gets Ctrl-C. */
  async interrupt(sessionId: string): Promise<CommandResult | null> {
    return (await this.#connection.request('interrupt', { sessionId })).result;
  }

  /** Ends all of the session's processes, and forgets it. */
  async stop(sessionId: string): Promise<void> {
    await this.#connection.request('stop', { sessionId });
  }

  /** With `after`, waits until the screen is past that revision, for `timeoutMs` or 30 s at most. */
  screen(sessionId: string, options: Omit<Params<'screen'>, 'sessionId'> = {}): Promise<ScreenText> {
    return this.#connection.request('screen', { ...options, sessionId });
  }

  /** Returns once the screen matches, the session has exited or the time is up. */
  waitForScreen(
    sessionId: string,
    pattern: RegExp,
    options: ScreenWaitOptions = {},
  ): Promise<ScreenText & { matched: boolean }> {
    return waitForScreen(this.#connection, sessionId, pattern, options);
  }

  /** The session's output as it was written, escapes included, also after it has ended. */
  async *transcript(sessionId: string): AsyncGenerator<Uint8Array, void, undefined> {
    for (let offset: number | undefined, done = false; !done;) {
      const page: { data: string; nextOffset: number; done: boolean } = await this.#connection.request(
        'transcript',
        { sessionId, offset },
      );
      ({ nextOffset: offset, done } = page);
      if (page.data) yield fromBase64(page.data);
    }
  }

  /** Fails with `TERMINAL_LEASE_HELD` if another client holds the lease. `name` replaces the client's own. */
  acquire(sessionId: string, options: { name?: string | undefined } = {}): Promise<SessionInfo> {
    return this.#connection.request('lease.acquire', { ...options, sessionId });
  }

  /** Takes the lease from its holder, who gets it back on `release`. */
  take(sessionId: string, options: { name?: string | undefined } = {}): Promise<SessionInfo> {
    return this.#connection.request('lease.acquire', { ...options, sessionId, take: true });
  }

  release(sessionId: string): Promise<SessionInfo> {
    return this.#connection.request('lease.release', { sessionId });
  }

  /** Runs a command in the session's shell. Failure is data. */
  async run(sessionId: string, command: string, options: RunOptions = {}): Promise<CommandResult> {
    const params = newCommand(sessionId, command, options);
    return this.#connection
      .request('run', params)
      .finally(this.#interruptOnAbort(params.commandId, options.signal));
  }

  /** Starts a command and follows its output. */
  async start(
    sessionId: string,
    command: string,
    options: RunOptions & OutputOptions = {},
  ): Promise<SessiondCommand> {
    const params = newCommand(sessionId, command, options);
    const running = await followCommand(this.#connection, params.commandId, options, (streamId) =>
      this.#connection.request('command.start', { ...params, streamId, lossless: !!options.onOutput }),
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
    return followCommand(this.#connection, commandId, options, (streamId) =>
      this.#connection.request('command.follow', {
        commandId,
        streamId,
        offset: options.offset,
        lossless: !!options.onOutput,
      }),
    );
  }

  /** The result of a running or recent command, once it has one. */
  result(commandId: string): Promise<CommandResult> {
    return this.#connection.request('command.wait', { commandId });
  }

  /** The command that was last started in the session, hidden ones aside. */
  lastCommand(sessionId: string): Promise<CommandInfo | null> {
    return this.#connection.request('command.last', { sessionId });
  }

  readOutput(
    commandId: string,
    options: Omit<Params<'command.read'>, 'commandId'> = {},
  ): Promise<OutputPage> {
    return this.#connection.request('command.read', { ...options, commandId });
  }

  info(): Promise<DaemonInfo> {
    return this.#connection.request('info', {});
  }

  config(): Promise<DaemonConfig> {
    return this.#connection.request('config', {});
  }

  /** Saves every session's screen, ends the sessions and stops the daemon. */
  async shutdown(): Promise<void> {
    await this.#connection.request('shutdown', {});
    await this.closed;
  }

  /** Gives up this client's leases and ends the connection. */
  close(): Promise<void> {
    this.#connection.notify('goodbye', {});
    this.#connection.close(new TerminalError('The client is closed.', { code: 'TERMINAL_CLOSED' }));
    return this.#connection.ended();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #warn(message: string): void {
    if (this.#events.warning.size > 0) this.#events.warning.emit(message);
    else if (this.daemon.warnings.length < MAX_UNHEARD_WARNINGS) this.daemon.warnings.push(message);
  }

  #interruptOnAbort(commandId: string, signal: AbortSignal | undefined): () => void {
    const interrupt = (): void => this.#connection.notify('command.interrupt', { commandId });
    if (signal?.aborted) interrupt();
    signal?.addEventListener('abort', interrupt);
    return () => signal?.removeEventListener('abort', interrupt);
  }
}

/** The client names the command, so that it can interrupt one whose request has not been answered. */
function newCommand(
  sessionId: string,
  command: string,
  options: RunOptions,
): Params<'run'> & { commandId: string } {
  checkCommand(command, options);
  const { timeoutMs, maxOutputBytes, separateStderr, stdin, hidden, queue, signal } = options;
  return {
    sessionId,
    command,
    // Only unique, not secret. Loading Node's crypto would add to every start of the command line.
    commandId: `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`,
    timeoutMs: timeoutMs === Infinity ? undefined : timeoutMs,
    cancelled: signal?.aborted,
    maxOutputBytes,
    separateStderr,
    stdin,
    hidden,
    queue,
  };
}
