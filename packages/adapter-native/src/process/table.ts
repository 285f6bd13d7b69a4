import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { hasProc, listProc, readProc } from './proc.js';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** The pid of the session's leader. */
  session: number;
  /** The group in the foreground of its terminal; below 1 if it has none. */
  foregroundGroup: number;
  name: string;
  /** Milliseconds after boot. With the pid, this tells a process from a later one. */
  startedAt: number;
}

/** /proc counts time in hundredths of a second on every architecture that Node supports. */
const TICK_MS = 10;
/** How far `startedAt` may be from the truth: `ps` gives whole seconds. */
export const START_ERROR_MS = hasProc ? 5 * TICK_MS : 2000;

/** The processes that were running at one moment. Zombies have ended, and are left out. */
export class ProcessTable {
  readonly all: readonly ProcessEntry[];
  readonly #byPid = new Map<number, ProcessEntry>();
  readonly #byParent = new Map<number, ProcessEntry[]>();

  constructor(entries: readonly ProcessEntry[]) {
    this.all = entries;
    for (const entry of entries) {
      this.#byPid.set(entry.pid, entry);
      const siblings = this.#byParent.get(entry.parent);
      if (siblings) siblings.push(entry);
      else this.#byParent.set(entry.parent, [entry]);
    }
  }

  get(pid: number): ProcessEntry | undefined {
    return this.#byPid.get(pid);
  }

  withDescendants(roots: Iterable<ProcessEntry>): Set<ProcessEntry> {
    const found = new Set(roots);
    for (const { pid } of found) for (const child of this.#byParent.get(pid) ?? []) found.add(child);
    return found;
  }
}

let nextScan: Promise<ProcessTable> | undefined;

/** A table made after this call. Callers in one turn of the event loop share it. */
export function scanProcesses(): Promise<ProcessTable> {
  return (nextScan ??= setImmediate().then(() => {
    nextScan = undefined;
    return new ProcessTable(hasProc ? listProc('').flatMap((pid) => readProcess(pid) ?? []) : listWithPs());
  }));
}

export function readProcess(pid: number): ProcessEntry | undefined {
  if (!hasProc) return listWithPs(['-p', String(pid)])[0];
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
  };
}

const bootedAt = Date.now() - os.uptime() * 1000;

/** For systems without /proc. Their `ps` gives no session id, so a session is known by its terminal's leader. */
export function listWithPs(selection = ['-A']): ProcessEntry[] {
  const columns = ['pid', 'ppid', 'pgid', 'tpgid', 'stat', 'tty', 'lstart', 'comm'].flatMap((name) => [
    '-o',
    `${name}=`,
  ]);
  const { output } = spawnSync('/bin/ps', [...selection, ...columns], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const rows = ((output as (string | null)[] | null)?.[1] ?? '')
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const live = rows.filter((row) => row.length > 11 && !row[4]?.startsWith('Z'));
  const leaders = new Map(
    live.filter((row) => row[4]?.includes('s') && !row[5]?.startsWith('?')).map((row) => [row[5], row[0]]),
  );
  return live.map((row) => ({
    pid: Number(row[0]),
    parent: Number(row[1]),
    group: Number(row[2]),
    session: Number(leaders.get(row[5]) ?? row[2]),
    foregroundGroup: Number(row[3]),
    name: path.basename(row.slice(11).join(' ')),
    startedAt: Date.parse(`${row.slice(6, 11).join(' ')} UTC`) - bootedAt,
  }));
}
