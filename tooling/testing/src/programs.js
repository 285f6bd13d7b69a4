import { existsSync } from 'node:fs';
import path from 'node:path';

/** The full path of a program on PATH, or undefined. */
export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((directory) => path.resolve(directory, name))
    .find((file) => existsSync(file));
}

/**
 * The path of a program that a test needs. Without it the test is skipped by name, or fails where
 * TERMYARD_REQUIRE_PROGRAMS is set, as it is in CI.
 */
export function needs(context, name) {
  const file = findProgram(name);
  if (file) return file;
  if (process.env.TERMYARD_REQUIRE_PROGRAMS)
    throw new Error(`This test needs ${name}, which is not on PATH.`);
  return context.skip(`needs ${name}`);
}
