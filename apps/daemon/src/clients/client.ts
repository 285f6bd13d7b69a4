import type { ClientKind } from '@termyard/sessiond-protocol';
import type { Peer } from './peer.js';

/** A session's lease, as seen by a client that holds it or is displaced from it. */
export interface ClaimedLease {
  release(client: Client): void;
  /** The client has lost its last connection, or has made a new one. */
  presenceChanged(): void;
}

/** Who is behind one or more connections. */
export interface Client {
  readonly id: string;
  name: string;
  kind: ClientKind;
  readonly peers: Set<Peer>;
  readonly leases: Set<ClaimedLease>;
  unansweredPings: number;
  graceTimer?: NodeJS.Timeout;
}

export type ClientIdentity = Pick<Client, 'id' | 'name' | 'kind'>;

export function identityOf({ id, name, kind }: Client): ClientIdentity {
  return { id, name, kind };
}
