import type { CommandResult } from '@termyard/core';
import type { OutputOptions } from '@termyard/sessiond-client';
import { commandCode } from '../exit-codes.js';
import { flushLiveOutput, liveOutput } from './live-output.js';
import { printJson, say } from './print.js';

/** How `run` and `wait` follow a command. JSON takes its output from the result. */
export function outputFor(json: boolean | undefined): OutputOptions {
  return json ? { flowControl: 'automatic', onOutput: () => undefined } : liveOutput();
}

export function reportResult(result: CommandResult, json: boolean | undefined): void {
  process.exitCode = commandCode(result);
  if (json) return printJson(result);
  flushLiveOutput();
  for (const notice of result.notices ?? []) say(notice);
  if (result.status === 'timed-out') {
    say(`The command timed out${result.waitingForInput ? ' while it waited for input' : ''}, and was ended.`);
  } else if (result.status === 'exited' && result.exitCode === null) {
    say('The shell was killed, so the command has no exit code. The session goes on in a new shell.');
  }
}
