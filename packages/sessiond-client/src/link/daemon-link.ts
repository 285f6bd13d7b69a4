import { TerminalError } from '@termyard/core';
import { Listeners } from '@termyard/core/adapter';
import type { Notification, Origin, SessionInfo } from '@termyard/sessiond-protocol';
import { clientOver, type SessiondClient } from '../client.js';
import type { Connection } from '../connection.js';
import { unlessSilent } from '../silence.js';
import { wiring } from '../wiring.js';
import { Connections, type LinkStatus } from './connections.js';
import { LastingChannel } from './lasting-channel.js';
import { Mirror } from './mirror.js';

export type { LinkStatus };

/** Makes one connection, as the client `id`. `autoStart` is false when the link connects by itself. */
export type Dial = (options: { id: string | undefined; autoStart: boolean }) => Promise<SessiondClient>;

export interface LinkOptions {
  /** The `id` of an earlier client, whose leases this one keeps if it comes within 10 s. */
  id?: string | undefined;
  /** With false, `sessions` has only those that this client made, views or leases. */
  subscribe?: boolean | undefined;
  /** How long work waits for a lost connection to come back. The default is 10 s. */
  resumeWithinMs?: number | undefined;
  /** Asked when a connection is lost. With false, the work fails at once. */
  mayResume?: ((reason: TerminalError) => boolean) | undefined;
}

export interface LinkEvents {
  /** The id of a session that has appeared, changed or gone. */
  change: string;
  status: LinkStatus;
}

/** For a front end whose one time limit covers several requests. It is no part of the public class. */
export let unlessLinkIsSilent: <Value>(
  link: DaemonLink,
  limitMs: number | undefined,
  work: Promise<Value>,
) => Promise<Value>;

/**
 * A client of the daemon that outlasts its connections. When one is cut, the link comes back under the same id, and its
 * attachments, commands and requests carry on. Nothing is done twice: what cannot be carried on fails with
 * `TERMINAL_DISCONNECTED`.
 */
export class DaemonLink {
  readonly #dial: Dial;
  readonly #mirror: Mirror;
  readonly #connections: Connections;
  readonly #channel: LastingChannel;
  readonly #events: { [Name in keyof LinkEvents]: Listeners<LinkEvents[Name]> } = {
    change: new Listeners(),
    status: new Listeners(),
  };
  readonly #disposers = new WeakMap<Connection, () => Promise<void>>();
  #id: string | undefined;
  #client: SessiondClient | undefined;
  #origin: (() => Origin) | undefined;

  static {
    unlessLinkIsSilent = (link, limitMs, work) => unlessSilent(link.#channel, limitMs, work);
  }

  constructor(dial: Dial, { id, subscribe = true, resumeWithinMs, mayResume }: LinkOptions = {}) {
    this.#dial = dial;
    this.#id = id;
    this.#mirror = new Mirror(subscribe, (sessionId) => this.#sessionChanged(sessionId));
    this.#connections = new Connections({
      resumeWithinMs,
      open: (autoStart) => this.#open(autoStart),
      dispose: async (connection) => this.#disposers.get(connection)?.(),
      mayResume: mayResume ?? (() => true),
      isHopeless: (error) => isNotRunning(error) && !this.#client?.supports('successor'),
      statusChanged: (status) => this.#statusChanged(status),
    });
    this.#channel = new LastingChannel(this.#connections, this.#mirror);
  }

  get status(): LinkStatus {
    return this.#connections.status;
  }

  /** The client's id. It stays the same over a resumption, and is undefined once the link has gone offline. */
  get id(): string | undefined {
    return this.#id;
  }

  /** By id. They stay as they were while the link is resuming, and go when it gives up. */
  get sessions(): ReadonlyMap<string, SessionInfo> {
    return this.#mirror.sessions;
  }

  /** Returns the function that removes the listener. */
  on<Name extends keyof LinkEvents>(event: Name, listener: (value: LinkEvents[Name]) => void): () => void {
    return this.#events[event].add(listener);
  }

  /**
   * Connects if the link is offline, and gives the link's client, which is the same object each time. Its calls wait
   * while the link is resuming, and fail while it is offline.
   */
  async connect({ autoStart = true }: { autoStart?: boolean | undefined } = {}): Promise<SessiondClient> {
    if (this.status !== 'online') await this.#connections.connect(autoStart);
    return this.#client as SessiondClient;
  }

  /** Resolves once the link is not resuming, when `sessions` is up to date again. */
  settled(): Promise<void> {
    return this.#connections.settled();
  }

  /** Looks for a daemon now, and from now on whenever the link is offline. It starts none. */
  watch(): void {
    this.#connections.watch();
  }

  /** Gives up the client's leases and ends the link for good. */
  close(): Promise<void> {
    return this.#connections.leave();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #open(autoStart: boolean): Promise<Connection> {
    const dialled = await this.#dial({ id: this.#id, autoStart });
    const { connection, origin, borrowed } = wiring.of(dialled);
    const { warnings, ...welcome } = dialled.daemon;
    this.#id = dialled.id;
    this.#origin = origin;
    this.#client ??= clientOver(this.#channel, { ...welcome, warnings: [] }, () => this.#origin?.());
    Object.assign(this.#client.daemon, welcome);
    for (const message of warnings) this.#hear({ method: 'warning', params: { message } });
    const stopListening = connection.notifications.add((notification) => this.#hear(notification));
    this.#disposers.set(connection, async () => {
      stopListening();
      if (!borrowed) await connection.leave();
    });
    try {
      await this.#mirror.catchUp(connection);
    } catch (error) {
      // Without a goodbye, so that the next attempt still finds the leases.
      if (!borrowed) connection.close(error as TerminalError);
      stopListening();
      throw error;
    }
    return connection;
  }

  #hear(notification: Notification): void {
    if (notification.method === 'session.changed') this.#mirror.set(notification.params.session);
    else if (notification.method === 'session.removed') this.#mirror.remove(notification.params.sessionId);
    else this.#channel.notifications.emit(notification);
  }

  /** The client's events come from the mirror, so that they include what happened while the link was away. */
  #sessionChanged(sessionId: string): void {
    const session = this.sessions.get(sessionId);
    this.#channel.notifications.emit(
      session
        ? { method: 'session.changed', params: { session } }
        : { method: 'session.removed', params: { sessionId } },
    );
    this.#events.change.emit(sessionId);
  }

  #statusChanged(status: LinkStatus): void {
    const isOver = status === 'offline' || status === 'closed';
    // The daemon has forgotten this client by now. Another process that stored the id may be using it.
    if (isOver) this.#id = undefined;
    this.#events.status.emit(status);
    if (isOver) this.#mirror.clear();
  }
}

function isNotRunning(error: unknown): boolean {
  return error instanceof TerminalError && error.details.running === false;
}
