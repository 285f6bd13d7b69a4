import type { Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withClient } from '../connection.js';
import { examples } from '../output/help.js';

export function addStop(program: Command): void {
  sessionCommand(program, 'stop')
    .description('end a session and all of its processes')
    .addHelpText('after', examples({ 'termyard stop dev': 'its transcript stays, for `termyard log dev`' }))
    .action((id, _options, command) => withClient(command, (client) => client.stop(id)));
}
