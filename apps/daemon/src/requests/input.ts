import { keyBytes } from '../sessions/keys.js';
import type { Handlers } from './handler.js';

const CONTROL_C = Uint8Array.of(3);

export const inputRequests: Handlers<'send' | 'resize' | 'interrupt' | 'lease.acquire' | 'lease.release'> = {
  send({ sessionId, data = '', keys = [] }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.check(client);
    session.flush();
    const isApplicationMode = keys.length > 0 && session.display.use().modes.applicationCursorKeys;
    const typed = keys.map((key) => keyBytes(key, isApplicationMode)).join('');
    session.write(Buffer.concat([Buffer.from(data, 'base64'), Buffer.from(typed)]));
  },

  resize({ sessionId, cols, rows }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.check(client);
    session.resize({ cols, rows });
  },

  async interrupt({ sessionId }, { daemon }) {
    const session = daemon.sessions.getLive(sessionId);
    const command = session.commands.next;
    if (command) {
      const result = await command.interrupt();
      return { result: command.hidden ? null : result };
    }
    // At the prompt, Ctrl-C would only throw away a line that someone is typing.
    if (session.status.inspect().foreground !== undefined) session.write(CONTROL_C);
    return { result: null };
  },

  'lease.acquire'({ sessionId, take, name }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.acquire(client, { take, name });
    daemon.clients.watchHolders();
    return session.status.describe();
  },

  'lease.release'({ sessionId }, { daemon, client }) {
    const session = daemon.sessions.get(sessionId);
    session.lease.release(client);
    return session.status.describe();
  },
};
