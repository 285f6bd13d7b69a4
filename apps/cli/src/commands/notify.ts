import type { Command } from '@commander-js/extra-typings';
import { viaOf, viaOption, withClient } from '../connection.js';
import { withSession } from '../names/find-session.js';
import { examples } from '../output/help.js';

export function addNotify(program: Command): void {
  program
    .command('notify')
    .summary('ask a person to look at this session')
    .description('From inside a session, ask a person to look at it. Lists show the text until one does.')
    .argument('<text...>', 'why they should look')
    .option('--session <id>', 'another session, or one from outside')
    .addOption(viaOption())
    .addHelpText(
      'after',
      examples({ "make && termyard notify 'The build is ready'": 'when a long job is done' }),
    )
    .action(async (words, { session }, command) => {
      const text = words.join(' ');
      if (session !== undefined)
        return withSession(command, session, (client, id) => client.notify(id, text));
      const { TERMYARD_SESSION: id, TERMYARD_SESSION_SOCKET: socket } = process.env;
      if (!id || viaOf(command) !== undefined)
        return command.error('this is not inside a session. Name one with --session.');
      // The session's own daemon, which need not be the one that this environment would start.
      await withClient(command, (client) => client.notify(id, text), { autoStart: false, socket });
    });
}
