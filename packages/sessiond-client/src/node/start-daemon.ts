import { spawn } from 'node:child_process';
import { closeSync, fstatSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { DaemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';

const QUOTED_LOG_CHARACTERS = 2000;

/** The daemon needs Node itself, whatever its client runs on. */
const IS_NODE = !(process.versions.bun ?? process.versions.deno);

/** `@termyard/daemon` where it is installed beside this package or the main script, else `termyard` on PATH. */
function findDaemon(): string[] {
  for (const from of [import.meta.url, process.argv[1]]) {
    try {
      return [
        IS_NODE ? process.execPath : 'node',
        createRequire(from ?? '').resolve('@termyard/daemon/main'),
      ];
    } catch {
      continue;
    }
  }
  return ['termyard', 'daemon', 'run'];
}

/** Starts a daemon that outlives this process. The function that is returned says why it ended, once it has. */
export function startDaemon(
  paths: DaemonPaths,
  env: NodeJS.ProcessEnv,
  command: readonly string[] = findDaemon(),
): () => TerminalError | undefined {
  const [program = '', ...args] = command;
  const failure = (reason: string, cause?: unknown): TerminalError =>
    new TerminalError(`The daemon could not start: ${reason}`, { cause });
  let log: number;
  try {
    mkdirSync(paths.stateDirectory, { recursive: true, mode: 0o700 });
    log = openSync(paths.logFile, 'a', 0o600);
  } catch (error) {
    throw failure(`${messageOf(error)}. Set TERMYARD_HOME to a folder that you can write to.`, error);
  }
  const logStart = fstatSync(log).size;
  const child = spawn(program, args, {
    cwd: '/',
    detached: true,
    stdio: ['ignore', log, log],
    env: {
      ...env,
      TERMYARD_HOME: paths.home,
      WORKSET_SESSIOND_SOCKET: paths.socket,
      // These are meant for the client: a debugger or a loader would stay with the daemon for good.
      NODE_OPTIONS: undefined,
      // With this variable, the daemon would be ended along with the terminal that the client runs in.
      TERMYARD_FAMILY: undefined,
      ELECTRON_RUN_AS_NODE: process.versions.electron ? '1' : undefined,
    },
  });
  closeSync(log);
  child.unref();

  let spawnError: Error | undefined;
  child.on('error', (error) => (spawnError = error));
  return () => {
    if (spawnError) {
      const remedy =
        program === 'node'
          ? 'It runs on Node, also for a client on Bun or Deno. Put node on PATH'
          : 'Install @termyard/daemon beside this package, put termyard on PATH';
      return failure(`${spawnError.message}. ${remedy}, or pass daemonCommand.`, spawnError);
    }
    if (child.exitCode === null && child.signalCode === null) return undefined;
    const said = readFileSync(paths.logFile)
      .subarray(logStart)
      .toString()
      .trim()
      .replace(/^termyard: /gm, '')
      .slice(-QUOTED_LOG_CHARACTERS);
    return failure(said || `${program} ended with ${String(child.signalCode ?? child.exitCode)}.`);
  };
}
