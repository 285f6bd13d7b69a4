import type { Command } from '@commander-js/extra-typings';
import { connect } from '@termyard/sessiond-client/node';
import { viaOf, viaOption } from '../connection.js';
import { viaCommand } from '../hosts.js';
import { DAEMON_COMMAND, VERSION } from '../installation.js';
import { examples } from '../output/help.js';
import { say, warn } from '../output/print.js';

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('serve terminal tools to an AI agent, over MCP on stdin and stdout')
    .option('--cwd <dir>', "the project's folder, if it is not the one that the client starts this in")
    .option('--shell <name>', 'the shell of new terminals (default: $SHELL if it is bash or zsh, else bash)')
    .option(
      '--in <command>',
      "put every terminal in the shell that this leads to, such as 'docker exec -it dev sh'",
    )
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard setup claude': 'have Claude Code start this command' }))
    .action(async ({ cwd, shell, in: far }, command) => {
      if (cwd !== undefined && viaOf(command) !== undefined)
        throw new Error('--cwd cannot be used with --via: terminals there start in the home directory.');
      if (process.stdin.isTTY)
        say('Waiting for an MCP client on stdin. An agent starts this command: see --help.');
      const { serveMcp } = await import('@termyard/mcp');
      await serveMcp({
        cwd,
        shell,
        in: far,
        remote: viaOf(command) !== undefined,
        version: VERSION,
        async connect(options) {
          const client = await connect({
            ...options,
            via: await viaCommand(viaOf(command)),
            daemonCommand: DAEMON_COMMAND,
          });
          client.on('warning', warn);
          return client;
        },
      });
    });
}
