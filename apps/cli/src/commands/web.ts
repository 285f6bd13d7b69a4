import { InvalidArgumentError, type Command } from '@commander-js/extra-typings';
import { refuseVia } from '../connection.js';
import { DAEMON_COMMAND } from '../installation.js';
import { examples } from '../output/help.js';
import { print, printJson, say, warn } from '../output/print.js';

/** Fixed, so that open pages find a restarted broker. */
const DEFAULT_PORT = 7420;

export function addWeb(program: Command): void {
  program
    .command('web')
    .description('serve a page that shows every session, and print its URL')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'listen here, not on 127.0.0.1; this can open a shell to the network')
    .option('--origin <url...>', 'also answer at this address, for a proxy or a tunnel')
    .option('--new-token', 'replace the saved token, which ends every earlier link')
    .option('--no-open', 'do not open a browser')
    .option('--json', 'print the URL and the watch-only URL as JSON')
    .addHelpText(
      'after',
      examples({
        'termyard web': 'watch the sessions in a browser, and take one over',
        'termyard web --no-open --port 8000': 'only print the URL',
      }),
    )
    .action(async ({ port, host, origin, newToken, open, json }, command) => {
      refuseVia(command);
      const { serveWeb } = await import('@termyard/web');
      const daemon = { env: shellEnvironment(), daemonCommand: DAEMON_COMMAND };
      const onRevoked = (): void =>
        warn('Another "termyard web --new-token" has revoked these links. Its token works here too.');
      const broker = await serveWeb({ port, host, origins: origin, newToken, onRevoked, daemon });
      for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void broker.close());

      const { url, watchUrl } = broker;
      if (json) printJson({ url, watchUrl });
      else {
        print(`${url}\n`);
        say('That URL opens a shell as you, so keep it private. Ctrl-C stops serving; sessions go on.');
        say(`To let someone watch without typing: ${watchUrl}`);
      }
      for (const warning of broker.warnings) warn(warning);
      if (open) await openBrowser(broker.oneTimeUrl());

      if ((await broker.closed) === 'idle')
        say('Stopped: no browser connected within terminal_idle_timeout.');
    });
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  return Number(text);
}

/** npx and `pnpm start` export their settings. In a shell, those stop nvm from loading and npx from asking. */
function shellEnvironment(): NodeJS.ProcessEnv {
  if (!process.env.npm_execpath) return process.env;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^p?npm_/.test(name)));
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => say('No browser could be opened. Paste the URL into one.'));
}
