// An rc file may start a program that outlives its shell: an ssh-agent, a gpg-agent, a tmux server. Most rc files first look
// for one that runs, so other terminals share it and it has to stay. Others start one for every shell, and a pool would pile
// those up. One start does not show which it is. A second start, while the first one's program still ran, does.
import { system } from './system.js';
import type { ProcessEntry, ProcessTable } from './table.js';

/** One shell's reading of its rc file. The times are by the wall clock. */
export interface RcRun {
  /** The same for shells that read the same rc file. */
  key: string;
  beganAt: number;
  endedAt?: number | undefined;
  sshAgent?: number | undefined;
}

interface Service {
  entry: ProcessEntry;
  command: string;
  /** From then on, a shell could have found it. */
  readyAt: number;
}

interface Habits {
  /** Left running by shells that have closed. */
  spared: Service[];
  /** What is started for every shell: a command line, or the program's name if its arguments differ each time. */
  perShell: Set<string>;
}

const habitsByKey = new Map<string, Habits>();

/** For a shell that closes, and whose rc file started `entries`. Returns those to end, which may be earlier shells' too. */
export function unsharedServices(run: RcRun, entries: ProcessEntry[], table: ProcessTable): ProcessEntry[] {
  const habits = habitsByKey.get(run.key);
  const earlier = (habits?.spared ?? []).filter(
    ({ entry }) =>
      Math.abs((table.get(entry.pid)?.startedAt ?? NaN) - entry.startedAt) <= system.clockErrorMs,
  );
  const own = entries
    .filter(({ pid }) => !earlier.some(({ entry }) => entry.pid === pid))
    .map((entry) => ({ entry, command: entry.argv().join(' '), readyAt: run.endedAt ?? Date.now() }));

  // A habit that this run did not show is forgotten: the rc file may have changed.
  const isShown = (kind: string): boolean =>
    own.some(({ entry, command }) => [command, entry.name].includes(kind));
  const perShell = new Set([...(habits?.perShell ?? [])].filter((kind) => isShown(kind) || !run.endedAt));
  const findable = earlier.filter(({ readyAt }) => readyAt <= run.beganAt);
  for (const { entry, command } of own) {
    if (perShell.has(command) || findable.some((other) => other.command === command)) perShell.add(command);
    else if (findable.some((other) => other.entry.name === entry.name)) perShell.add(entry.name);
  }

  const all = [...earlier, ...own];
  const isPerShell = ({ entry, command }: Service): boolean =>
    perShell.has(command) || perShell.has(entry.name);
  const spared = all.filter((service) => !isPerShell(service));
  if (spared.length + perShell.size > 0) habitsByKey.set(run.key, { spared, perShell });
  else habitsByKey.delete(run.key);
  return all.filter(isPerShell).map(({ entry }) => entry);
}
