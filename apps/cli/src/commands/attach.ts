import { Option, type Command } from '@commander-js/extra-typings';
import { prepareAttach } from '../attach/prepare.js';
import { isInside, viaOption, withClient } from '../connection.js';
import { findSession, isNotFound } from '../names/find-session.js';
import { examples } from '../output/help.js';

export function addAttach(program: Command): void {
  program
    .command('attach')
    .argument('[id]', 'the session: a name, or workspace::name (default: choose one)')
    .addOption(viaOption())
    .summary('use a session in this terminal')
    .description(
      'Use a session in this terminal, starting it if need be. Ctrl-\\ detaches and leaves it running. ' +
        'Ctrl-] switches to another. While another client holds the session, you watch.',
    )
    .option('--watch', 'look without typing or resizing')
    .addOption(new Option('--take', 'take control from its holder, until you detach').conflicts('watch'))
    .option('--cwd <directory>', 'where a new session starts (default: here)')
    .addHelpText(
      'after',
      examples({
        'termyard attach': 'choose one, with those that need you first',
        'termyard attach dev': 'start it, or come back to it',
        'termyard attach agents::worker --take': 'type a password for an agent',
        "termyard attach dev --via 'ssh HOST'": 'on another machine',
      }),
    )
    .action(async (name, { watch, take, cwd }, command) => {
      const { describe, attach } = await prepareAttach(command, name);
      await withClient(command, async (client) => {
        if (name === undefined) {
          if ((await client.list()).some(({ id }) => !isInside(command, id)))
            return attach(client, undefined, { watch, take });
          throw new Error('There is no session to choose. Start one with `termyard attach NAME`.');
        }
        const id = await findSession(client, command, name).catch((error: unknown) => {
          if (!isNotFound(error)) throw error;
          return name;
        });
        await client.create(id, { cwd, ...(await describe()) });
        await attach(client, id, { watch, take });
      });
    });
}
