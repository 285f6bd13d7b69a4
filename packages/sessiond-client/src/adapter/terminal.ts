import {
  type AgentProfile,
  type CommandOptions,
  type CommandResult,
  type EnterOptions,
  type RunningCommand,
  type Terminal,
  type TerminalCommandOptions,
  TerminalError,
} from '@termyard/core';
import { Listeners, outputOrThrow } from '@termyard/core/adapter';
import { type CreateOptions, MAX_SESSION_ID_CHARACTERS, type SessionInfo } from '@termyard/sessiond-protocol';
import type { Attachment } from '../attachment.js';
import type { SessiondClient } from '../client.js';
import type { DaemonLink } from '../link/daemon-link.js';
import { isSameSession } from '../same-session.js';

/** Leaves room in an id for the daemon's `-2`, which tells apart the sessions of one agent. */
const SUFFIX_CHARACTERS = 8;
const MAX_HOLDER_CHARACTERS = 100;
/** As much of a command as the daemon shows. */
const MAX_FAILURE_CHARACTERS = 200;
const MAX_LEASE_ATTEMPTS = 5;

/** A pool's terminal in the daemon: an unlisted spare until it is leased, and a new spare after each lease. */
export class SessiondTerminal implements Terminal {
  readonly takesContext = true;
  readonly #link: DaemonLink;
  readonly #client: SessiondClient;
  readonly #workspace: string;
  readonly #spare: CreateOptions;
  readonly #listeners = new Listeners<string>();
  readonly #subscriptions: (() => void)[];
  #id = '';
  /** Undefined once the session has ended. */
  #session: SessionInfo | undefined;
  #attachment: Promise<Attachment | undefined> | undefined;
  #isSpare = true;
  /** What went wrong with the agent's last command, if anything did. */
  #failure: string | undefined;
  #destroyed = false;

  constructor(link: DaemonLink, client: SessiondClient, workspace: string, spare: CreateOptions) {
    this.#link = link;
    this.#client = client;
    this.#workspace = workspace;
    this.#spare = spare;
    this.#subscriptions = [
      link.on('change', (id) => {
        if (id !== this.#session?.id) return;
        const now = link.sessions.get(id);
        this.#session = now && isSameSession(now, this.#session) ? now : undefined;
      }),
      link.on('status', () => {
        // The daemon ends a spare with the connection that made it.
        if (this.#isSpare) this.#session = undefined;
      }),
    ];
  }

  /** The session's id in the daemon, which changes with each lease. */
  get id(): string {
    return this.#id;
  }

  isAlive(): boolean {
    return this.#session !== undefined && this.#session.state !== 'exited';
  }

  isBusy(): boolean {
    return (
      this.#session?.state !== 'idle' || this.#isTaken(this.#session) || this.#session.where !== undefined
    );
  }

  async executeCommand(command: string): Promise<string> {
    return outputOrThrow(command, await this.runCommand(command, { separateStderr: true }));
  }

  async runCommand(
    command: string,
    { cleanup, ...options }: TerminalCommandOptions = {},
  ): Promise<CommandResult> {
    const result = await this.#withLiveId((id) => this.#client.run(id, command, { ...options, queue: true }));
    if (!cleanup && !options.hidden) this.#noteResult(command, result);
    return result;
  }

  async startCommand(command: string, options: CommandOptions = {}): Promise<RunningCommand> {
    const running = await this.#withLiveId((id) =>
      this.#client.start(id, command, { ...options, queue: true }),
    );
    const session = this.#session;
    running.result.then(
      (result) =>
        session &&
        this.#session &&
        isSameSession(session, this.#session) &&
        this.#noteResult(command, result),
      () => undefined,
    );
    return running;
  }

  async enterShell(command?: string, options: EnterOptions = {}): Promise<CommandResult> {
    const entering = await this.#withLiveId((id) =>
      this.#client.enter(id, command, { ...options, queue: true }),
    );
    return entering.result;
  }

