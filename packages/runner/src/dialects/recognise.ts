import path from 'node:path';
import { TerminalError } from '@termyard/core';
import type { Environment, Host } from '../host.js';
import { bash } from './bash.js';
import type { Dialect, Invocation } from './dialect.js';
import { fish } from './fish.js';
import { posix } from './posix.js';
import { zsh } from './zsh.js';

const LOGIN_FLAGS = ['-l', '--login', '-il', '-li'];

export function dialectOf(program: string): Dialect | undefined {
  const name = path.basename(program).replace(/-?(static|[\d.]+)$/, '');
  return [bash, zsh, fish, posix].find(({ programs }) => programs.includes(name));
}

/** Undefined unless this starts an interactive shell that we know. */
export function recognise(
  program: string,
  args: readonly string[],
): (Invocation & { dialect: Dialect }) | undefined {
  const dialect = dialectOf(program);
  if (!dialect || args.some((arg) => ![...LOGIN_FLAGS, ...dialect.skipFlags, '-i'].includes(arg)))
    return undefined;
  const login = args.some((arg) => LOGIN_FLAGS.includes(arg));
  return { dialect, login, skipsRc: dialect.skipsRc(args, login) };
}

/** `$SHELL` if it is bash or zsh, else bash, else sh. */
export function defaultShell(host: Host, env: Environment): string {
  const preferred = env.SHELL && dialectOf(env.SHELL)?.suitsAgents ? [env.SHELL] : [];
  return [...preferred, 'bash', '/bin/bash'].find((name) => host.hasProgram(name, env)) ?? '/bin/sh';
}

export function unsupportedShellMessage(program: string): string {
  return `Commands cannot be run in ${path.basename(program)}. Use bash, zsh, fish or a POSIX sh such as dash.`;
}

export function unsupportedShell(program: string, args: readonly string[]): TerminalError {
  const message = dialectOf(program)
    ? `Commands cannot be run in ${path.basename(program)} started with ${args[0] ?? ''}. Use an interactive shell.`
    : unsupportedShellMessage(program);
  return new TerminalError(message, { code: 'TERMINAL_UNSUPPORTED', details: { program } });
}
