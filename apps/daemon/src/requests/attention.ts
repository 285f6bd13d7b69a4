import type { Handlers } from './handler.js';

export const attentionRequests: Handlers<'attention.notify' | 'attention.seen'> = {
  'attention.notify'({ sessionId, text }, { daemon }) {
    daemon.sessions.getLive(sessionId).needs.tell('notice', text);
  },

  'attention.seen'({ sessionId }, { daemon }) {
    daemon.sessions.get(sessionId).needs.markSeen();
  },
};
