import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings';
import type { CommandResult } from '@termyard/core';
import type { SessiondClient, SessiondCommand } from '@termyard/sessiond-client';
import { readCommandFromStdin, takeCommandLine } from '../arguments/command-line.js';
import { directoryFor } from '../arguments/directory.js';
import { sessionCommand } from '../arguments/session-command.js';
import { parseTimeout } from '../arguments/timeout.js';
import { isDisconnected, refuseFromInside, viaOf, withClient } from '../connection.js';
import { CLOSED_PIPE } from '../exit-codes.js';
import { outputFor, reportResult } from '../output/command-result.js';
import { examples } from '../output/help.js';
import { noteSeen } from '../output/seen.js';
import { waitingHint } from '../output/waiting-hint.js';
import { printJson, say, whenPipeCloses } from '../output/print.js';

export function addRun(program: Command): void {
  sessionCommand(program, 'run')
    .summary("run a command in a session's shell")
    .description(
      "Run a command in a session's shell, which is started if need be and keeps its directory and variables. " +
        "Exits with the command's code, 124 on a timeout, or 125 if Termyard itself fails.",
    )
    .argument('<command...>', 'a shell command, or - to read it from stdin')
    .option('--timeout <duration>', 'end the command after this long (default: no limit)', parseTimeout)
    .option('--detach', 'return at once; `termyard wait` gives the result')
    .option('--cwd <directory>', 'go there first; a new session otherwise starts here')
    .option('--json', 'print the result as JSON')
    .passThroughOptions()
    .addHelpText(
      'after',
      examples({
        "termyard run dev 'cd api && export DEBUG=1'": 'both last until the next call',
        'termyard run dev --timeout 30s npm test': 'with a time limit',
        'termyard run build --detach make': 'leave it running',
        'termyard run dev - < setup.sh': 'a whole script',
      }),
    )
    .action(async (id, words, _options, command) => {
      const given = takeCommandLine(command, words);
      const { timeout: timeoutMs, detach, cwd, json } = command.opts();
      if (!detach) refuseFromInside(command, id);
      const script = given === '-' ? await readCommandFromStdin() : given;

      const interruption = new AbortController();
      const { signal } = interruption;

      const run = async (client: SessiondClient): Promise<void> => {
        const { session, created, restored } = await client.create(id, { mode: 'agent', cwd });
        const isThere = cwd === undefined || (created && !restored);
        const goTo = isThere ? undefined : directoryFor(cwd, viaOf(command) === undefined);
        if (detach) {
          const started = await client.start(id, script, { timeoutMs, cwd: goTo });
          if (session.foreground !== null && !session.command) await untilAccepted(client, started);
          if (json) printJson({ sessionId: session.id, commandId: started.id });
          return;
        }
        // Only Ctrl-C and a closed pipe end the command. Any other signal, or a second Ctrl-C, ends just this process.
        process.once('SIGINT', () => interruption.abort());
        whenPipeCloses(() => interruption.abort(CLOSED_PIPE));
        const running = await client.start(id, script, {
          timeoutMs,
          cwd: goTo,
          signal,
          stdin: 'closed',
          ...outputFor(json),
          onWaiting: waitingHint(session.id),
        });
        reportResult(await resultOf(running, command), json);
        await noteSeen(client, id, 'result');
        if (signal.reason === CLOSED_PIPE) process.exitCode = CLOSED_PIPE;
      };
      // Ctrl-C reaches ssh too, which may end before it has passed the interrupt on.
      await withClient(command, run, { mustReturn: () => signal.aborted });
    });
}

/** The daemon gives a typed program a moment to end before it refuses a command. Throws that refusal. */
async function untilAccepted(client: SessiondClient, started: SessiondCommand): Promise<void> {
  while ((await client.readOutput(started.id)).command.status === 'queued')
    await started.wait({ timeoutMs: 50 });
  await started.wait({ timeoutMs: 0 });
}

async function resultOf(running: SessiondCommand, command: CommandUnknownOpts): Promise<CommandResult> {
  try {
    return await running.result;
  } catch (error) {
    if (isDisconnected(error) && viaOf(command) !== undefined)
      say('The command may still be running. `termyard wait` with the same --via gives its result.');
    throw error;
  }
}
