import type { Command } from '@commander-js/extra-typings';
import { cutMark } from '@termyard/core/adapter';
import type { SessiondClient } from '@termyard/sessiond-client';
import { viaOption, withClient } from '../connection.js';
import { examples } from '../output/help.js';
import { print, printJson } from '../output/print.js';

export function addOutput(program: Command): void {
  program
    .command('output')
    .description("print a command's output, or what it has printed so far")
    .argument('<command-id>', 'from `termyard history`')
    .option('--json', 'print its entry in the history as JSON, with `output`')
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard output mjn3k2a1-4fz81k': 'also after its session has ended' }))
    .action((id, { json }, command) =>
      withClient(command, async (client) => {
        let output = '';
        for await (const text of wholeOutput(client, id)) {
          if (json) output += text;
          else await new Promise<void>((resolve) => print(text, resolve));
        }
        if (json) printJson({ ...(await client.historyEntry(id)), output });
      }),
    );
}

async function* wholeOutput(client: SessiondClient, id: string): AsyncGenerator<string> {
  // The end is taken from the first page, or a command that floods would never be read to its end.
  for (let offset = 0, end = Infinity; offset < end;) {
    const page = await client.readOutput(id, { offset, lastFrames: true });
    end = Math.min(end, page.command.outputBytes);
    yield (page.offset > offset ? cutMark(page.offset - offset) : '') + page.text + page.unfinished;
    offset = page.nextOffset;
  }
}
