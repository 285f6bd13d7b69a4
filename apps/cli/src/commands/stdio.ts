import type { Command } from '@commander-js/extra-typings';
import { openRelay } from '@termyard/sessiond-client/internal';
import { refuseVia } from '../connection.js';
import { DAEMON_COMMAND } from '../installation.js';
import { examples } from '../output/help.js';

export function addStdio(program: Command): void {
  program
    .command('stdio')
    .description('join stdin and stdout to the daemon; --via runs this on the other machine')
    .addHelpText('after', examples({ "termyard --via 'ssh HOST' list": 'runs `ssh HOST termyard stdio`' }))
    .action(async (_options, command) => {
      refuseVia(command);
      if (process.stdin.isTTY) {
        throw new Error(
          'stdio carries a binary protocol, so it cannot use a terminal. Leave -t out of --via.',
        );
      }
      const socket = await openRelay({ daemonCommand: DAEMON_COMMAND });
      // Either side may go at any time. The client at the far end is the one to say so.
      for (const stream of [socket, process.stdin, process.stdout])
        stream.on('error', () => socket.destroy());
      socket.on('close', () => process.stdin.destroy());
      process.stdin.pipe(socket).pipe(process.stdout);
    });
}
