import { invalidArgument } from '@termyard/core/adapter';
import type { Origin } from '@termyard/sessiond-protocol';
import type { Connection } from './connection.js';

/** What a link needs of a client that has been connected for it, and that is no part of the client's public face. */
export interface Wiring<Client> {
  connection: Connection;
  origin: (() => Origin) | undefined;
  /** Connects again in the way that this client did. */
  redial?: (changes: { id: string | undefined; autoStart: boolean }) => Promise<Client>;
  /** The client is someone else's, so the link does not close it. */
  borrowed?: boolean;
}

/** Registered, so that a link can use a client from another copy of this package, as in the command line's bundle. */
const KEY = Symbol.for('termyard.client.wiring');

export const wiring = {
  set<Client extends object>(client: Client, value: Wiring<Client>): void {
    Object.defineProperty(client, KEY, { value });
  },

  of<Client extends object>(client: Client): Wiring<Client> {
    const found = Reflect.get(client, KEY) as Wiring<Client> | undefined;
    if (found) return found;
    throw invalidArgument(
      'Expected a client from connect or SessiondClient.connect, of this version of @termyard/sessiond-client.',
    );
  },
};
