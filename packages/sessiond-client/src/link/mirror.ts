import { TerminalError } from '@termyard/core';
import type { SessionInfo } from '@termyard/sessiond-protocol';
import type { Connection } from '../connection.js';

/** A link's copy of the daemon's sessions. */
export class Mirror {
  readonly sessions = new Map<string, SessionInfo>();
  /** Otherwise it has only the sessions that this client made, views or leases. */
  subscribed: boolean;
  readonly #onChange: (id: string) => void;

  constructor(subscribed: boolean, onChange: (id: string) => void) {
    this.subscribed = subscribed;
    this.#onChange = onChange;
  }

  set(session: SessionInfo): void {
    this.sessions.set(session.id, session);
    this.#onChange(session.id);
  }

  remove(id: string): void {
    this.sessions.delete(id);
    this.#onChange(id);
  }

  clear(): void {
    this.#replace([]);
  }

  /** Learns from a new connection what has changed since the last. */
  async catchUp(connection: Connection): Promise<void> {
    if (this.subscribed) await connection.request('subscribe', {}, (sessions) => this.#replace(sessions));
    else await Promise.all([...this.sessions.keys()].map((id) => this.#refresh(connection, id)));
  }

  async #refresh(connection: Connection, sessionId: string): Promise<void> {
    try {
      await connection.request('get', { sessionId }, (session) => this.set(session));
    } catch (error) {
      if (!(error instanceof TerminalError) || error.code !== 'TERMINAL_NOT_FOUND') throw error;
      this.remove(sessionId);
    }
  }

  #replace(sessions: SessionInfo[]): void {
    const listed = new Set(sessions.map(({ id }) => id));
    for (const id of [...this.sessions.keys()]) if (!listed.has(id)) this.remove(id);
    for (const session of sessions) this.set(session);
  }
}
