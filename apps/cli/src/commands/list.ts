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
    .option('--json', 'print an array of sessions as JSON')
    .addOption(viaOption())
    .addHelpText('after', examples({ "termyard list --json | jq -r '.[].id'": 'one id a line' }))
    .action(async ({ all, json }, command) => {
      const look = async (client?: SessiondClient): Promise<[SessionInfo[], SavedSessionInfo[]]> => {
        const [live = [], info] = await Promise.all([client?.list({ exited: all }), client?.info()]);
        if (info && viaOf(command) === undefined) warnIfOlder(info);
        return [live, all || (live.length === 0 && !json) ? await savedSessions(client) : []];
      };
      const [sessions, saved] = (await withRunningDaemon(command, look)) ?? (await look());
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
