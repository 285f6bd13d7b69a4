import { Option, type Command } from '@commander-js/extra-typings';
import { cutMark } from '@termyard/core/adapter';
import type { SessiondClient } from '@termyard/sessiond-client';
import { numberedLines } from '@termyard/sessiond-client/internal';
import { parseCount } from '../arguments/count.js';
import { viaOption, withClient } from '../connection.js';
import { examples } from '../output/help.js';
import { print, printJson, say } from '../output/print.js';

export function addOutput(program: Command): void {
  program
    .command('output')
    .description("print a command's output, or what it has printed so far")
    .argument('<command-id>', 'from `termyard history`')
    .option('--grep <regex>', 'only the matching lines, with their numbers; exits with 1 if there are none')
    .option('--ignore-case', 'with --grep')
    .option('--context <lines>', 'with --grep, so many lines before and after each', parseCount)
    .addOption(
      new Option('--json', 'print its entry in the history as JSON, with `output`').conflicts('grep'),
    )
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard output mjn3k2a1-4fz81k': 'also after its session has ended' }))
    .action((id, { grep: pattern, ignoreCase, context, json }, command) =>
      withClient(command, async (client) => {
        if (pattern !== undefined) return printMatches(client, id, { pattern, ignoreCase, context });
        let output = '';
        for await (const text of wholeOutput(client, id)) {
          if (json) output += text;
          else await new Promise<void>((resolve) => print(text, resolve));
        }
        if (json) printJson({ ...(await client.historyEntry(id)), output });
      }),
    );
}

async function printMatches(
  client: SessiondClient,
  id: string,
  query: Parameters<SessiondClient['searchOutput']>[1],
): Promise<void> {
  let lastNumber = 0;
  for (let offset: number | null = 0; offset !== null;) {
    const page = await client.searchOutput(id, { ...query, offset });
    if (offset === 0 && page.lostBytes > 0)
      say(`${page.lostBytes} bytes in the middle are not kept, so their lines are not searched or counted.`);
    // The context at the start of a page may have ended the page before.
    const lines = page.lines.filter(({ number }) => number > lastNumber);
    const separated = (query.context ?? 0) > 0;
    const gap = separated && lastNumber > 0 && (lines[0]?.number ?? 0) > lastNumber + 1 ? '--\n' : '';
    await new Promise<void>((resolve) => print(gap + numberedLines(lines, { separated }), resolve));
    lastNumber = lines.at(-1)?.number ?? lastNumber;
    offset = page.nextOffset;
  }
  if (lastNumber === 0) process.exitCode = 1;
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
