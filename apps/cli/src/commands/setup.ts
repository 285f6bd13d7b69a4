import { Argument, type Command } from '@commander-js/extra-typings';
import { refuseVia } from '../connection.js';
import { examples } from '../output/help.js';
import type { SetupName } from '../setup/set-up.js';

const NAMES: SetupName[] = ['claude', 'codex', 'gemini', 'vscode'];

export function addSetup(program: Command): void {
  program
    .command('setup')
    .description("give a coding agent Termyard's MCP tools, in all your projects")
    .addArgument(new Argument('<program>', 'the agent or editor').choices(NAMES))
    .addHelpText(
      'after',
      examples({ 'termyard setup claude': 'prints what it changed, and is safe to repeat' }),
    )
    .action(async (name, _options, command) => {
      refuseVia(command);
      const { setUp } = await import('../setup/set-up.js');
      await setUp(name);
    });
}
