import { keyBytes } from '@termyard/screen/internal';
import { typePaced } from '../terminal/typist.js';
import type { Handlers } from './handler.js';

const CONTROL_C = Uint8Array.of(3);

export const inputRequests: Handlers<'send' | 'resize' | 'interrupt' | 'lease.acquire' | 'lease.release'> = {
  send({ sessionId, data = '', keys = [], paced }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.check(client);
    if (client.kind === 'person') session.needs.markSeen();
    const { terminal } = session;
    const text = Buffer.from(data, 'base64');
    const command = session.commands.running;

    function mayGoOn(): boolean {
      // Keys that were meant for a command which has since ended would go to the shell.
      if (session.exit || !terminal.shell.alive || command?.hasEnded) return false;
      session.lease.check(client);
      return true;
    }

    terminal.flush();
    const forKeys = keys.length > 0 ? 'current' : 'turn';
    return terminal.screen.after(paced ? { kind: 'text' } : forKeys, () => {
      session.lease.check(client);
      terminal.typist = session.lease.nameOf(client);
      // First, so that nothing is typed if a key has no such name.
      const typed = keys.map((key) => keyBytes(key, terminal.screen.use().modes)).join('');
      if (paced) return typePaced(terminal, text, keys, mayGoOn).then(() => undefined);
      terminal.write(Buffer.concat([text, Buffer.from(typed)]));
      return undefined;
    });
  },

  resize({ sessionId, cols, rows }, { daemon, client }) {
    const session = daemon.sessions.getLive(sessionId);
    session.lease.check(client);
    session.terminal.resize({ cols, rows });
    return session.terminal.screen.after('turn', () => undefined);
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
