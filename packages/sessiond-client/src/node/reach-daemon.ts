import type { Socket } from 'node:net';
import { daemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { openSocket } from './socket.js';

/** Generous, because a loaded machine may be starting twenty daemons that race. */
const START_TIMEOUT_MS = 60_000;
export const HELLO_TIMEOUT_MS = 15_000;
const RETRY_MS = 15;
/** A daemon that is shutting down may drop one connection. This many drops mean that another program has the socket. */
const MAX_DROPS = 3;

export interface DaemonOptions {
  /** Says where the daemon is, and is the environment of new sessions. The default is `process.env`. */
  env?: NodeJS.ProcessEnv | undefined;
  /** The default is `$WORKSET_SESSIOND_SOCKET`, else `sessiond.sock` in `$TERMYARD_HOME` or `~/.termyard`. */
  socket?: string | undefined;
  /** With false, no running daemon is a `TERMINAL_DISCONNECTED` error. */
  autoStart?: boolean | undefined;
  /**
   * The program and arguments that run a daemon in the foreground. The default is `@termyard/daemon` where that is
   * installed, else `termyard daemon run` from PATH.
   */
  daemonCommand?: readonly string[] | undefined;
}

/** Connects to the local daemon, starting one if need be. `greet` makes the first request. */
export async function reachDaemon<Greeted>(
  options: DaemonOptions,
  greet: (socket: Socket) => Promise<Greeted>,
): Promise<Greeted> {
  const { env = process.env, autoStart = true } = options;
  const paths = daemonPaths(env, options.socket);
  const deadline = Date.now() + START_TIMEOUT_MS;
  let whyEnded: (() => TerminalError | undefined) | undefined;
  let drops = 0;

  while (Date.now() < deadline) {
    // Of daemons that start at once, all but one end, and only after that one listens. So the daemon that we started has
    // really failed only if it had ended before the socket was found dead, which is why this is asked first.
    const failure = whyEnded?.();
    const socket = await openSocket(paths.socket);
    if (socket) {
      try {
        return await greet(socket);
      } catch (error) {
        socket.destroy();
        const { code, message } = error as TerminalError;
        if (
          code === 'TERMINAL_PROTOCOL_ERROR' ||
          (code === 'TERMINAL_DISCONNECTED' && ++drops >= MAX_DROPS)
        ) {
          throw new TerminalError(
            `Something other than a working Termyard daemon listens on ${paths.socket}. ${message} ` +
              'Stop that program, or set WORKSET_SESSIOND_SOCKET to another path.',
            { code: 'TERMINAL_PROTOCOL_ERROR', cause: error },
          );
        }
        if (code !== 'TERMINAL_DISCONNECTED' && code !== 'TERMINAL_CLOSED') throw error;
      }
    } else if (!autoStart) {
      throw new TerminalError(`No daemon is running on ${paths.socket}.`, {
        code: 'TERMINAL_DISCONNECTED',
        details: { running: false },
      });
    } else if (failure) {
      throw failure;
    } else {
      whyEnded ??= (await import('./start-daemon.js')).startDaemon(paths, env, options.daemonCommand);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  throw new TerminalError(`No daemon answered on ${paths.socket} within a minute. See ${paths.logFile}.`, {
    code: 'TERMINAL_DISCONNECTED',
  });
}
