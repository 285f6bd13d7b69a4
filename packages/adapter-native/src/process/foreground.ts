import { realpathSync } from 'node:fs';
import type { Channel } from '@termyard/runner/internal';
import { hasProc, listProc, newestPid, readArgv } from './proc.js';
import { readProcess, type ProcessEntry } from './table.js';

/** After a pause this long, a pid that was known may belong to another process. */
const KNOWN_HOLD_MS = 5000;

const INSTALLED_SCRIPT = /\/(?:\.?bin|bundle)\/(?!(?:cli|index|main)\b)([\w-]+)(?:\.[cm]?js)?$/;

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
  return readProcess(own.foregroundGroup) ?? (hasProc ? foregroundProcesses(channel)[0] : undefined) ?? own;
}

/** As `foregroundLeader`, but a command that npm has installed goes by its own name, and not by Node's. */
export function namedLeader(channel: Channel): ProcessEntry | undefined {
  const leader = foregroundLeader(channel);
  // Later versions of Node name their first thread, and so the process, MainThread.
  if (leader?.name !== 'node' && !leader?.name.endsWith('MainThread')) return leader;
  const script = readArgv(leader.pid).find((word, index) => index > 0 && !word.startsWith('-')) ?? '';
  return { ...leader, name: INSTALLED_SCRIPT.exec(script)?.[1] ?? 'node' };
}

export function currentDirectory(pid: number): string | undefined {
  try {
    return realpathSync.native(`/proc/${pid}/cwd`);
  } catch {
    return undefined;
  }
}
