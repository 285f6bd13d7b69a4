import { TerminalError } from '@termyard/core';
import { Viewer } from '../viewers/viewer.js';
import type { Handlers } from './handler.js';

// A request about a stream that has ended does nothing: the client may have sent it before it heard of the end.
export const streamRequests: Handlers<'attach' | 'detach' | 'stream.update' | 'stream.lend' | 'stream.ack'> =
  {
    attach({ sessionId, streamId, snapshot = true, marks = false, ...options }, caller) {
      const session = caller.daemon.sessions.get(sessionId);
      caller.peer.checkNewStream(streamId);
      const viewer = new Viewer(session, caller, streamId, options);
      caller.afterReply = () => viewer.start(snapshot, marks);
      return viewer.prepare(snapshot, () => ({ status: 'ready' as const, session: session.describe() }));
    },

    detach({ streamId }, { peer }) {
      peer.streams.get(streamId)?.close();
    },

    'stream.update'({ streamId, repaint = false, ...options }, { peer }) {
      const viewer = peer.streams.get(streamId);
      return viewer instanceof Viewer ? viewer.update(options, repaint) : undefined;
    },

    async 'stream.lend'({ streamId, frames, ...loan }, { peer }) {
      if (peer.relayOrigin)
        throw new TerminalError('A terminal cannot be lent through a relay.', {
          code: 'TERMINAL_UNSUPPORTED',
        });
      const viewer = peer.streams.get(streamId);
      const unused = viewer instanceof Viewer ? await viewer.borrow(loan, frames) : undefined;
      return { unused: unused?.toString('base64') ?? '' };
    },

    'stream.ack'({ streamId, bytes }, { peer }) {
      peer.streams.get(streamId)?.acknowledge(bytes);
    },
  };
