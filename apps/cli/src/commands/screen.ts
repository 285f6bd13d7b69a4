import type { Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withSession } from '../names/find-session.js';
import { examples } from '../output/help.js';
import { print, printJson } from '../output/print.js';
import { noteSeen } from '../output/seen.js';

export function addScreen(program: Command): void {
  sessionCommand(program, 'screen')
    .description('print the screen as text')
    .option('--scrollback', 'begin with what has scrolled away')
    .option('--json', 'print the text, size and cursor as JSON')
    .addHelpText('after', examples({ 'termyard screen dev': 'what someone who attached would see' }))
    .action((name, { scrollback, json }, command) =>
      withSession(command, name, async (client, id) => {
        const screen = await client.screen(id, { scrollback });
        if (json) printJson(screen);
        else print(`${screen.text}\n`);
        await noteSeen(client, id, 'screen');
      }),
    );
}
