import path from 'node:path';
import {
  defaultShell,
  findProgram,
  inherit,
  localHost,
  NO_PAGER_ENV,
} from '@termyard/adapter-native/internal';
import { invalidArgument } from '@termyard/core/adapter';
import type { CreateTerminalRequest } from '../protocol.js';

/** Linux starts no program that has a longer argument or variable. */
const MAX_STRING_BYTES = 128 * 1024 - 1;

/** Pagers read keys from a terminal even when stdin is closed, and nobody types here. On pipes they only copy. */
const PAGER_CALL = /(?:^|[|;&(\n])[ \t]*(?:[\w./-]*\/)?(?:less|more)(?![^\s|;&)<>])/;

type Environment = Record<string, string | undefined>;

export interface LaunchDefaults {
  /** The directory of a request that names none. The default is the process's. */
  cwd?: string | undefined;
  /** Laid over the process's environment, and under a request's. */
  env?: Environment | undefined;
  /** What runs a shell line, with `-c`. The default is `$SHELL` if that is bash or zsh, else bash, else sh. */
  shell?: string | undefined;
}

export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  env: Environment;
  /** It would wait for ever on a terminal. */
  needsPipes: boolean;
}

/** Checks a request, since the SDK does not, and says what to start. */
export function planLaunch(request: CreateTerminalRequest, defaults: LaunchDefaults): Launch {
  const { command } = request;
  checkText('command', command);
  if (command.trim() === '') throw invalidArgument('command is empty.');
  const args = request.args ?? [];
  for (const [index, arg] of args.entries()) checkText(`args[${index}]`, arg);
  const cwd = request.cwd ?? path.resolve(defaults.cwd ?? '.');
  checkText('cwd', cwd);
  if (!path.isAbsolute(cwd)) throw invalidArgument(`cwd must be an absolute path, not "${cwd}".`);
  const env: Environment = {
    ...inherit(process.env).env,
    ...NO_PAGER_ENV,
    ...defaults.env,
    ...variables(request),
  };

  const setting = { cwd, env, needsPipes: PAGER_CALL.test(command) };

  // Some agents send an empty `args` with a shell line. With a single word, it means just that program.
  const isArgv = args.length > 0 || (request.args !== undefined && /^[\w./+-]+$/.test(command));
  if (isArgv || findProgram(command, env, cwd)) return { program: command, args, ...setting };
  // The shell is looked up on the host's PATH, as a request may set another.
  const shell = defaults.shell ?? defaultShell(localHost, process.env);
  return { program: findProgram(shell, process.env) ?? shell, args: ['-c', '--', command], ...setting };
}

function variables({ env }: CreateTerminalRequest): Environment {
  return Object.fromEntries(
    (env ?? []).map(({ name, value }) => {
      checkText(`The variable ${name}`, `${name}=${value}`);
      return [name, value];
    }),
  );
}

function checkText(name: string, value: unknown): void {
  if (typeof value !== 'string') throw invalidArgument(`${name} must be a string.`);
  if (value.includes('\0'))
    throw invalidArgument(`${name} has a NUL character, which no program can be given.`);
  if (Buffer.byteLength(value) > MAX_STRING_BYTES) {
    throw invalidArgument(`${name} is over the system's limit of 128 KiB. Write it to a file instead.`);
  }
}
