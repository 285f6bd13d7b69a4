import {
  type AgentProfile,
  type CommandOptions,
  type CommandResult,
  type RunningCommand,
  type Terminal,
  type TerminalCommandOptions,
  TerminalError,
} from '@termyard/core';
import { Listeners, outputOrThrow } from '@termyard/core/adapter';
import { type CreateOptions, MAX_SESSION_ID_CHARACTERS, type SessionInfo } from '@termyard/sessiond-protocol';
import type { Attachment } from '../attachment.js';
import type { SessiondClient } from '../client.js';

/** Leaves room in an id for the daemon's `-2`, which tells apart the sessions of one agent. */
const SUFFIX_CHARACTERS = 8;
const MAX_HOLDER_CHARACTERS = 100;

/** A pool's terminal in the daemon: an unlisted spare until it is leased, and a new spare after each lease. */
export class SessiondTerminal implements Terminal {
  readonly #client: SessiondClient;
  readonly #workspace: string;
  readonly #spare: CreateOptions;
  readonly #listeners = new Listeners<string>();
  readonly #subscriptions: (() => void)[];
  #id = '';
  /** Undefined once the session has ended. */
  #session: SessionInfo | undefined;
  #attachment: Promise<Attachment | undefined> | undefined;
  #destroyed = false;

  constructor(client: SessiondClient, workspace: string, spare: CreateOptions) {
    this.#client = client;
    this.#workspace = workspace;
    this.#spare = spare;
    this.#subscriptions = [
      client.on('session', (session) => {
        if (session.id !== this.#session?.id) return;
        // Once it has exited, someone may make another under the same id.
        this.#session = session.createdAt === this.#session.createdAt ? session : undefined;
      }),
      client.on('removed', (id) => {
        if (id === this.#id) this.#session = undefined;
      }),
    ];
  }

  /** The session's id in the daemon, which changes with each lease. */
  get id(): string {
    return this.#id;
  }

  isAlive(): boolean {
    return this.#client.connected && this.#session !== undefined && this.#session.state !== 'exited';
  }

  isBusy(): boolean {
    const { state, holder } = this.#session ?? {};
    return state !== 'idle' || (holder?.id ?? this.#client.id) !== this.#client.id;
  }

  async executeCommand(command: string): Promise<string> {
    return outputOrThrow(command, await this.runCommand(command, { separateStderr: true }));
  }

  async runCommand(command: string, options: TerminalCommandOptions = {}): Promise<CommandResult> {
    return await this.#client.run(this.#liveId(), command, { ...options, queue: true });
  }

  async startCommand(command: string, options: CommandOptions = {}): Promise<RunningCommand> {
    return await this.#client.start(this.#liveId(), command, { ...options, queue: true });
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
    this.#attachment = this.#client.attach(this.#id, { snapshot: false, onData }).catch(() => undefined);
  }

  removeOutputListener(callback: (data: string) => void): void {
    this.#listeners.remove(callback);
    if (this.#listeners.size === 0) this.#detach();
  }

  /** Only the agent's id goes to the daemon. The profile's variables are set by a hidden command. */
  async lease(profile: AgentProfile): Promise<void> {
    const name = printable(profile.id);
    await this.#client.acquire(this.#liveId(), { name: printable(name.slice(0, MAX_HOLDER_CHARACTERS)) });
    const id = `${this.#workspace}::${name}`.slice(0, MAX_SESSION_ID_CHARACTERS - SUFFIX_CHARACTERS);
    this.#become(await this.#client.adopt(this.#id, printable(id)));
  }

  async release(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    this.#listeners.clear();
    this.#detach();
    if (!session) return;
    await this.#client.stop(session.id).catch((error: unknown) => {
      const gone = !this.#client.connected || (error as TerminalError).code === 'TERMINAL_NOT_FOUND';
      if (!gone) throw error;
    });
  }

  async reset(): Promise<void> {
    await this.release();
    this.#become(await this.#client.createSpare(this.#spare));
    if (!this.#destroyed) return;
    await this.release();
    throw new TerminalError('The terminal was destroyed while it started.', { code: 'TERMINAL_CLOSED' });
  }

  async destroy(): Promise<void> {
    this.#destroyed = true;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    await this.release();
  }

  #become(session: SessionInfo): void {
    this.#id = session.id;
    this.#session = session;
  }

  #detach(): void {
    void this.#attachment?.then((attachment) => attachment?.detach());
    this.#attachment = undefined;
  }

  /** An ended session's id may be someone else's by now. */
  #liveId(): string {
    if (this.#session) return this.#id;
    throw new TerminalError(`Session ${this.#id} has ended.`, { code: 'TERMINAL_CLOSED' });
  }
}

/** A session id cannot hold control characters, or half of a character that a cut has split. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, '_');
}
