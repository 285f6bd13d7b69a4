import { InvalidArgumentError, type Command } from '@commander-js/extra-typings';
import { startTimer } from '@termyard/core/adapter';
import { compileLinePattern, messageOf } from '@termyard/core/internal';
import type { SessiondClient } from '@termyard/sessiond-client';
import { sessionCommand } from '../arguments/session-command.js';
import { parseTimeout } from '../arguments/timeout.js';
import { TIMED_OUT } from '../exit-codes.js';
import { withSession } from '../names/find-session.js';
import { outputFor, reportResult } from '../output/command-result.js';
import { examples } from '../output/help.js';
import { flushLiveOutput } from '../output/live-output.js';
import { printJson, say } from '../output/print.js';
import { noteSeen } from '../output/seen.js';

interface WaitOptions {
  timeout?: number;
  scrollback?: true;
  json?: true;
}

export function addWait(program: Command): void {
  sessionCommand(program, 'wait')
    .summary('wait for the last `run` to end, or for text on the screen')
    .description(
      "Wait until the session's last `run` has ended, print its output and exit with its code. " +
        'With --for, wait until the screen shows a match. Giving up never ends the command.',
    )
    .option('--for <regex>', 'a JavaScript regular expression; ^ and $ match at each row', parsePattern)
    .option('--scrollback', 'with --for, also search what has scrolled away')
    .option('--timeout <duration>', 'give up after this long, with code 124', parseTimeout)
    .option('--json', 'print the result, or with --for the screen, as JSON')
    .addHelpText(
      'after',
      examples({
        'termyard wait build': 'the result of `termyard run build --detach make`',
        "termyard wait dev --for 'listening on \\d+' --timeout 1m": 'until a server is up',
      }),
    )
    .action((name, options, command) =>
      withSession(command, name, (client, id) =>
        options.for ? waitForScreen(client, id, options.for, options) : waitForCommand(client, id, options),
      ),
    );
}

interface Pattern {
  written: string;
  regExp: RegExp;
}

function parsePattern(written: string): Pattern {
  try {
    return { written, regExp: compileLinePattern(written) };
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

async function waitForScreen(
  client: SessiondClient,
  id: string,
  { written, regExp }: Pattern,
  options: WaitOptions,
): Promise<void> {
  const { timeout: timeoutMs, scrollback, json } = options;
  const screen = await client.waitForScreen(id, regExp, { timeoutMs, scrollback });
  if (json) printJson(screen);
  if (screen.matched) return;
  say(`${screen.exited ? 'The session ended' : 'Timed out'} before the screen showed /${written}/.`);
  process.exitCode = screen.exited ? 1 : TIMED_OUT;
}

async function waitForCommand(
  client: SessiondClient,
  id: string,
  { timeout, json }: WaitOptions,
): Promise<void> {
  const last = await client.lastCommand(id);
  if (!last) throw new Error(`No command has been run in ${id}. To wait for text on its screen, use --for.`);
  const running = await client.follow(last.id, outputFor(json));
  let cancelTimer = (): void => undefined;
  const timeIsUp = new Promise<void>((resolve) => (cancelTimer = startTimer(timeout, resolve)));
  const result = await Promise.race([running.result, timeIsUp]).finally(cancelTimer);
  if (result) {
    reportResult(result, json);
    await noteSeen(client, id, 'result');
    return;
  }
  if (json) printJson({ status: 'running' });
  flushLiveOutput();
  say('Timed out. The command is still running.');
  process.exitCode = TIMED_OUT;
}
