import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** Whether a process exists and has not ended. A zombie has ended, once its other threads have let go of its files. */
export function isRunning(pid) {
  if (!existsSync('/proc/self')) {
    return /^\s*[^Z\s]/.test(
      spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout,
    );
  }
  try {
    return !/^State:\s+[ZX].*^Threads:\s+[01]$/ms.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

/** A pid that a shell has printed. Empty text would be 0, and a signal to that reaches the tests' own process group. */
export function toPid(text) {
  const pid = Number(text);
  if (!(pid > 1)) throw new Error(`${JSON.stringify(text)} is not a pid.`);
  return pid;
}

/** How many descriptors a process has open: this one, or on Linux any other. */
export function openDescriptors(pid) {
  return readdirSync(pid === undefined ? '/dev/fd' : `/proc/${pid}/fd`).length;
}

/** Whether Termyard reads /proc here. If not, it cannot see a program wait that shows no prompt. */
export const seesProc = existsSync('/proc/self/stat') && process.env.TERMYARD_PROCESS_TABLE !== 'ps';
