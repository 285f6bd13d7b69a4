import { TerminalError } from '@termyard/core';
import type { Holder } from '@termyard/sessiond-protocol';
import type { Client } from '../server/clients.js';
import type { Session } from './session.js';

/** A session's input lease: its holder, and behind it those who were displaced. */
export class Lease {
  readonly #session: Session;
  readonly #onNewHolder: (previous: Client | undefined) => void;
  /** The holder is first. */
  #line: { client: Client; name: string | undefined }[] = [];

  constructor(session: Session, onNewHolder: (previous: Client | undefined) => void) {
    this.#session = session;
    this.#onNewHolder = onNewHolder;
  }

  get holder(): Client | undefined {
    return this.#line[0]?.client;
  }

  /** The holder, then the displaced. */
  describe(): Holder[] {
    return this.#line.map(({ client, name }) => ({
      id: client.id,
      name: name ?? client.name,
      kind: client.kind,
      connected: client.peers.size > 0,
    }));
  }

  allows(client: Client): boolean {
    return (this.holder ?? client) === client;
  }

  isDisplaced(client: Client): boolean {
    return !this.allows(client) && client.leases.has(this.#session);
  }

  /** Throws, naming the holder, unless this client may write. */
  check(client: Client): void {
    if (this.allows(client)) return;
    const [holder] = this.describe() as [Holder];
    throw new TerminalError(
      `${holder.name} (${holder.kind === 'agent' ? 'an agent' : 'a person'}) has control of ${this.#session.id}. Take control, or wait until it is handed back.`,
      { code: 'TERMINAL_LEASE_HELD', details: { sessionId: this.#session.id, holder } },
    );
  }

  acquire(
    client: Client,
    { take, name }: { take?: boolean | undefined; name?: string | undefined } = {},
  ): void {
    if (!take) this.check(client);
    const earlier = this.#line.find((entry) => entry.client === client);
    client.leases.add(this.#session);
    this.#session.users.add(client);
    this.#change([
      { client, name: name ?? earlier?.name },
      ...this.#line.filter((entry) => entry !== earlier),
    ]);
  }

  release(client: Client): void {
    if (client.leases.delete(this.#session))
      this.#change(this.#line.filter((entry) => entry.client !== client));
  }

  /** For a session that has ended. */
  clear(): void {
    for (const { client } of this.#line.splice(0)) client.leases.delete(this.#session);
  }

  #change(line: { client: Client; name: string | undefined }[]): void {
    const previous = this.holder;
    this.#line = line;
    if (this.holder !== previous) this.#onNewHolder(previous);
    this.#session.status.announce();
  }
}
