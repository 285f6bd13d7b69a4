import { TerminalError } from '@termyard/core';
import type { MethodName } from '@termyard/sessiond-protocol';
import { parseParams } from '@termyard/sessiond-protocol/internal';
import type { Daemon } from '../daemon.js';
import type { Peer } from '../clients/peer.js';
import { attentionRequests } from './attention.js';
import { commandRequests } from './commands.js';
import { connectionRequests, greet } from './connection.js';
import { createRequests } from './create.js';
import { daemonRequests } from './daemon.js';
import { guestRequests } from './guests.js';
import type { Caller, Handlers } from './handler.js';
import { historyRequests } from './history.js';
import { inputRequests } from './input.js';
import { recordingRequests } from './recordings.js';
import { sessionRequests } from './sessions.js';
import { streamRequests } from './streams.js';

const handlers: Handlers<MethodName> = {
  ...connectionRequests,
  ...daemonRequests,
  ...createRequests,
  ...sessionRequests,
  ...inputRequests,
  ...streamRequests,
  ...commandRequests,
  ...historyRequests,
  ...recordingRequests,
  ...attentionRequests,
  ...guestRequests,
};

/** A list of what is allowed, so that a new method is closed to read-only connections until it is added. */
const READ_ONLY_METHODS = new Set<MethodName>([
  'hello',
  'goodbye',
  'heartbeat',
  'info',
  'config',
  'get',
  'list',
  'saved.list',
  'subscribe',
  'screen',
  'transcript',
  'attach',
  'detach',
  'stream.update',
  'stream.ack',
  'command.follow',
  'command.wait',
  'command.read',
  'command.search',
  'command.last',
  'history.list',
  'history.get',
  'recording.list',
  'recording.read',
]);

export interface Outcome {
  result: unknown;
  afterReply?: (() => void) | undefined;
}

export function dispatch(daemon: Daemon, peer: Peer, method: unknown, params: unknown): Outcome {
  if (typeof method !== 'string')
    throw new TerminalError('A request needs a method.', { code: 'TERMINAL_PROTOCOL_ERROR' });
  if (!Object.hasOwn(handlers, method)) {
    const shown = method.slice(0, 100);
    throw new TerminalError(
      `This daemon (${daemon.settings.version}) has no method "${shown}". If Termyard was updated, run "termyard daemon stop" once its sessions can end.`,
      { code: 'TERMINAL_UNSUPPORTED', details: { method: shown } },
    );
  }
  const name = method as MethodName;
  if (peer.readOnly && !READ_ONLY_METHODS.has(name)) {
    throw new TerminalError(`This connection is read-only, so it cannot use ${name}.`, {
      code: 'TERMINAL_READ_ONLY',
    });
  }
  daemon.sessions.checkOpen();
  const client = daemon.clients.behind(peer);
  if (!client) return { result: greet(name, params, daemon, peer) };
  const caller: Caller = { daemon, peer, client };
  const handler = handlers[name] as (params: unknown, caller: Caller) => unknown;
  const result = handler(parseParams(name, params), caller);
  return { result, afterReply: caller.afterReply };
}
