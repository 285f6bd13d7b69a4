import type { Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withSession } from '../names/find-session.js';
import { examples } from '../output/help.js';
import { printJson, say } from '../output/print.js';

export function addInterrupt(program: Command): void {
  sessionCommand(program, 'interrupt')
    .summary('end what runs in a session, and keep its shell')
    .description(
      'End the command that runs in a session, by force if need be, and keep its shell. ' +
        'A program that was typed gets Ctrl-C.',
    )
    .option('--json', "print the command's result as JSON, or null if there was no command")
    .addHelpText('after', examples({ 'termyard interrupt dev': 'also while an agent holds it' }))
    .action((name, { json }, command) =>
      withSession(command, name, async (client, id) => {
        const { state } = await client.get(id);
        const result = await client.interrupt(id);
        if (json) printJson(result);
        else if (!result && state === 'idle') say(`Nothing is running in ${id}.`);
      }),
    );
}
