import type { ClientKind } from '@termyard/sessiond-protocol';
import type { Reaper } from '../sessions/reaper.js';
import type { Registry } from '../sessions/registry.js';
import type { Session } from '../sessions/session.js';
import type { Peer } from './peer.js';

/** How long a client that vanished, or fell silent, keeps its leases. */
const GRACE_MS = 10_000;
/** Silence is counted in pings and not by the clock, so that a machine's sleep expires nobody. */
const PINGS_IN_GRACE = 4;

/** Who is behind one or more connections. */
export interface Client {
  readonly id: string;
  name: string;
  kind: ClientKind;
  readonly peers: Set<Peer>;
  /** The sessions whose lease it holds or is displaced from. */
  readonly leases: Set<Session>;
  unansweredPings: number;
  graceTimer?: NodeJS.Timeout;
}

export class Clients {
  readonly #byId = new Map<string, Client>();
  readonly #sessions: Registry;
  readonly #reaper: Reaper;
  #pingTimer: NodeJS.Timeout | undefined;

  constructor(sessions: Registry, reaper: Reaper) {
    this.#sessions = sessions;
    this.#reaper = reaper;
  }

  join(peer: Peer, { id, name, kind }: Pick<Client, 'id' | 'name' | 'kind'>): Client {
    const client = this.#byId.get(id) ?? {
      id,
      name,
      kind,
      peers: new Set(),
      leases: new Set(),
      unansweredPings: 0,
    };
    Object.assign(client, { name, kind, unansweredPings: 0 });
    clearTimeout(client.graceTimer);
    client.peers.add(peer);
    this.#byId.set(id, client);
    for (const session of client.leases) session.status.announce();
    return client;
  }

  leave(peer: Peer, forGood: boolean): void {
    const { client } = peer;
    if (!client) return;
    client.peers.delete(peer);
    if (client.peers.size > 0) return;
    if (forGood) {
      this.#forget(client);
      return;
    }
    client.graceTimer = setTimeout(() => this.#forget(client), GRACE_MS).unref();
    for (const session of client.leases) session.status.announce();
  }

  /** Call when a lease has been acquired. Pings go on for as long as any is held. */
  watchHolders(): void {
    this.#pingTimer ??= setInterval(() => this.#ping(), GRACE_MS / PINGS_IN_GRACE).unref();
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
    for (const session of this.#sessions.all()) session.users.delete(client);
    this.#reaper.clientLeft();
  }
}

function releaseLeases(client: Client): void {
  for (const session of client.leases) session.lease.release(client);
}
