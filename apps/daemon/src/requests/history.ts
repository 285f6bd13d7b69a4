import { parseSessionId } from '@termyard/sessiond-protocol';
import { entryOf } from '../history/found.js';
import type { Handlers } from './handler.js';
import { nextEvent } from './next-event.js';
import { pastOpenTo } from './open-past.js';

const LONGEST_WAIT_MS = 30_000;

export const historyRequests: Handlers<'history.list' | 'history.get' | 'history.forget'> = {
  async 'history.list'({ after, ...query }, caller) {
    const {
      daemon: { history },
      peer,
    } = caller;
    if (after === history.revision) await nextEvent([history.changed, peer.closed], LONGEST_WAIT_MS);
    const { since, isOpen } = pastOpenTo(caller);
    return history.list({
      ...query,
      isOpen,
      since: since === undefined ? query.since : Math.max(since, query.since ?? 0),
    });
  },

  'history.get': async ({ commandId }, caller) =>
    entryOf(await caller.daemon.outputs.findRecord(commandId, pastOpenTo(caller).isOpen)),

  async 'history.forget'({ sessionId }, { daemon }) {
    const { id } = parseSessionId(sessionId);
    for (const session of daemon.sessions.all()) {
      if (session.id !== id) continue;
      session.commands.forget();
      session.lastCommand = undefined;
    }
    return { commands: await daemon.history.forget(id) };
  },
};
