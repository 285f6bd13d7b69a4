import { daemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { deferred } from '@termyard/core/internal';
import manifest from '../package.json' with { type: 'json' };
import { Daemon } from './daemon.js';
import { KeeperLink } from './keeper/link.js';
import { Listener } from './server/listen.js';
import { serve } from './server/serve.js';
import { limitYoungGeneration } from './young-generation.js';

export interface RunDaemonOptions {
  /** Says where the socket and the state are. The default is `process.env`. */
  env?: NodeJS.ProcessEnv | undefined;
  /** The release that `info` reports. */
  version?: string | undefined;
  /** The default is 2,048, half of the PTYs that Linux offers. */
  maxSessions?: number | undefined;
  /**
   * The program and arguments that run this daemon again. With it, a keeper is started, and the sessions outlive this
   * process: the keeper runs the command when the process dies, or exits for `daemon restart`.
   */
  command?: readonly string[] | undefined;
}

const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

/**
 * Makes this process the daemon, and resolves once that has shut down. Rejects if it cannot start: with
 * `TERMINAL_BUSY` when its socket is in use.
 */
export async function runDaemon(options: RunDaemonOptions = {}): Promise<void> {
  const { env = process.env, version = manifest.version, maxSessions = 2048, command } = options;
  // Either may answer to the name `node` where Node is missing. The daemon rests on how Node handles descriptors.
  if (process.versions.bun ?? process.versions.deno) {
    throw new TerminalError('It runs on Node, and not on Bun or Deno. Put node on PATH.', {
      code: 'TERMINAL_UNSUPPORTED',
    });
  }
  const paths = daemonPaths(env);
  const warn = (message: string): void => daemon.warnings.add(message);
  const keeper = new KeeperLink({ command, paths, warn });
  const daemon: Daemon = new Daemon({ paths, env, version, maxSessions, keeper });
  const started = deferred();
  const listener = new Listener({
    paths,
    keeper,
    warn,
    onConnection(socket) {
      socket.on('error', () => undefined);
      void started.promise.then(() => socket.destroyed || serve(socket, daemon));
    },
  });
  await listener.open();

  const stop = (): void => void started.promise.then(() => daemon.shutDown());
  // An uncaught error would end the process, and every session with it. It becomes a warning instead.
  const survive = (error: Error): void =>
    daemon.warnings.add(`Internal error: ${error.stack ?? String(error)}`);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  await keeper.connect();
  listener.keep();
  const stopLimiting = limitYoungGeneration();
  daemon.start();
  started.resolve();
  process.on('uncaughtException', survive);

  await daemon.stopped;
  await keeper.close();
  // While we hold the socket no other daemon can start, so the next one finds every state file written.
  await listener.close();
  await daemon.disconnectAll();
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  process.off('uncaughtException', survive);
  stopLimiting();
}
