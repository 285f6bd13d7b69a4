import type { Channel } from '@termyard/runner/internal';
import type { ProcessEntry } from '../table.js';
import { readProcess } from './entry.js';
import { listProc, newestPid } from './proc.js';

/** After a pause this long, a pid that was known may belong to another process. */
const KNOWN_HOLD_MS = 5000;

/** Every process as it was first seen, read once for each: terminals ask several times a second. */
let known = new Map<number, ProcessEntry | undefined>();
let knownAsOf: number | undefined;
let askedAt = 0;

function knownProcesses(): Iterable<ProcessEntry | undefined> {
  const newest = newestPid();
  const isStale = performance.now() - askedAt > KNOWN_HOLD_MS;
  askedAt = performance.now();
  if (newest === undefined || newest !== knownAsOf) {
    if (isStale) known.clear();
    known = new Map(listProc('').map((pid) => [pid, known.get(pid) ?? readProcess(pid)]));
    knownAsOf = newest;
  }
  return known.values();
}

function sessionMembers(leader: number): number[] {
  const members = [leader];
  for (const entry of knownProcesses())
    if (entry?.session === leader && entry.pid !== leader) members.push(entry.pid);
  return members;
}

/** The processes with no terminal of their own that are younger than this job, newest first. */
export function newerOutsiders(job: readonly ProcessEntry[], most: number): ProcessEntry[] {
  const since = Math.min(...job.map(({ startedAt }) => startedAt));
  return [...knownProcesses()]
    .filter(
      (entry): entry is ProcessEntry => !!entry && entry.startedAt >= since && entry.foregroundGroup < 1,
    )
    .sort((a, b) => b.startedAt - a.startedAt)
    .slice(0, most)
    .flatMap(({ pid }) => readProcess(pid) ?? []);
}

/** The processes that input would go to. Without a terminal there is no foreground, and that is all of them. */
export function foregroundProcesses(channel: Channel): ProcessEntry[] {
  const group = readProcess(channel.pid)?.foregroundGroup;
  return sessionMembers(channel.pid)
    .flatMap((pid) => readProcess(pid) ?? [])
    .filter((entry) => !channel.isTerminal || entry.group === group);
}

/** The process that leads the foreground job: the channel's own when it has started none. */
export function foregroundLeader(channel: Channel): ProcessEntry | undefined {
  const own = readProcess(channel.pid);
  if (!own || own.foregroundGroup < 1 || own.foregroundGroup === own.pid) return own;
  return readProcess(own.foregroundGroup) ?? foregroundProcesses(channel)[0] ?? own;
}
