import type { Channel, Worker } from '@termyard/runner/internal';
import { foregroundProcesses } from './foreground.js';
import { isLaterPid, readArgv, readProc } from './proc.js';

/** The foreground job, oldest first. */
export function findWorkers(channel: Channel): Worker[] {
  return foregroundProcesses(channel)
    .sort((a, b) => a.startedAt - b.startedAt || (isLaterPid(a.pid, b.pid) ? 1 : -1))
    .flatMap(({ pid }) => {
      const stat = readProc(`${pid}/stat`);
      if (!stat) return [];
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const [state, userTicks, systemTicks] = [fields[0], Number(fields[11]), Number(fields[12])];
      return {
        pid,
        argv: readArgv(pid),
        cpu: userTicks + systemTicks,
        runnable: state === 'R' || state === 'D',
      };
    });
}
