import { spawnDetached } from '../spawn.js';

/** Half of the smallest range of pids that a system has. */
const WRAP_DISTANCE = 16_384;

/** A pid that is newer than every process so far. It is that of a program which ends at once, and is not waited for. */
export function takePid(): number | undefined {
  try {
    const child = spawnDetached('/bin/sh', ['-c', ':'], { cwd: '/', env: {}, stdio: [] });
    return child.on('error', () => undefined).pid;
  } catch {
    return undefined;
  }
}

/** Orders two pids that were given out within seconds of each other. The kernel's count starts again at some point. */
export function isLaterPid(pid: number, other: number): boolean {
  return Math.abs(pid - other) > WRAP_DISTANCE ? pid < other : pid > other;
}
