import path from 'node:path';
import { TerminalError } from '@termyard/core';
import type { Environment } from '../channel/channel.js';
import { findProgram } from '../channel/program.js';

export type Dialect = 'bash' | 'zsh' | 'sh';

/** A shell that the runner can drive, and how it was asked to start. */
export interface Invocation {
  dialect: Dialect;
  login: boolean;
  skipsRc: boolean;
}

export function dialectOf(program: string): Dialect | undefined {
  const name = path.basename(program).replace(/-?(static|[\d.]+)$/, '');
  if (name === 'bash' || name === 'zsh') return name;
  return ['sh', 'dash', 'ash', 'ksh', 'mksh', 'oksh', 'yash', 'posh'].includes(name) ? 'sh' : undefined;
}

/** Undefined unless this starts an interactive shell that we know. */
export function recognise(program: string, args: readonly string[]): Invocation | undefined {
  const dialect = dialectOf(program);
  const login = args.filter((arg) => ['-l', '--login', '-il', '-li'].includes(arg));
  const skips = args.filter((arg) =>
    (dialect === 'zsh' ? ['-f', '--no-rcs'] : ['--norc', '--noprofile']).includes(arg),
  );
  if (!dialect || args.some((arg) => ![...login, ...skips, '-i'].includes(arg))) return undefined;
  const skipsRc =
    dialect === 'zsh' ? skips.length > 0 : skips.includes(login.length > 0 ? '--noprofile' : '--norc');
  return { dialect, login: login.length > 0, skipsRc };
}

/** `$SHELL` if it is bash or zsh, else bash, else sh. */
export function defaultShell(env: Environment): string {
  const preferred = env.SHELL && ['bash', 'zsh'].includes(dialectOf(env.SHELL) ?? '') ? [env.SHELL] : [];
  return [...preferred, 'bash', '/bin/bash'].find((name) => findProgram(name, env)) ?? '/bin/sh';
}

export function unsupportedShellMessage(program: string): string {
  return `Commands cannot be run in ${path.basename(program)}. Use bash, zsh or a POSIX sh such as dash.`;
}

export function unsupportedShell(program: string, args: readonly string[]): TerminalError {
  const message = dialectOf(program)
    ? `Commands cannot be run in ${path.basename(program)} started with ${args[0] ?? ''}. Use an interactive shell.`
    : unsupportedShellMessage(program);
  return new TerminalError(message, { code: 'TERMINAL_UNSUPPORTED', details: { program } });
}
