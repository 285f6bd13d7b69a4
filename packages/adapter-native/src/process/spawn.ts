import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';

/** Our ends of the PTYs that are inheritable. node-pty leaves them so, and only the C library can change that. */
export const ptyMasters = new Set<number>();

/** Starts a program in a session of its own, with /dev/null wherever it would inherit a PTY and keep it open. */
export function spawnDetached(
  program: string,
  args: readonly string[],
  options: Pick<SpawnOptions, 'cwd' | 'env'> & { stdio: (number | 'pipe' | 'ignore')[] },
): ChildProcess {
  let nothing: number | undefined;
  try {
    nothing = openSync('/dev/null', 'r');
  } catch {
    // Out of descriptors. `spawn` then fails too, with the event that callers listen for.
  }
  try {
    const length = Math.max(2, ...ptyMasters) + 1;
    const stdio = Array.from(
      { length },
      (_, fd) => options.stdio[fd] ?? (ptyMasters.has(fd) ? nothing : 'ignore'),
    );
    return spawn(program, args, { ...options, stdio, detached: true });
  } finally {
    if (nothing !== undefined) closeSync(nothing);
  }
}
