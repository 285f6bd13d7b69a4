import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { daemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { openRelay } from '@termyard/sessiond-client/internal';
import { connect, type DaemonOptions } from '@termyard/sessiond-client/node';
import { linkTo } from '../contract.js';
import { exposureWarnings, originsOf, parseOrigin } from './addresses.js';
import { Hosts } from './hosts.js';
import { listen } from './listen.js';
import { Relay } from './relay.js';
import { route } from './routes.js';
import { TokenFile } from './token-file.js';
import { Tokens } from './tokens.js';

/** Less than the page waits for its answer, so that it can tell a stuck daemon from a broker that is gone. */
const DAEMON_ANSWER_MS = 8000;

export interface BrokerOptions {
  /** 0 picks a free one. */
  port: number;
  /** The default is 127.0.0.1. */
  host?: string | undefined;
  /** The addresses of proxies and tunnels that lead here. */
  origins?: readonly string[] | undefined;
  /** Replaces the saved token, which ends every earlier link, also those of other brokers that are running. */
  newToken?: boolean | undefined;
  /** Called when another broker has replaced the token. `url` and `watchUrl` then have the new one. */
  onRevoked?: (() => void) | undefined;
  daemon?: DaemonOptions | undefined;
}

export interface Broker {
  readonly url: string;
  readonly watchUrl: string;
  /** What the user should know: that other machines can connect, and what the daemon warns of. */
  readonly warnings: string[];
  /** Says why the broker stopped. */
  readonly closed: Promise<'closed' | 'idle'>;
  /** A link that works once, for handing to a browser on its command line. */
  oneTimeUrl(): string;
  /** Sessions go on. */
  close(): Promise<void>;
}

export async function startBroker(pageDirectory: string, options: BrokerOptions): Promise<Broker> {
  const { port, host = '127.0.0.1', newToken = false, daemon = {} } = options;
  const proxies = options.origins?.map(parseOrigin) ?? [];
  if (!existsSync(path.join(pageDirectory, 'index.html'))) {
    throw new TerminalError(`The page is missing from ${pageDirectory}. Build or reinstall Termyard.`);
  }

  // The port comes first, so that a second broker that cannot have it leaves the token alone.
  const server = createServer((_, response) => response.writeHead(503).end());
  const address = await listen(server, host, port);
  const { idleTimeoutMs, warnings, file, tokens } = await prepare(daemon, newToken).catch(
    (error: unknown) => {
      server.close().closeAllConnections();
      throw error;
    },
  );

  const closed = deferred<'closed' | 'idle'>();
  let cancelIdleTimer = (): void => undefined;
  const relay = new Relay(({ readOnly }) => openRelay({ ...daemon, readOnly }), watchIdleness);
  const hosts = new Hosts(daemonPaths(daemon.env, daemon.socket).configFile, daemon.env);

  const stopWatching = file.watch(() => tokens.refresh());
  tokens.replaced.add(() => {
    relay.close();
    hosts.close();
    options.onRevoked?.();
  });

  function watchIdleness(pages: number): void {
    cancelIdleTimer();
    if (pages === 0 && idleTimeoutMs > 0 && server.listening) {
      cancelIdleTimer = startTimer(idleTimeoutMs, () => void stop('idle'));
    }
  }

  async function stop(reason: 'closed' | 'idle'): Promise<void> {
    cancelIdleTimer();
    stopWatching();
    if (server.listening) server.close(() => closed.resolve(reason)).closeAllConnections();
    relay.close();
    hosts.close();
    await closed.promise;
  }

  const origins = [...proxies, ...originsOf(host, address)];
  route(server.removeAllListeners('request'), {
    origins,
    tokens,
    relay,
    hosts,
    pageDirectory,
    home: daemon.env?.HOME ?? homedir(),
    findProblem: () => findProblem(daemon),
  });
  watchIdleness(0);

  const [origin = ''] = origins;
  return {
    get url() {
      return linkTo(origin, tokens.control);
    },
    get watchUrl() {
      return linkTo(origin, tokens.watch);
    },
    warnings: [...exposureWarnings(address), ...warnings],
    closed: closed.promise,
    oneTimeUrl: () => linkTo(origin, tokens.issueTicket()),
    close: () => stop('closed'),
  };
}

function findProblem(daemon: DaemonOptions): Promise<string | undefined> {
  return Promise.race([
    openRelay(daemon).then((socket) => void socket.destroy(), messageOf),
    delay(DAEMON_ANSWER_MS, 'The daemon does not answer.', { ref: false }),
  ]);
}

/** Starts the daemon if none runs. The broker keeps no connection of its own, so it never holds an idle daemon up. */
async function prepare(
  daemon: DaemonOptions,
  newToken: boolean,
): Promise<{ idleTimeoutMs: number; warnings: string[]; file: TokenFile; tokens: Tokens }> {
  const client = await connect({ ...daemon, name: 'web' });
  const [{ idleTimeoutMs }, { warnings }] = await Promise.all([client.config(), client.info()]).finally(() =>
    client.close(),
  );
  const file = new TokenFile(daemonPaths(daemon.env, daemon.socket).stateDirectory);
  const token = (newToken ? undefined : file.current()) ?? (await file.renew());
  return { idleTimeoutMs, warnings, file, tokens: new Tokens(token, file) };
}
