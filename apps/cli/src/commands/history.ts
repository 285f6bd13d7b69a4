import { Option, type Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { TerminalError } from '@termyard/core';
import { parseSessionId, type SessiondClient } from '@termyard/sessiond-client';
import { parseCount } from '../arguments/count.js';
import { parseTimeout } from '../arguments/timeout.js';
import { viaOption, withClient } from '../connection.js';
import { findSession } from '../names/find-session.js';
import { examples } from '../output/help.js';
import { print, printJson, say } from '../output/print.js';

const DEFAULT_LIMIT = 50;

export function addHistory(program: Command): void {
  program
    .command('history')
    .description('list the commands that have run, also in sessions that have ended')
    .argument('[id]', "only this session's")
    .option('--failed', 'only those that did not exit with 0')
    .option('--since <duration>', 'only those that ran in the last 2h, 3d, …', parseTimeout)
    .option('--grep <regex>', 'only those with a matching line, in the command or its output')
    .option('--ignore-case', 'with --grep')
    .option(
      '--limit <count>',
      `the last so many, or 0 for all (default: ${DEFAULT_LIMIT}, or all with --since)`,
      parseCount,
    )
    .option('--json', 'print an array of entries as JSON')
    .addOption(
      new Option('--forget', "erase the session's commands and their output").conflicts([
        'failed',
        'since',
        'grep',
        'limit',
        'json',
      ]),
    )
    .addOption(viaOption())
    .addHelpText(
      'after',
      examples({
        'termyard history --failed --since 2h': 'what went wrong while you were away',
        "termyard history dev --grep 'ECONN\\w+'": 'which commands printed that',
      }),
    )
    .action(async (name, options, command) => {
      const { failed, since, grep: pattern, ignoreCase, json, forget } = options;
      const limit = (options.limit ?? (since === undefined ? DEFAULT_LIMIT : 0)) || Infinity;
      if (forget && name === undefined) command.error('--forget needs a session');
      await withClient(command, async (client) => {
        const sessionId = name === undefined ? undefined : await findRecorded(client, command, name);
        if (forget && sessionId !== undefined) return forgetSession(client, sessionId);
        const from = since === undefined ? undefined : Math.max(0, Date.now() - since);
        const query = { sessionId, failed, since: from, pattern, ignoreCase };
        const found = (await client.history({ ...query, limit: limit + 1 })).entries;
        const entries = found.slice(-limit);
        if (json) printJson(entries);
        else if (entries.length > 0)
          print((await import('../output/history-table.js')).historyTable(entries));
        else
          say(
            (await client.config()).history
              ? 'No commands.'
              : 'No commands: defaults.terminal_history is off.',
          );
        if (found.length > limit && options.limit === undefined)
          say(`These are the last ${limit}. Add --limit 0 for all of them.`);
      });
    });
}

function findRecorded(client: SessiondClient, command: CommandUnknownOpts, name: string): Promise<string> {
  return findSession(client, command, name, async (sessionId) => {
    if (await client.get(sessionId).catch(() => undefined)) return;
    if ((await client.history({ sessionId, limit: 1 })).entries.length > 0) return;
    throw new TerminalError(`There is no session ${parseSessionId(sessionId).id}, and none in the history.`, {
      code: 'TERMINAL_NOT_FOUND',
    });
  });
}

async function forgetSession(client: SessiondClient, sessionId: string): Promise<void> {
  const count = await client.forgetHistory(sessionId);
  print(
    `Erased ${count} command${count === 1 ? '' : 's'} of ${parseSessionId(sessionId).id} from the history.\n`,
  );
  if ((await client.config()).transcript)
    say('Its transcript, which `termyard log` prints, is not part of the history.');
}
