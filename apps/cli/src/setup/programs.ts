import { spawnSync } from 'node:child_process';
import which from 'which';

/** Far longer than any of these programs takes to change a setting. */
export const TIMEOUT_MS = 60_000;

export function findAgent(name: string, npmPackage: string): string {
  const file = which.sync(name, { nothrow: true });
  if (file !== null) return file;
  throw new Error(`${name} was not found on PATH. Install it with \`npm install -g ${npmPackage}\`.`);
}

/** Runs a program quietly. Its arguments may hold the user's variables, so a failure quotes only what it said. */
export function runProgram(file: string, args: string[]): void {
  const { error, status, signal, stdout, stderr } = spawnSync(file, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
  });
  if (error) throw error;
  if (status !== 0)
    throw new Error(`${file} ended with ${String(status ?? signal)}: ${(stderr || stdout).trim()}`);
}
