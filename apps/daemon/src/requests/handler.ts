import type { MethodName, Params, Result } from '@termyard/sessiond-protocol';
import type { Daemon } from '../daemon.js';
import type { Client } from '../clients/client.js';
import type { Peer } from '../clients/peer.js';

export interface Caller {
  daemon: Daemon;
  peer: Peer;
  client: Client;
  /** For a handler that answers at once: runs before anything else is sent. */
  afterReply?: () => void;
}

/** A handler with nothing to report returns nothing. */
type Answer<Name extends MethodName> = Result<Name> extends Record<string, never> ? undefined : Result<Name>;

export type Handlers<Names extends MethodName> = {
  [Name in Names]: (params: Params<Name>, caller: Caller) => Answer<Name> | Promise<Answer<Name>>;
};
