import os from 'node:os';
import { isLaterPid, newestPid } from './proc.js';
import { START_ERROR_MS, type ProcessEntry, type ProcessTable } from './table.js';

/** The moment at which a command started, by which its processes are told from earlier jobs. */
export interface Epoch {
  /** On the clock of the processes' start times, which goes on while the machine sleeps. */
  uptimeMs: number;
  newestPid: number | undefined;
}

export function currentEpoch(): Epoch {
  return { uptimeMs: os.uptime() * 1000, newestPid: newestPid() };
}

/** The members that are neither the shell, nor part of a job that was there at the epoch. */
export function startedSince(
  epoch: Epoch,
  { members, table }: { members: ProcessEntry[]; table: ProcessTable },
  shellPid: number,
): ProcessEntry[] {
  const isEarlier = (entry: ProcessEntry): boolean => {
    if (Math.abs(entry.startedAt - epoch.uptimeMs) > START_ERROR_MS) return entry.startedAt < epoch.uptimeMs;
    // Too close for the clock to tell.
    return epoch.newestPid === undefined
      ? entry.group !== entry.foregroundGroup
      : !isLaterPid(entry.pid, epoch.newestPid);
  };
  const others = members.filter(({ pid }) => pid !== shellPid);
  const earlier = table.withDescendants(others.filter(isEarlier));
  const earlierJobs = new Set([...earlier].map(({ group }) => group).filter((group) => group !== shellPid));
  return others.filter((entry) => !earlier.has(entry) && !earlierJobs.has(entry.group));
}