  /** A command that the agent has cancelled, such as its server at the end, says nothing of how its work went. */
  #noteResult(command: string, { status, exitCode }: CommandResult): void {
    if (status === 'cancelled') return;
    const how = status === 'timed-out' ? 'timed out' : `exit code ${exitCode ?? 'unknown'}`;
    const hasFailed = status === 'timed-out' || exitCode !== 0;
    this.#failure = hasFailed ? `${how}: ${command.slice(0, MAX_FAILURE_CHARACTERS)}` : undefined;
  }

  addOutputListener(callback: (data: string) => void): void {
    this.#listeners.add(callback);
    if (this.#attachment || !this.isAlive()) return;
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    const onData = (bytes: Uint8Array): void => {
      const text = decoder.decode(bytes, { stream: true });
      if (text) this.#listeners.emit(text);
    };
    // This fails only if the session or the connection has ended, which `isAlive` reports.
    this.#attachment = this.#client
      .attach(this.#id, { snapshot: false, flowControl: 'automatic', onData })
      .catch(() => undefined);
  }

  removeOutputListener(callback: (data: string) => void): void {
    this.#listeners.remove(callback);
    if (this.#listeners.size === 0) this.#detach();
  }

  /** Only the agent's id goes to the daemon. The profile's variables are set by a hidden command. */
  async lease(profile: AgentProfile): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const spare = this.#session;
      try {
        await this.#adopt(printable(profile.id));
        return;
      } catch (cause) {
        await this.#link.settled();
        if (!spare || this.#session || this.#destroyed || !this.#client.connected) throw cause;
        await this.#endIfAdopted(spare);
        if (attempt === MAX_LEASE_ATTEMPTS) {
          const message = `The connection to the daemon was lost ${attempt} times while the terminal was being leased.`;
          throw new TerminalError(message, { code: 'TERMINAL_DISCONNECTED', cause });
        }
        await this.reset();
      }
    }
  }

  /** A spare goes with its connection, unless the daemon adopted it and only the answer was lost. */
  async #endIfAdopted(spare: SessionInfo): Promise<void> {
    const sessions = await this.#client.list();
    const adopted = sessions.find(({ pid, createdAt }) => pid === spare.pid && createdAt === spare.createdAt);
    if (adopted) await this.#end(adopted);
  }

  async #adopt(name: string): Promise<void> {
    const holder = { name: printable(name.slice(0, MAX_HOLDER_CHARACTERS)) };
    await this.#withLiveId((id) => this.#client.acquire(id, holder));
    const id = `${this.#workspace}::${name}`.slice(0, MAX_SESSION_ID_CHARACTERS - SUFFIX_CHARACTERS);
    this.#become(await this.#client.adopt(this.#id, printable(id)), false);
  }

  async release(): Promise<void> {
    if (this.#session && this.#link.status === 'resuming') await this.#link.settled();
    const session = this.#session;
    this.#session = undefined;
    this.#listeners.clear();
    this.#detach();
    if (session) await this.#end(session);
  }

  async #end(session: SessionInfo): Promise<void> {
    try {
      if (this.#client.supports('finish')) await this.#client.finish(session.id, { failure: this.#failure });
      // An older daemon cannot wait for the person who has taken over, so the session is left to them.
      else if (this.#isTaken(session)) await this.#client.release(session.id);
      else await this.#client.stop(session.id);
    } catch (error) {
      const { code } = error as TerminalError;
      if (code === 'TERMINAL_NOT_FOUND') return;
      if (code !== 'TERMINAL_DISCONNECTED' && this.#client.connected) throw error;
      // The request may have been lost with its connection, and a successor would keep the session for ever.
      const now = await this.#client.get(session.id).catch(() => undefined);
      if (now && isSameSession(now, session)) await this.#end(session);
    }
  }

  #isTaken({ holder }: SessionInfo): boolean {
    return holder !== null && holder.id !== this.#client.id;
  }

  async reset(): Promise<void> {
    await this.release();
    this.#become(await this.#client.createSpare(this.#spare), true);
    if (!this.#destroyed) return;
    await this.release();
    throw new TerminalError('The terminal was destroyed while it started.', { code: 'TERMINAL_CLOSED' });
  }

  async destroy(): Promise<void> {
    this.#destroyed = true;
    await this.release().finally(() => this.#subscriptions.forEach((unsubscribe) => unsubscribe()));
  }

  #become(session: SessionInfo, isSpare: boolean): void {
    this.#isSpare = isSpare;
    this.#failure = undefined;
    this.#id = session.id;
    this.#session = session;
  }

  #detach(): void {
    void this.#attachment?.then((attachment) => attachment?.detach());
    this.#attachment = undefined;
  }

  /** An ended session's id may be someone else's by now, and a link that is away has yet to learn of the end. */
  async #withLiveId<Value>(use: (id: string) => Promise<Value>): Promise<Value> {
    if (this.#link.status === 'resuming') await this.#link.settled();
    if (this.#session) return use(this.#id);
    throw new TerminalError(`Session ${this.#id} has ended.`, { code: 'TERMINAL_CLOSED' });
  }
}

/** A session id cannot hold control characters, or half of a character that a cut has split. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, '_');
}
