import { daemonPaths } from '@termyard/config/paths';
import manifest from '../package.json' with { type: 'json' };
import { Daemon } from './daemon.js';
import { listen } from './server/listen.js';
import { serve } from './server/serve.js';

export interface RunDaemonOptions {
  /** Says where the socket and the state are. The default is `process.env`. */
  env?: NodeJS.ProcessEnv | undefined;
  /** The release that `info` reports. */
  version?: string | undefined;
  /** The default is 2,048, half of the PTYs that Linux offers. */
  maxSessions?: number | undefined;
}

const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

/**
 * Makes this process the daemon, and resolves once that has shut down. Rejects if it cannot start: with
 * `TERMINAL_BUSY` when its socket is in use.
 */
export async function runDaemon(options: RunDaemonOptions = {}): Promise<void> {
  const { env = process.env, version = manifest.version, maxSessions = 2048 } = options;
  const daemon = new Daemon({ paths: daemonPaths(env), env, version, maxSessions });
  const stopListening = await listen(
    daemon.paths,
    () => daemon.start(),
    (socket) => serve(socket, daemon),
  );

  const stop = (): void => daemon.shutDown();
  // An uncaught error would end the process, and every session with it. It becomes a warning instead.
  const survive = (error: Error): void =>
    daemon.warnings.add(`Internal error: ${error.stack ?? String(error)}`);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  process.on('uncaughtException', survive);

  await daemon.stopped;
  // While we hold the socket no other daemon can start, so the next one finds every state file written.
  stopListening();
  await daemon.disconnectAll();
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  process.off('uncaughtException', survive);
}
