import type { Command } from '@commander-js/extra-typings';
import { viaOf, viaOption, withRunningDaemon } from '../connection.js';
import { warnIfOlder } from '../older-daemon.js';
import { examples } from '../output/help.js';
import { print, printJson } from '../output/print.js';

export function addList(program: Command): void {
  program
    .command('list')
    .alias('ls')
    .description('show the sessions')
    .option('--all', 'include those that exited lately')
    .option('--json', 'print an array of sessions as JSON')
    .addOption(viaOption())
    .addHelpText('after', examples({ "termyard list --json | jq -r '.[].id'": 'one id a line' }))
    .action(async ({ all, json }, command) => {
      const [sessions = [], info] =
        (await withRunningDaemon(command, (client) =>
          Promise.all([client.list({ exited: all }), client.info()]),
        )) ?? [];
      if (info && viaOf(command) === undefined) warnIfOlder(info);
      if (json) {
        printJson(sessions);
        return;
      }
      if (sessions.length === 0) {
        print('No sessions. Start one with `termyard attach NAME`.\n');
        return;
      }
      const { sessionTable } = await import('../output/session-table.js');
      print(sessionTable(sessions));
    });
}
