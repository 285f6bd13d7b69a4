import type { CommandEnd, SessionInfo } from '@termyard/sessiond-protocol';
import type { Peer } from '../clients/peer.js';
import type { Registry } from './registry.js';
import type { Session } from './session.js';

/** Sends `session.changed` and `session.removed` to a session's users and viewers, and to subscribers, who get `session.commandEnded` too. */
export class Announcer {
  readonly #sessions: Registry;
  readonly #subscribers = new Set<Peer>();
  /**
   * The news that waits for a congested connection, by session id, where undefined is a removal. A session is
   * described only when its turn comes, so any number of changes cost one entry.
   */
  readonly #backlogs = new WeakMap<Peer, Map<string, Session | undefined>>();

  /** How many ends of commands a congested connection has not been sent. */
  readonly #missedEnds = new WeakMap<Peer, number>();

  constructor(sessions: Registry) {
    this.#sessions = sessions;
    sessions.events.started.add((session) =>
      session.status.follow({
        isInterested: () => this.#observers(session).size > 0,
        changed: (info) => {
          for (const peer of this.#observers(session)) this.#tell(peer, info.id, session, info);
        },
      }),
    );
    sessions.events.started.add((session) => this.#followCommands(session));
    sessions.events.removed.add((session) => {
      for (const peer of this.#observers(session)) this.#tell(peer, session.id, undefined);
    });
  }

  /** From now on the connection hears of every listed session. */
  subscribe(peer: Peer): void {
    if (!this.#subscribers.has(peer)) peer.closed.add(() => this.#subscribers.delete(peer));
    this.#subscribers.add(peer);
    for (const session of this.#sessions.all()) session.status.wake();
  }

  #observers({ listed, users, audience }: Session): Set<Peer> {
    const peers = new Set<Peer>();
    if (!listed) return peers;
    for (const peer of this.#subscribers) if (peer.isOpen) peers.add(peer);
    for (const client of users) for (const peer of client.peers) peers.add(peer);
    for (const viewer of audience.viewers) peers.add(viewer.peer);
    return peers;
  }

  #tell(peer: Peer, id: string, session: Session | undefined, info?: SessionInfo): void {
    const backlog = this.#backlogs.get(peer) ?? (peer.congested ? this.#startBacklog(peer) : undefined);
    if (backlog) backlog.set(id, session);
    else if (session) peer.notify('session.changed', { session: info ?? session.describe() });
    else peer.notify('session.removed', { sessionId: id });
  }

  #followCommands(session: Session): void {
    const { events } = session;
    const isWanted = (): boolean => session.listed && this.#subscribers.size > 0;
    events.commandEnded.add((command) => {
      if (command.hidden || !isWanted()) return;
      const { id, sessionId, text, status, exitCode } = command.describe();
      this.#tellEnd({ id, sessionId, text, typed: false, status: status as CommandEnd['status'], exitCode });
    });
    events.typedEnded.add(({ id, outcome }) => {
      if (!isWanted()) return;
      const exitCode = outcome?.exitCode ?? null;
      const status = exitCode === null ? 'failed' : 'exited';
      this.#tellEnd({
        id,
        sessionId: session.id,
        text: session.lastCommand ?? '',
        typed: !session.guests,
        status,
        exitCode,
      });
    });
  }

  #tellEnd(command: CommandEnd): void {
    for (const peer of this.#subscribers) {
      if (!peer.congested) peer.notify('session.commandEnded', { command });
      else this.#countMissed(peer);
    }
  }

  #countMissed(peer: Peer): void {
    const missed = this.#missedEnds.get(peer) ?? 0;
    this.#missedEnds.set(peer, missed + 1);
    if (missed > 0) return;
    const stopWaiting = peer.drained.add(() => {
      stopWaiting();
      const message = `This client read too slowly, and was not told of the end of ${this.#missedEnds.get(peer) ?? 0} commands.`;
      this.#missedEnds.delete(peer);
      peer.notify('warning', { message });
    });
  }

  #startBacklog(peer: Peer): Map<string, Session | undefined> {
    const backlog = new Map<string, Session | undefined>();
    this.#backlogs.set(peer, backlog);
    const stopWaiting = peer.drained.add(() => {
      stopWaiting();
      this.#backlogs.delete(peer);
      for (const [id, session] of backlog) this.#tell(peer, id, session);
    });
    return backlog;
  }
}
