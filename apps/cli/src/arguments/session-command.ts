import type { Command } from '@commander-js/extra-typings';
import { viaOption } from '../connection.js';

/** A command whose first argument names a session. */
export function sessionCommand(program: Command, name: string): Command<[string], { via?: string }> {
  return program
    .command(name)
    .argument('<id>', 'the session: a name, or workspace::name')
    .addOption(viaOption());
}
