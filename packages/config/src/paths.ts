import { homedir } from 'node:os';
import path from 'node:path';
import { TerminalError } from '@termyard/core';

/** The most that the system's socket address holds. Node would cut a longer path short, and report no error. */
const MAX_SOCKET_PATH_BYTES = process.platform === 'linux' ? 107 : 103;

export interface DaemonPaths {
  home: string;
  configFile: string;
  socket: string;
  /** `home` for the usual socket. A daemon on any other has a folder of its own under `home`. */
  stateDirectory: string;
  /** Where a daemon that a client started writes its warnings. */
  logFile: string;
}

/** The paths of the daemon that `env` points to. `socketPath` takes the place of `WORKSET_SESSIOND_SOCKET`. */
export function daemonPaths(env: NodeJS.ProcessEnv = process.env, socketPath?: string): DaemonPaths {
  if (process.platform === 'win32') {
    throw new TerminalError('Termyard does not run on Windows yet. Use it inside WSL.', {
      code: 'TERMINAL_UNSUPPORTED',
    });
  }
  const given = (value: string | undefined): string | undefined => (value === '' ? undefined : value);
  const home = path.resolve(given(env.TERMYARD_HOME) ?? path.join(given(env.HOME) ?? homedir(), '.termyard'));
  const usualSocket = path.join(home, 'sessiond.sock');
  const socket = path.resolve(socketPath ?? given(env.WORKSET_SESSIOND_SOCKET) ?? usualSocket);

  const length = Buffer.byteLength(socket);
  if (length > MAX_SOCKET_PATH_BYTES) {
    throw new TerminalError(
      `The socket path ${socket} is too long: it has ${length} bytes, and this system allows ${MAX_SOCKET_PATH_BYTES}. ` +
        'Set WORKSET_SESSIOND_SOCKET to a shorter path.',
      { code: 'TERMINAL_LIMIT' },
    );
  }
  const stateDirectory = socket === usualSocket ? home : path.join(home, 'daemons', folderName(socket));
  return {
    home,
    configFile: path.join(home, 'config.yaml'),
    socket,
    stateDirectory,
    logFile: path.join(stateDirectory, 'sessiond.log'),
  };
}

function folderName(socket: string): string {
  // Loaded here, because the usual socket does not need it and it slows the start.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256').update(socket).digest('hex');
  return `${path.basename(socket, '.sock')}-${hash.slice(0, 12)}`;
}
