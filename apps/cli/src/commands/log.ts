import { Option, type Command } from '@commander-js/extra-typings';
import { parseCount } from '../arguments/count.js';
import { sessionCommand } from '../arguments/session-command.js';
import { refuseFromInside, withClient } from '../connection.js';
import { findSession } from '../names/find-session.js';
import { examples } from '../output/help.js';

export function addLog(program: Command): void {
  sessionCommand(program, 'log')
    .description("print a session's transcript, also after it has ended")
    .option('--raw', 'keep colours and other escapes')
    .option('-n, --tail <lines>', 'only the last so many lines', parseCount)
    .option('-f, --follow', 'go on printing, until the session ends')
    .addOption(new Option('--json', 'print it as JSON, in `text`').conflicts(['raw', 'follow']))
    .addHelpText(
      'after',
      examples({
        'termyard log build | grep -i error': 'search all that it printed',
        'termyard log dev --tail 20 --follow': "watch a server's output",
      }),
    )
    .action((name, options, command) =>
      withClient(command, async (client) => {
        const id = await findSession(client, command, name, (sessionId) =>
          client.readTranscript(sessionId, { offset: Number.MAX_SAFE_INTEGER }),
        );
        if (options.follow) refuseFromInside(command, id);
        await (await import('../output/log.js')).printLog(client, id, options);
      }),
    );
}
