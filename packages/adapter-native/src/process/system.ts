// The local host learns of processes in one of two ways: from Linux's /proc, or by what every Unix has, which is the
// way on macOS. This chooses between them, once.
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { linuxSystem } from './linux/system.js';
import { portableSystem } from './portable/system.js';
import type { System } from './system-interface.js';
import type { ProcessTable } from './table.js';

const isPsOnly = process.env.TERMYARD_PROCESS_TABLE === 'ps';
const hasProc = process.platform === 'linux' && existsSync('/proc/self/stat');

export const system: System = hasProc && !isPsOnly ? linuxSystem : portableSystem({ isPsOnly });

let nextScan: Promise<ProcessTable> | undefined;

/** A table made after this call. Callers in one turn of the event loop share it. */
export function scanProcesses(): Promise<ProcessTable> {
  return (nextScan ??= setImmediate().then(() => {
    nextScan = undefined;
    return system.scan();
  }));
}

/** Whether a process is known to run. Without /proc, the answer may be a moment old. */
export function isListed(pid: number): boolean {
  return system.isListed(pid);
}
