import { Option, type Command } from '@commander-js/extra-typings';
import { sessionCommand } from '../arguments/session-command.js';
import { withClient } from '../connection.js';
import { examples } from '../output/help.js';
import { print, printJson } from '../output/print.js';

export function addLog(program: Command): void {
  sessionCommand(program, 'log')
    .description("print a session's transcript, also after it has ended")
    .option('--raw', 'keep colours and other escapes')
    .addOption(new Option('--json', 'print it as JSON, in `text`').conflicts('raw'))
    .addHelpText('after', examples({ 'termyard log build | grep -i error': 'search all that it printed' }))
    .action((id, { raw, json }, command) =>
      withClient(command, async (client) => {
        const pages = client.transcript(id);
        let text = '';
        for await (const piece of raw
          ? pages
          : (await import('../output/transcript.js')).asPlainText(pages)) {
          if (json) text += piece as string;
          else await new Promise<void>((resolve) => print(piece, resolve));
        }
        if (json) printJson({ text });
      }),
    );
}
