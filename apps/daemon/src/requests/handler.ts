import type { MethodName, Params, Result } from '@termyard/sessiond-protocol';
import type { Daemon } from '../daemon.js';
import type { Client } from '../clients/client.js';
import type { Peer } from '../clients/peer.js';

export interface Caller {
  daemon: Daemon;
  peer: Peer;
  client: Client;
  /**
   * A handler that returns no promise may set this. It runs right after the reply is sent, so a stream's first data
   * follows the reply that announces it.
   */
  afterReply?: () => void;
}

/** A handler with nothing to report returns nothing. */
type Answer<Name extends MethodName> = Result<Name> extends Record<string, never> ? undefined : Result<Name>;

export type Handlers<Names extends MethodName> = {
  [Name in Names]: (params: Params<Name>, caller: Caller) => Answer<Name> | Promise<Answer<Name>>;
};
