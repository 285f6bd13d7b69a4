import type { ProcessEntry } from '../table.js';
import { readArgv, readProc } from './proc.js';

/** /proc counts time in hundredths of a second on every architecture that Node supports. */
export const TICK_MS = 10;

/** Undefined for a process that has ended. */
export function readProcess(pid: number): ProcessEntry | undefined {
  const stat = readProc(`${pid}/stat`);
  if (!stat) return undefined;
  // The name is in brackets, and may itself hold spaces and brackets.
  const nameEnd = stat.lastIndexOf(')');
  const fields = stat.slice(nameEnd + 2).split(' ', 20);
  if (fields[0] === 'Z' || fields[0] === 'X') return undefined;
  return {
    pid,
    parent: Number(fields[1]),
    group: Number(fields[2]),
    session: Number(fields[3]),
    foregroundGroup: Number(fields[5]),
    name: stat.slice(stat.indexOf('(') + 1, nameEnd),
    startedAt: Number(fields[19]) * TICK_MS,
    argv,
    ignoresHangUp,
  };
}

function argv(this: ProcessEntry): string[] {
  return readArgv(this.pid);
}

function ignoresHangUp(this: ProcessEntry): boolean {
  // SIGHUP is the lowest bit of the mask.
  return /^SigIgn:\s*\w*[13579bdf]$/m.test(readProc(`${this.pid}/status`) ?? '');
}
