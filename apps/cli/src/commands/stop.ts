import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings';
import { messageOf } from '@termyard/core/internal';
import { parseSessionId, type SessiondClient } from '@termyard/sessiond-client';
import { isInside, viaOption, withClient, withRunningDaemon } from '../connection.js';
import { findSession, isNotFound } from '../names/find-session.js';
import { examples } from '../output/help.js';
import { say } from '../output/print.js';
import { savedSessions } from '../saved.js';

export function addStop(program: Command): void {
  program
    .command('stop')
    .description('end sessions and all of their processes')
    .argument('[id...]', 'the sessions: each a name, or workspace::name')
    .option('--all', "every session, agents' too")
    .addOption(viaOption())
    .addHelpText(
      'after',
      examples({
        'termyard stop dev': 'its transcript stays, for `termyard log dev`',
        'termyard stop --all': 'the daemon goes on running',
      }),
    )
    .action(async (names, { all = false }, command) => {
      if (all === names.length > 0) command.error('give the sessions to stop, or --all');
      if (!all)
        return withClient(command, async (client) =>
          stop(client, command, await find(client, command, names)),
        );
      await withRunningDaemon(command, async (client) =>
        stop(
          client,
          command,
          (await client.list({ exited: true })).map(({ id }) => id),
        ),
      );
    });
}

/** A name that is not found is reported, and the others are stopped all the same, as by rm and kill. */
async function find(client: SessiondClient, command: CommandUnknownOpts, names: string[]): Promise<string[]> {
  const ids = new Set<string>();
  for (const name of names) {
    try {
      const id = await findSession(client, command, name, (sessionId) => liveOrSaved(client, sessionId));
      if (id !== name) say(`Stopping ${id}.`);
      ids.add(parseSessionId(id).id);
    } catch (error) {
      say(messageOf(error));
      process.exitCode = 1;
    }
  }
  return [...ids];
}

async function liveOrSaved(client: SessiondClient, sessionId: string): Promise<void> {
  await client.get(sessionId).catch(async (error: unknown) => {
    const saved = isNotFound(error) ? await savedSessions(client) : [];
    if (!saved.some(({ id }) => id === parseSessionId(sessionId).id)) throw error;
  });
}

async function stop(client: SessiondClient, command: CommandUnknownOpts, ids: string[]): Promise<void> {
  const stopOne = (id: string): Promise<void> =>
    client.stop(id).catch((error: unknown) => {
      // Another client was quicker.
      if (!isNotFound(error)) throw error;
    });
  // The session that this process runs in goes last, since it takes this process with it.
  const own = ids.find((id) => isInside(command, id));
  await Promise.all(ids.filter((id) => id !== own).map(stopOne));
  if (own !== undefined) await stopOne(own);
}
