import type { Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withSession } from '../names/find-session.js';
import { examples } from '../output/help.js';

export function addSend(program: Command): void {
  sessionCommand(program, 'send')
    .description('type text, then named keys')
    .argument('[text]', 'typed as it is, with no Enter after it; several lines are pasted')
    .option('--key <name>', 'such as Enter, Tab, Escape, Up, F5, C-c or M-x; repeat it for more', addKey)
    .addHelpText(
      'after',
      examples({
        "termyard send dev 'git status' --key Enter": 'type a line',
        'termyard send dev --key C-c': 'interrupt what is running',
        'termyard send dev --key Enter -- --text-with-dashes': 'text that looks like an option',
      }),
    )
    .action(async (name, text, { key: keys }, command) => {
      if (text === undefined && !keys) command.error('give some text, or a key with --key');
      await withSession(command, name, (client, id) => client.send(id, text, keys, { paced: true }));
    });
}

function addKey(key: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), key];
}
