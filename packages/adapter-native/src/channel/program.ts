import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import type { Environment } from '@termyard/runner/internal';

/** Where programs are looked for when PATH is not set, as `execvp` does. */
const DEFAULT_PATH = '/usr/bin:/bin';

/** The full path of an executable file, looked up as a shell would. */
export function findProgram(name: string, env: Environment, cwd = '.'): string | undefined {
  const directories = name.includes('/') ? [''] : (env.PATH ?? DEFAULT_PATH).split(':');
  return directories
    .map((directory) => path.resolve(cwd, directory, name))
    .find((file) => problemWith(file, 'file') === undefined);
}

/** A PTY reports a missing program only as exit code 1, so it is looked for first. */
export function requireProgram(name: string, env: Environment, cwd: string): string {
  const file = findProgram(name, env, cwd);
  if (file !== undefined) return file;
  const problem = name.includes('/') ? problemWith(path.resolve(cwd, name), 'file') : undefined;
  throw new TerminalSpawnError(`The program ${JSON.stringify(name)} ${problem ?? 'was not found on PATH'}.`, {
    details: { program: name },
  });
}

export function requireDirectory(cwd: string): void {
  const problem = problemWith(cwd, 'directory');
  if (problem)
    throw new TerminalSpawnError(`The directory ${JSON.stringify(cwd)} ${problem}.`, { details: { cwd } });
}

/** The directory itself, or the nearest one above it that can be entered. */
export function nearestDirectory(directory: string): string {
  const parent = path.dirname(directory);
  return parent === directory || !problemWith(directory, 'directory') ? directory : nearestDirectory(parent);
}

function problemWith(file: string, kind: 'file' | 'directory'): string | undefined {
  try {
    if (statSync(file).isDirectory() !== (kind === 'directory')) return `is not a ${kind}`;
    accessSync(file, constants.X_OK);
    return undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') return 'does not exist';
    return kind === 'file'
      ? 'is not executable (permission denied)'
      : 'cannot be entered (permission denied)';
  }
}
