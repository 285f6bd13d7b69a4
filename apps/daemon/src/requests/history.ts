import { parseSessionId } from '@termyard/sessiond-protocol';
import { entryOf } from '../history/found.js';
import type { Handlers } from './handler.js';
import { nextEvent } from './next-event.js';

const LONGEST_WAIT_MS = 30_000;

export const historyRequests: Handlers<'history.list' | 'history.get' | 'history.forget'> = {
  async 'history.list'({ after, ...query }, { daemon: { history }, peer }) {
    if (after === history.revision) await nextEvent([history.changed, peer.closed], LONGEST_WAIT_MS);
    return history.list(query);
  },

  'history.get': async ({ commandId }, { daemon }) => entryOf(await daemon.outputs.findRecord(commandId)),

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
