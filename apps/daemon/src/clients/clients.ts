import { event } from '../event.js';
import type { Client, ClientIdentity } from './client.js';
import type { Peer } from './peer.js';

/** How long a client that vanished, or fell silent, keeps its leases. */
const GRACE_MS = 10_000;
/**
 * Silence is measured in unanswered pings and not by the clock, so that nobody loses a lease because the machine
 * slept.
 */
const PINGS_IN_GRACE = 4;

/** The clients by id. One that loses its connection is remembered for a while, so that it can come back to its leases. */
export class Clients {
  /** The client has gone for good, and its leases have been released. */
  readonly forgotten = event<Client>();
  readonly #byId = new Map<string, Client>();
  readonly #byPeer = new Map<Peer, Client>();
  #pingTimer: NodeJS.Timeout | undefined;

  /** The connections that have said hello. */
  get peers(): Peer[] {
    return [...this.#byPeer.keys()];
  }

  /** Undefined until the connection has said hello. */
  behind(peer: Peer): Client | undefined {
    return this.#byPeer.get(peer);
  }

  /** A client of an earlier daemon. It has the usual time to come back. */
  expect(identity: ClientIdentity): Client {
    const known = this.#byId.get(identity.id);
    if (known) return known;
    const client: Client = { ...identity, peers: new Set(), leases: new Set(), unansweredPings: 0 };
    client.graceTimer = setTimeout(() => this.#forget(client), GRACE_MS).unref();
    this.#byId.set(client.id, client);
    return client;
  }

  join(peer: Peer, { id, name, kind }: ClientIdentity): Client {
    const client = this.expect({ id, name, kind });
    Object.assign(client, { name, kind, unansweredPings: 0 });
    clearTimeout(client.graceTimer);
    client.peers.add(peer);
    this.#byPeer.set(peer, client);
    peer.closed.add(({ forGood }) => this.#leave(client, peer, forGood));
    for (const lease of client.leases) lease.presenceChanged();
    return client;
  }

  /** Any bytes count as the answer to a ping. */
  heardFrom(peer: Peer): void {
    const client = this.behind(peer);
    if (client) client.unansweredPings = 0;
  }

  /** Starts the pings that find a holder who has frozen. They stop by themselves once no lease is held. */
  watchHolders(): void {
    this.#pingTimer ??= setInterval(() => this.#ping(), GRACE_MS / PINGS_IN_GRACE).unref();
  }

  #leave(client: Client, peer: Peer, forGood: boolean): void {
    this.#byPeer.delete(peer);
    client.peers.delete(peer);
    if (client.peers.size > 0) return;
    if (forGood) {
      this.#forget(client);
      return;
    }
    client.graceTimer = setTimeout(() => this.#forget(client), GRACE_MS).unref();
    for (const lease of client.leases) lease.presenceChanged();
  }

  #ping(): void {
    const holders = [...this.#byId.values()].filter((client) => client.leases.size > 0);
    for (const client of holders) {
      if (client.peers.size > 0 && client.unansweredPings++ >= PINGS_IN_GRACE) releaseLeases(client);
      for (const peer of client.peers) peer.notify('ping', {});
    }
    if (holders.length > 0) return;
    clearInterval(this.#pingTimer);
    this.#pingTimer = undefined;
  }

  #forget(client: Client): void {
    this.#byId.delete(client.id);
    releaseLeases(client);
    this.forgotten.emit(client);
  }
}

function releaseLeases(client: Client): void {
  for (const lease of client.leases) lease.release(client);
}
