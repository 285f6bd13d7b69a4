import { existsSync } from 'node:fs';
import path from 'node:path';

/** The full path of a program on PATH, or undefined. */
export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((directory) => path.resolve(directory, name))
    .find((file) => existsSync(file));
}

/** Skips the test for want of something, by name. Where TERMYARD_REQUIRE_PROGRAMS is set, as in CI, it fails. */
export function lacks(context, what) {
  if (process.env.TERMYARD_REQUIRE_PROGRAMS) throw new Error(`This test needs ${what}, which is not here.`);
  return context.skip(`needs ${what}`);
}

/** The path of a program on PATH that a test needs. See `lacks` for what happens without it. */
export function needs(context, name) {
  return findProgram(name) ?? lacks(context, name);
}
