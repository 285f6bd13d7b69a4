import { randomUUID } from 'node:crypto';
import { TerminalError } from '@termyard/core';
import { PROTOCOL_VERSION, type MethodName, type Welcome } from '@termyard/sessiond-protocol';
import { METHOD_NAMES, parseParams } from '@termyard/sessiond-protocol/internal';
import type { Daemon } from '../daemon.js';
import type { Peer } from '../clients/peer.js';
import type { Handlers } from './handler.js';

function outOfOrder(message: string): never {
  throw new TerminalError(message, { code: 'TERMINAL_PROTOCOL_ERROR' });
}

/** Handles a request that comes before the hello has succeeded. */
export function greet(method: MethodName, params: unknown, daemon: Daemon, peer: Peer): Welcome | undefined {
  if (method === 'relay') {
    // A relay sends `relay` itself, before it forwards anything. A second one comes from the client behind it, which
    // must not replace the first's environment or read-only flag. It can only give up the right to write, as a broker
    // on another machine does for a watch-only link.
    const { origin, readOnly = false } = parseParams(method, params);
    if (peer.relayOrigin && !readOnly) outOfOrder('This connection is already relayed.');
    peer.relayOrigin ??= origin;
    peer.readOnly = peer.isGuest = readOnly;
    return undefined;
  }
  if (method !== 'hello') outOfOrder(`Send hello before ${method}.`);

  const { client, readOnly = false } = parseParams(method, params);
  peer.readOnly ||= readOnly;
  // A read-only client may not choose its id. Anyone can read a lease holder's id, and by connecting under it could
  // keep that lease alive or end it.
  const id = (peer.readOnly ? undefined : client.id) ?? randomUUID();
  daemon.clients.join(peer, { id, name: client.name, kind: client.kind ?? 'agent' });
  return {
    version: PROTOCOL_VERSION,
    capabilities: [
      ...METHOD_NAMES,
      'attention',
      'context',
      'enter',
      'marks',
      ...(daemon.keeper.pid === undefined ? [] : ['successor']),
    ],
    clientId: id,
    pid: process.pid,
    readOnly: peer.readOnly,
    warnings: daemon.warnings.untold.splice(0),
  };
}

export const connectionRequests: Handlers<'hello' | 'relay' | 'goodbye' | 'heartbeat'> = {
  hello: () => outOfOrder('This connection has already said hello.'),
  relay: () => outOfOrder('relay must come before hello.'),
  goodbye(_, caller) {
    caller.afterReply = () => void caller.peer.close();
  },
  // Nothing to do: the request's arrival has already counted as a sign of life.
  heartbeat: () => undefined,
};
