import { TerminalError } from '@termyard/core';
import type { Holder } from '@termyard/sessiond-protocol';
import { identityOf, type ClaimedLease, type Client, type ClientIdentity } from '../clients/client.js';
import { event } from '../event.js';

/**
 * The sole right to type into a session. A client that takes it displaces the holder, who gets it back when that
 * client lets go.
 */
export class Lease implements ClaimedLease {
  readonly events = {
    /** The lease has passed to another client, or to nobody. `lease` follows. */
    holder: event<{ holder: Client | undefined; previous: Client | undefined }>(),
    /** Anything about the holder or the displaced may have changed, such as a name or being connected. */
    lease: event(),
  };
  readonly #sessionId: () => string;
  /** The holder is first. */
  #line: { client: Client; name: string | undefined }[] = [];

  constructor(sessionId: () => string) {
    this.#sessionId = sessionId;
  }

  get holder(): Client | undefined {
    return this.#line[0]?.client;
  }

  get isHeldByAgent(): boolean {
    return this.holder?.kind === 'agent';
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

  /** The name that it took the lease under, or else its own. */
  nameOf(client: Client): string {
    return this.#line.find((entry) => entry.client === client)?.name ?? client.name;
  }

  save(): { client: ClientIdentity; name: string | undefined }[] {
    return this.#line.map(({ client, name }) => ({ client: identityOf(client), name }));
  }

  allows(client: Client): boolean {
    return (this.holder ?? client) === client;
  }

  isDisplaced(client: Client): boolean {
    return !this.allows(client) && client.leases.has(this);
  }

  /** Throws, naming the holder, unless this client may write. */
  check(client: Client): void {
    if (this.allows(client)) return;
    const [holder] = this.describe() as [Holder];
    throw new TerminalError(
      `${holder.name} (${holder.kind === 'agent' ? 'an agent' : 'a person'}) has control of ${this.#sessionId()}. Take control, or wait until it is handed back.`,
      { code: 'TERMINAL_LEASE_HELD', details: { sessionId: this.#sessionId(), holder } },
    );
  }

  acquire(
    client: Client,
    { take, name }: { take?: boolean | undefined; name?: string | undefined } = {},
  ): void {
    if (!take) this.check(client);
    const earlier = this.#line.find((entry) => entry.client === client);
    client.leases.add(this);
    this.#change([
      { client, name: name ?? earlier?.name },
      ...this.#line.filter((entry) => entry !== earlier),
    ]);
  }

  release(client: Client): void {
    if (client.leases.delete(this)) this.#change(this.#line.filter((entry) => entry.client !== client));
  }

  presenceChanged(): void {
    this.events.lease.emit();
  }

  /** For a session that has ended. It emits nothing: the exit says it all. */
  clear(): void {
    for (const { client } of this.#line.splice(0)) client.leases.delete(this);
  }

  #change(line: { client: Client; name: string | undefined }[]): void {
    const previous = this.holder;
    this.#line = line;
    if (this.holder !== previous) this.events.holder.emit({ holder: this.holder, previous });
    this.events.lease.emit();
  }
}
