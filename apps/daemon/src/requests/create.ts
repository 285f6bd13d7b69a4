import { randomUUID } from 'node:crypto';
import { invalidArgument, shellQuote } from '@termyard/core/adapter';
import { parseSessionId, type Origin } from '@termyard/sessiond-protocol';
import { nameVariables } from '../sessions/launch.js';
import type { Session } from '../sessions/session.js';
import type { Caller, Handlers } from './handler.js';

/** A relay's word comes first, so an environment from another machine is never used. */
function originOf(claimed: Origin | undefined, { peer, daemon }: Caller): Origin {
  return peer.relayOrigin ?? claimed ?? { env: { ...daemon.settings.env, ELECTRON_RUN_AS_NODE: undefined } };
}

function join(session: Session, lease: boolean | undefined, { client, peer, daemon }: Caller): void {
  // A client that has gone meanwhile would never be removed.
  if (peer.isOpen) session.users.add(client);
  if (lease && peer.isOpen) {
    session.lease.acquire(client);
    daemon.clients.watchHolders();
  }
  session.status.announce();
}

export const createRequests: Handlers<'create' | 'createSpare' | 'adopt'> = {
  async create(options, caller) {
    const { daemon } = caller;
    const name = parseSessionId(options.sessionId);
    const restores = !daemon.sessions.findLive(name.id) && options.restore !== false && !options.temporary;
    const saved = restores ? await daemon.storage.loadSession(name.id) : undefined;

    // Asked again, since another client may have been quicker.
    let session = daemon.sessions.findLive(name.id);
    const created = !session;
    if (!session) {
      daemon.refreshConfig();
      session = daemon.sessions.start({ name, options, origin: originOf(options.origin, caller), saved });
      session.temporary = options.temporary ?? false;
      session.publish();
    }
    join(session, options.lease, caller);
    return { session: session.status.describe(), created, restored: created && saved !== undefined };
  },

  async createSpare(options, caller) {
    const { daemon, peer } = caller;
    const session = daemon.sessions.start({
      name: parseSessionId(`spare::${randomUUID()}`),
      options: { ...options, mode: options.mode ?? 'agent' },
      origin: originOf(options.origin, caller),
    });
    session.temporary = options.temporary ?? false;
    const forget = peer.closed.add(() => {
      if (!session.listed) void daemon.sessions.stop(session);
    });
    void session.ended.then(forget);
    join(session, options.lease, caller);
    try {
      await session.shell.ready;
    } catch (error) {
      await daemon.sessions.stop(session);
      throw error;
    }
    return session.status.describe();
  },

  adopt({ sessionId, as }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    if (session.listed || !session.users.has(client))
      throw invalidArgument(`${session.id} is not a spare of this client.`);
    daemon.sessions.rename(session, parseSessionId(as));
    daemon.refreshConfig();
    session.publish();
    session.status.announce();
    try {
      const words = Object.entries(nameVariables(session.name)).map(
        ([key, value]) => `${key}=${shellQuote(value)}`,
      );
      const command = `export ${words.join(' ')}`;
      session.commands.start(client, {
        sessionId,
        command,
        commandId: randomUUID(),
        stdin: 'closed',
        hidden: true,
      });
    } catch {
      // It runs no commands, or someone else has its lease. Only the variables keep the old name.
    }
    return session.status.describe();
  },
};
