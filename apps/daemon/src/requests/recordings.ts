import { TerminalError } from '@termyard/core';
import { parseSessionId } from '@termyard/sessiond-protocol';
import type { Handlers } from './handler.js';
import { pastOpenTo } from './open-past.js';

const PAGE_BYTES = 512 * 1024;

export const recordingRequests: Handlers<'recording.list' | 'recording.read'> = {
  async 'recording.list'(params, caller) {
    const { daemon } = caller;
    const sessionId = parseSessionId(params.sessionId).id;
    daemon.sessions.findLive(sessionId)?.terminal.flush();
    await daemon.storage.flushRecording(sessionId);
    const { isOpen } = pastOpenTo(caller);
    const all = await daemon.storage.recordings.list(sessionId);
    return all.filter(({ startedAt }) => isOpen({ sessionId, startedAt }));
  },

  async 'recording.read'({ startedAt, offset = 0, ...params }, caller) {
    const recording = { sessionId: parseSessionId(params.sessionId).id, startedAt };
    const page =
      pastOpenTo(caller).isOpen(recording) &&
      (await caller.daemon.storage.recordings.read(recording, offset, PAGE_BYTES));
    if (!page) {
      const message = `There is no recording of ${recording.sessionId} that began at ${new Date(startedAt).toISOString()}.`;
      throw new TerminalError(message, { code: 'TERMINAL_NOT_FOUND' });
    }
    const nextOffset = offset + page.bytes.length;
    return { data: page.bytes.toString('base64'), nextOffset, done: nextOffset >= page.end };
  },
};
