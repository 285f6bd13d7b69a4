import { SessiondClient, type ClientOptions } from '../client.js';
import { wiring } from '../wiring.js';
import { localOrigin } from './origin.js';
import { HELLO_TIMEOUT_MS, reachDaemon, type DaemonOptions } from './reach-daemon.js';
import { socketTransport } from './socket.js';
import { viaTransport } from './command-transport.js';

export interface ConnectOptions extends ClientOptions, DaemonOptions {
  /** A shell command, such as `ssh HOST`, that reaches another machine. `termyard stdio` is added to it. */
  via?: string | undefined;
}

/** Connects to this user's daemon, and starts it if none runs. */
export async function connect(options: ConnectOptions = {}): Promise<SessiondClient> {
  const client = await open(options);
  wiring.of(client).redial = (changes) => connect({ ...options, ...changes });
  return client;
}

function open(options: ConnectOptions): Promise<SessiondClient> {
  if (options.via !== undefined)
    return SessiondClient.connect(viaTransport(options.via, options.env), options);
  const helloTimeoutMs = options.helloTimeoutMs ?? HELLO_TIMEOUT_MS;
  return reachDaemon(options, (socket) =>
    SessiondClient.connect(socketTransport(socket), { ...options, helloTimeoutMs }, () =>
      localOrigin(options.env),
    ),
  );
}
