import type { Command } from '@commander-js/extra-typings';
import type { SessionInfo } from '@termyard/sessiond-client';
import { viaOption, withClient } from '../connection.js';
import { examples } from '../output/help.js';
import { print, printable } from '../output/print.js';

/** Of lines that the reader has not taken. Past it, ending is better than leaving some out. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

export function addEvents(program: Command): void {
  program
    .command('events')
    .summary('print changes as they happen, for scripts')
    .description(
      "Print a line of JSON for each change of a session's state or attention, and for each command's end. " +
        'It begins with the sessions as they are, and runs until it is interrupted or the daemon stops.',
    )
    .addOption(viaOption())
    .addHelpText(
      'after',
      examples({ "termyard events | jq -c 'select(.attention)'": 'each time that someone is needed' }),
    )
    .action((_options, command) =>
      withClient(command, async (client, link) => {
        client.require('attention');
        const printed = new Map<string, { state?: string; attention?: string }>();
        const ended = new Promise<Error>((resolve) => {
          const emit = (event: string, sessionId: string, fields?: object): void => {
            if (process.stdout.writableLength > MAX_UNREAD_BYTES)
              return resolve(new Error('Stopped, because 16 MiB of events have not been read.'));
            print(`${printable(JSON.stringify({ event, sessionId, at: Date.now(), ...fields }))}\n`);
          };
          client.on('session', (session) => {
            const { id, attention = null } = session;
            const [before, state] = [printed.get(id), stateOf(session)];
            const now = { state: JSON.stringify(state), attention: JSON.stringify(attention) };
            printed.set(id, now);
            if (now.state !== before?.state) emit('state', id, state);
            if (now.attention !== (before?.attention ?? 'null')) emit('attention', id, { attention });
          });
          client.on('commandEnded', ({ id, sessionId, ...end }) =>
            emit('command', sessionId, { commandId: id, ...end }),
          );
          client.on('removed', (id) => {
            printed.delete(id);
            // A link that has given up forgets its sessions, which may well be running.
            if (link.status !== 'offline') emit('removed', id);
          });
          link.on('status', (status) => {
            // Any request now fails with the reason.
            if (status === 'offline') client.info().catch(resolve);
          });
        });
        await client.subscribe();
        throw await ended;
      }),
    );
}

function stateOf({ state, asks, foreground, exitCode, signal }: SessionInfo): object {
  return { state, asks, foreground, ...(state === 'exited' && { exitCode, signal }) };
}
