import { randomUUID } from 'node:crypto';
import { invalidArgument, shellQuote } from '@termyard/core/adapter';
import { newRcRecord, type RcRecord } from '@termyard/runner/internal';
import { parseSessionId, type CreateOptions, type Origin, type Params } from '@termyard/sessiond-protocol';
import type { Client } from '../clients/client.js';
import { nameVariables } from '../terminal/launch.js';
import { followLogin } from '../terminal/login.js';
import { asLines } from '../terminal/parking-screen.js';
import type { Session } from '../sessions/session.js';
import type { Caller, Handlers } from './handler.js';

/**
 * The environment and directory that a new session starts from. A relay's win over the client's, because a client
 * behind a relay may be on another machine.
 */
function originOf(claimed: Origin | undefined, { peer, daemon }: Caller): Origin {
  return peer.relayOrigin ?? claimed ?? { env: { ...daemon.settings.env, ELECTRON_RUN_AS_NODE: undefined } };
}

/** A client's spares are one pool's shells, so they share what they find out about the rc file. */
const spareRecords = new WeakMap<Client, { key: string; record: RcRecord }>();

function recordForSpare(client: Client, { program, args, env }: CreateOptions): RcRecord {
  const key = JSON.stringify([program, args, env]);
  const last = spareRecords.get(client);
  const record = last?.key === key ? last.record : newRcRecord();
  spareRecords.set(client, { key, record });
  return record;
}

/** A script's login may last only a moment, so it does not displace that of a person who is looking on. */
function bringsLogin(
  session: Session,
  { mode, origin }: Params<'create'>,
  { client, peer }: Caller,
): boolean {
  if (!(origin ?? peer.relayOrigin) || session.users.has(client)) return false;
  return mode !== 'agent' || session.audience.size === 0;
}

function join(session: Session, lease: boolean | undefined, { client, peer }: Caller): void {
  // If the connection closed while the request waited, nothing would ever take this client off the session again.
  if (peer.isOpen) session.join(client, { lease });
}

export const createRequests: Handlers<'create' | 'createSpare' | 'adopt'> = {
  async create(options, caller) {
    const { daemon } = caller;
    const name = parseSessionId(options.sessionId);
    const restores = !daemon.sessions.findLive(name.id) && options.restore !== false && !options.temporary;
    const stored = restores ? await daemon.storage.loadSession(name.id) : undefined;
    const saved = stored && (await asLines(stored));

    // Another client may have created the session while its saved state was being read.
    let session = daemon.sessions.findLive(name.id);
    const created = !session;
    const origin = originOf(options.origin, caller);
    const login = (): Record<string, string> => followLogin(origin, name.id, daemon.paths.stateDirectory);
    if (!session) {
      daemon.refreshConfig();
      const env = { ...origin.env, ...login() };
      session = daemon.sessions.start({ name, options, origin: { ...origin, env }, saved });
    } else if (options.in !== undefined && options.in !== session.in) {
      throw invalidArgument(`${name.id} is running already, and its shell is not that of \`${options.in}\`.`);
    } else if (bringsLogin(session, options, caller)) {
      session.terminal.shell.offerVariables(login());
    }
    join(session, options.lease, caller);
    // After the join, so that the first that anyone hears of the session names its holder.
    if (created) daemon.sessions.publish(session);
    return { session: session.describe(), created, restored: created && saved !== undefined };
  },

  async createSpare(options, caller) {
    const { daemon, peer } = caller;
    const session = daemon.sessions.start({
      name: parseSessionId(`spare::${randomUUID()}`),
      options: { ...options, mode: options.mode ?? 'agent' },
      origin: originOf(options.origin, caller),
      rcRecord: recordForSpare(caller.client, options),
    });
    const forget = peer.closed.add(() => {
      if (!session.listed) void daemon.sessions.stop(session);
    });
    void session.ended.then(forget);
    join(session, options.lease, caller);
    try {
      await session.terminal.shell.ready;
    } catch (error) {
      await daemon.sessions.stop(session);
      throw error;
    }
    return session.describe();
  },

  adopt({ sessionId, as }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    if (session.listed || !session.users.has(client))
      throw invalidArgument(`${session.id} is not a spare of this client.`);
    daemon.sessions.rename(session, parseSessionId(as));
    daemon.refreshConfig();
    daemon.sessions.publish(session);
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
      // The program is not a shell that takes our commands, or another client has the lease. The session is renamed
      // all the same, and only the variables inside it keep the old name.
    }
    return session.describe();
  },
};
