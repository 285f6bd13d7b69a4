import type { Epoch } from './system-interface.js';
import { system } from './system.js';
import type { ProcessEntry, ProcessTable } from './table.js';

/** The members that are neither the shell, nor part of a job that was there at the epoch. */
export function startedSince(
  epoch: Epoch,
  { members, table }: { members: ProcessEntry[]; table: ProcessTable },
  shellPid: number,
): ProcessEntry[] {
  const others = members.filter(({ pid }) => pid !== shellPid);
  const earlier = table.withDescendants(others.filter((entry) => wasThere(entry, epoch, shellPid)));
  const earlierJobs = new Set([...earlier].map(({ group }) => group).filter((group) => group !== shellPid));
  return others.filter((entry) => !earlier.has(entry) && !earlierJobs.has(entry.group));
}

/** Pids tell who was there. The clock only guards against their being used again, which takes far longer than its error. */
function wasThere(entry: ProcessEntry, { uptimeMs, present, newestPid }: Epoch, shellPid: number): boolean {
  const laterByMs = entry.startedAt - uptimeMs;
  if (laterByMs > system.clockErrorMs) return false;
  if (present) return present.includes(entry.pid);
  if (laterByMs < -system.clockErrorMs) return true;
  if (newestPid === undefined) return entry.group !== entry.foregroundGroup;
  // With no clock, pids are counted on from the shell's own. Unsigned, those after the count has started again come last.
  if (Number.isNaN(laterByMs)) return (entry.pid - shellPid) >>> 0 <= (newestPid - shellPid) >>> 0;
  return !system.isLaterPid(entry.pid, newestPid);
}
