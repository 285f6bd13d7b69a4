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
    .option('--watch', "also show the commands of the agent's own shell tool, however it is started")
    .option('--no-watch', 'only turn that off again')
    .addHelpText(
      'after',
      examples({
        'termyard setup claude': 'prints what it changed, and is safe to repeat',
        'termyard setup claude --watch': 'see its builds live, and answer its password prompts',
      }),
    )
    .action(async (name, { watch }, command) => {
      refuseVia(command);
      if (name === 'vscode' && watch !== undefined) command.error('--watch is for claude, codex and gemini');
      const { setUp, setUpWatching } = await import('../setup/set-up.js');
      if (watch !== false) await setUp(name);
      if (name !== 'vscode' && watch !== undefined) setUpWatching(name, watch);
    });
}
