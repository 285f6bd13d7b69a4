import { keyBytes } from '@termyard/screen/internal';
import { typePaced } from '../terminal/typist.js';
import type { Handlers } from './handler.js';

const CONTROL_C = Uint8Array.of(3);

export const inputRequests: Handlers<'send' | 'resize' | 'interrupt' | 'lease.acquire' | 'lease.release'> = {
  send({ sessionId, data = '', keys = [], paced }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.check(client);
    session.terminal.typist = session.lease.nameOf(client);
    session.terminal.flush();
    if (client.kind === 'person') session.needs.markSeen();
    const modes = keys.length > 0 ? session.terminal.screen.use().modes : undefined;
    // First, so that nothing is typed if a key has no such name.
    const typed = modes ? keys.map((key) => keyBytes(key, modes)).join('') : '';
    const text = Buffer.from(data, 'base64');
    if (!paced) {
      session.terminal.write(Buffer.concat([text, Buffer.from(typed)]));
      return undefined;
    }

    const command = session.commands.running;
    return typePaced(session.terminal, text, keys, () => {
      // Keys that were meant for a command which has since ended would go to the shell.
      if (session.exit || !session.terminal.shell.alive || command?.hasEnded) return false;
      session.lease.check(client);
      return true;
    }).then(() => undefined);
  },

  resize({ sessionId, cols, rows }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.check(client);
    session.terminal.resize({ cols, rows });
  },

  async interrupt({ sessionId }, { daemon }) {
    const session = daemon.sessions.getLive(sessionId);
    const command = session.commands.next;
    if (command) {
      const result = await command.interrupt();
      return { result: command.hidden ? null : result };
    }
    // At the prompt, Ctrl-C would only throw away a line that someone is typing.
    if (session.terminal.inspect().foreground !== undefined) session.terminal.write(CONTROL_C);
    return { result: null };
  },

  'lease.acquire'({ sessionId, take, name }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.acquire(client, { take, name });
    return session.describe();
  },

  'lease.release'({ sessionId }, { daemon, client }) {
    const session = daemon.sessions.get(sessionId);
    session.lease.release(client);
    return session.describe();
  },
};
