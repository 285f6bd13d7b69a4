import type { Command, CommandOptions, ILogger } from '@termyard/core';
import { checkCommand, commandLine, inDirectory, resolveDirectory } from '@termyard/core/adapter';
import { COMMAND_OPTIONS, warnOfUnknownOptions } from '@termyard/core/internal';
import type { Capability, CommandSettings, Params } from '@termyard/sessiond-protocol';
import { toBase64 } from './base64.js';
import { OutdatedDaemonError } from './outdated-daemon.js';

/** Where this process is not on the daemon's machine, a relative `cwd` starts from the session's root. */
export interface RunOptions extends CommandSettings, Pick<CommandOptions, 'cwd' | 'env' | 'input'> {
  /** Interrupts the command. */
  signal?: AbortSignal | undefined;
}

/** What a request needs to know of the client that makes it. */
export interface Asker {
  supports(capability: Capability): boolean;
  /** This process's directory, if it is on the daemon's machine. */
  directory(): string | undefined;
  logger(): Pick<ILogger, 'warn'> | undefined;
}

const KNOWN_OPTIONS = [
  ...COMMAND_OPTIONS,
  ...[
    'stdin',
    'hidden',
    'queue',
    'flowControl',
    'onOutput',
    'onRedraw',
    'onUnfinished',
    'onSkipped',
    'onWaiting',
  ],
];

/** The client names the command, so that it can interrupt one whose request has not been answered. */
export function newCommand(
  asker: Asker,
  sessionId: string,
  given: Command,
  options: RunOptions,
): Params<'run'> & { commandId: string } {
  const command = commandLine(given);
  checkCommand(command, options);
  warnOfUnknownOptions(options, KNOWN_OPTIONS, asker.logger());
  const { timeoutMs, maxOutputBytes, separateStderr, stdin, hidden, queue, signal } = options;
  return {
    sessionId,
    ...withContext(asker, command, options),
    // Only unique, not secret. Loading Node's crypto would add to every start of the command line.
    commandId: `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`,
    timeoutMs: timeoutMs === Infinity ? undefined : timeoutMs,
    cancelled: signal?.aborted,
    ...{ maxOutputBytes, separateStderr, stdin, hidden, queue },
  };
}

function withContext(
  asker: Asker,
  command: string,
  { cwd: given, env, input }: RunOptions,
): Pick<Params<'run'>, 'command' | 'cwd' | 'env' | 'input'> {
  const here = given === undefined ? undefined : asker.directory();
  const cwd = given !== undefined && here !== undefined ? resolveDirectory(given, here) : given;
  if (!asker.supports('context')) {
    if (env !== undefined || input !== undefined) throw new OutdatedDaemonError('context');
    return { command: cwd === undefined ? command : inDirectory(command, cwd) };
  }
  return {
    command,
    cwd,
    env: env && Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value ?? null])),
    input: input === undefined ? undefined : toBase64(input),
  };
}
