import type { Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withClient } from '../connection.js';
import { examples } from '../output/help.js';
import { print, printable, printJson } from '../output/print.js';

export function addNew(program: Command): void {
  sessionCommand(program, 'new')
    .description('start a session, or find it running')
    .usage('[options] <id> [-- program [arguments...]]')
    .argument('[program...]', 'what to run in place of your shell')
    .option('--cwd <directory>', 'where it starts (default: here)')
    .option('--json', 'print the session as JSON')
    .addHelpText(
      'after',
      examples({
        'termyard new dev --cwd ~/project': 'your shell, in that directory',
        'termyard new notes -- vim notes.txt': 'a session that ends with its program',
      }),
    )
    .action((id, [file, ...args], { cwd, json }, command) =>
      withClient(command, async (client) => {
        const { session, created } = await client.create(id, {
          cwd,
          ...(file !== undefined && { program: file, args }),
        });
        if (json) printJson({ ...session, created });
        else
          print(
            `${printable(session.id)} ${created ? 'started' : 'is already running'} (pid ${session.pid})\n`,
          );
      }),
    );
}
