import { Option, type Command } from '@commander-js/extra-typings';
import { describePullRequest } from '../agent/pull-request.js';
import { startAgent } from '../agent/start.js';
import { prepareAttach } from '../attach/prepare.js';
import { viaOf, viaOption, withClient } from '../connection.js';
import { examples } from '../output/help.js';
import { warn } from '../output/print.js';

export function addAgent(program: Command): void {
  program
    .command('agent')
    .description('start a coding agent in a session, and attach to it')
    .argument('[id]', 'the session (default: one for this directory and agent)')
    .argument('[arguments...]', 'after --, for the agent itself')
    .addOption(
      new Option('--with <agent>', 'in place of defaults.agent').choices([
        'codex',
        'claude',
        'gemini',
      ] as const),
    )
    .option('--pr', 'only print its draft of a pull request description for the current branch')
    .option('--cwd <directory>', 'where the agent starts (default: here)')
    .option('--no-watch', "leave the agent's shell tool alone: do not show its commands in a session")
    .addOption(viaOption())
    .addHelpText(
      'after',
      examples({
        'termyard agent': "start this directory's agent, or come back to it",
        'termyard agent -- --resume': 'with arguments of its own',
        'termyard agent --with claude --pr > description.md': 'draft a pull request description',
      }),
    )
    .action(async (_id, _arguments, { with: chosen, pr, cwd, watch }, command) => {
      // The parser drops the `--`, and would take the word after it for the session.
      const dashes = process.argv.indexOf('--');
      const args = dashes < 0 ? [] : process.argv.slice(dashes + 1);
      const [id, extra] = command.args.slice(0, command.args.length - args.length);
      if (extra !== undefined) command.error("put the agent's own arguments after --");
      if (pr && args.length > 0) command.error('--pr takes no arguments for the agent');
      const terminal = pr ? undefined : await prepareAttach(command, id);
      await withClient(command, async (client) => {
        const agent = chosen ?? (await client.config()).agent;
        const isLocal = viaOf(command) === undefined;
        if (!terminal) return describePullRequest(client, { agent, id, cwd, isLocal });
        let env: Record<string, string> = watch ? {} : { TERMYARD_WATCH: '0' };
        // On another machine, only `termyard setup` there can do this.
        if (watch && isLocal) env = (await import('../watch/shims.js')).watchingVariables(agent);
        if (watch && isLocal && agent !== 'codex' && !client.supports('guest.begin'))
          warn("The daemon is too old to show the agent's commands. Run `termyard daemon restart`.");
        const sessionId = await startAgent(client, {
          agent,
          args,
          env,
          id,
          cwd,
          isLocal,
          terminal: await terminal.describe(),
        });
        await terminal.attach(client, sessionId, {});
      });
    });
}
