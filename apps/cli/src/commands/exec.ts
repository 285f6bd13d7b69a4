import { Option, type Command } from '@commander-js/extra-typings';
import { parseSessionId } from '@termyard/sessiond-client';
import { refuseVia } from '../connection.js';
import { loadExec } from '../load-exec.js';
import { examples } from '../output/help.js';

export function addExec(program: Command): void {
  program
    .command('exec')
    .summary('run a program here, as it is, and show it in a session')
    .description(
      'Run a program here, with the same input, output and exit code as without this. A session shows its output, ' +
        'and if you have no terminal, takes the answers to its prompts. With no daemon running, it just runs.',
    )
    .argument('<program...>', 'the program and its arguments')
    .option('--session <id>', 'where to show it; a busy one gets a suffix (default: FOLDER::exec)')
    .addOption(new Option('--agent <name>', "the last argument is this agent's script").hideHelp())
    .passThroughOptions()
    .addHelpText(
      'after',
      examples({
        'termyard exec -- make -j8': 'watch it in `termyard web`, and find it in `termyard history`',
        'termyard exec --session deploy -- sudo ./install': 'type the password in `termyard attach deploy`',
      }),
    )
    .action((argv, options, command) => {
      refuseVia(command);
      if (options.session !== undefined) parseSessionId(options.session);
      return loadExec().exec(argv, options);
    });
}
