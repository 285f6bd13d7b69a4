import type { Command } from '@commander-js/extra-typings';
import {
  byAttention,
  type SavedSessionInfo,
  type SessiondClient,
  type SessionInfo,
} from '@termyard/sessiond-client';
import { viaOf, viaOption, withRunningDaemon } from '../connection.js';
import { warnIfOlder } from '../older-daemon.js';
import { examples } from '../output/help.js';
import { print, printJson } from '../output/print.js';
import { savedSessions } from '../saved.js';

export function addList(program: Command): void {
  program
    .command('list')
    .alias('ls')
    .description('show the sessions, first those that need someone')
    .option('--all', 'include those that exited lately, and the saved ones that can be restored')
    .option('--everywhere', 'ask every machine under hosts in config.yaml too')
    .option('--json', 'print an array of sessions as JSON')
    .addOption(viaOption())
    .addHelpText('after', examples({ "termyard list --json | jq -r '.[].id'": 'one id a line' }))
    .action(async ({ all, everywhere, json }, command) => {
      const look = async (
        client?: SessiondClient,
        isHere = false,
      ): Promise<[SessionInfo[], SavedSessionInfo[]]> => {
        const [live = [], info] = await Promise.all([client?.list({ exited: all }), client?.info()]);
        if (info && isHere) warnIfOlder(info);
        return [live, all || (live.length === 0 && !json && !everywhere) ? await savedSessions(client) : []];
      };
      const lookAsTold = async (): ReturnType<typeof look> =>
        (await withRunningDaemon(command, (client) => look(client, viaOf(command) === undefined))) ?? look();
      if (everywhere) {
        if (viaOf(command) !== undefined) throw new Error('--everywhere cannot be used with --via.');
        const { listEverywhere } = await import('../everywhere.js');
        if (!(await listEverywhere(lookAsTold, look, json ?? false))) process.exitCode = 1;
        return;
      }
      const [sessions, saved] = await lookAsTold();
      sessions.sort(byAttention);
      if (json) {
        printJson([...sessions, ...saved]);
        return;
      }
      if (sessions.length > 0) print((await import('../output/session-table.js')).sessionTable(sessions));
      if (all && saved.length > 0) {
        const { savedTable } = await import('../output/saved-table.js');
        print(`${sessions.length > 0 ? '\n' : ''}${savedTable(saved)}`);
      } else if (saved.length > 0) {
        print(
          `No sessions are running. \`termyard list --all\` shows ${saved.length} that can be restored.\n`,
        );
      } else if (sessions.length === 0) {
        print('No sessions. Start one with `termyard attach NAME`.\n');
      }
    });
}
