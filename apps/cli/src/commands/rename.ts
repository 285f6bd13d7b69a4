import type { Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withSession } from '../names/find-session.js';
import { examples } from '../output/help.js';

export function addRename(program: Command): void {
  sessionCommand(program, 'rename')
    .summary('give a session a label')
    .description('Give a session a label, which lists, the page and the editor show. Its id stays the same.')
    .argument('<label>', "any text; '' removes the label")
    .addHelpText(
      'after',
      examples({ "termyard rename shell-1 'API server'": 'the label then works as a name too' }),
    )
    .action((name, label, _options, command) =>
      withSession(command, name, async (client, id) => {
        await client.setLabel(id, label);
      }),
    );
}
