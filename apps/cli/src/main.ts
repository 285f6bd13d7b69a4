import { CommanderError } from '@commander-js/extra-typings';
import { messageOf } from '@termyard/core/internal';
import { failureCode } from './exit-codes.js';
import { say } from './output/print.js';
import { createProgram } from './program.js';

const program = createProgram(process.argv[2]);

function fail(error: unknown): void {
  // Commander has said what it had to say, and "fails" with 0 after the help or the version.
  if (!(error instanceof CommanderError)) say(messageOf(error));
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? 0 : failureCode(program.args[0]);
}

program.parseAsync().catch(fail);
