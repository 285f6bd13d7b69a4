import type { Command } from '@commander-js/extra-typings';
import { takeCommandLine } from '../arguments/command-line.js';
import { sessionCommand } from '../arguments/session-command.js';
import { parseTimeout } from '../arguments/timeout.js';
import { withClient } from '../connection.js';
import { outputFor, reportResult } from '../output/command-result.js';
import { examples } from '../output/help.js';
import { say } from '../output/print.js';
import { waitingHint } from '../output/waiting-hint.js';

export function addEnter(program: Command): void {
  sessionCommand(program, 'enter')
    .summary("run a session's later commands in the shell that a command leads to")
    .description(
      'Adopt the shell that a command such as ssh leads to, so that `termyard run` gives exact results there, until ' +
        '`exit`. Nothing is needed at the far end but bash, zsh or a POSIX sh. Exits with 125 if there is none.',
    )
    .argument('[command...]', 'what leads to the shell (default: it is running in the session already)')
    .option('--timeout <duration>', 'give up after this long (default: no limit)', parseTimeout)
    .option('--json', 'print the result as JSON')
    .passThroughOptions()
    .addHelpText(
      'after',
      examples({
        'termyard enter dev ssh box': 'a password is answered with `termyard attach dev --take`',
        'termyard enter dev docker exec -it api sh': 'a container',
        'termyard enter dev': 'the shell that someone has started in the session',
        'termyard run dev exit': 'back to the outer shell',
      }),
    )
    .action(async (id, words, _options, command) => {
      const line = takeCommandLine(command, words, { optional: true });
      const { timeout: timeoutMs, json } = command.opts();
      const interruption = new AbortController();
      const { signal } = interruption;
      await withClient(
        command,
        async (client) => {
          client.require('enter');
          const session =
            line === '' ? await client.get(id) : (await client.create(id, { mode: 'agent' })).session;
          process.once('SIGINT', () => interruption.abort());
          const options = { timeoutMs, signal, ...outputFor(json), onWaiting: waitingHint(session.id) };
          const result = await (await client.enter(id, line, options)).result;
          reportResult(result, json);
          if (json || result.status !== 'exited') return;
          // The far prompt has no line end of its own.
          if (result.output !== '' && process.stderr.isTTY) process.stderr.write('\n');
          say(`Entered ${result.where ?? ''}, in ${result.cwd}. \`exit\` leaves it.`);
        },
        { mustReturn: () => signal.aborted },
      );
    });
}
