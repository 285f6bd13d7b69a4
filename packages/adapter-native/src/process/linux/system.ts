import { readFileSync } from 'node:fs';
import { programName } from '../program-name.js';
import type { System } from '../system-interface.js';
import { foregroundGroup } from '../terminal.js';
import { readProcess, TICK_MS } from './entry.js';
import { foregroundLeader } from './foreground.js';
import { currentDirectory, isLaterPid, newestPid, readProc } from './proc.js';
import { findReaders, findWork } from './readers.js';
import { scanProc } from './scan.js';
import { findWorkers } from './workers.js';

/** Not `os.uptime()`, which Bun and Deno round to seconds. */
const now = (): number => Number.parseFloat(readProc('uptime') ?? '') * 1000;

class OwnLeader {
  readonly pid: number;

  constructor(pid: number) {
    this.pid = pid;
  }

  get name(): string {
    const entry = readProcess(this.pid);
    return entry ? programName(entry.name, () => entry.argv()) : 'a program';
  }
}

/** /proc, which answers at once, and even shows what a thread is asleep on. */
export const linuxSystem: System = {
  name: 'proc',
  clockErrorMs: 5 * TICK_MS,
  // The kernel keeps 4,095.
  maxLineBytes: 4000,
  now,
  epoch: () => ({ uptimeMs: now(), newestPid: newestPid() }),
  isLaterPid,
  scan: () => Promise.resolve(scanProc()),
  startOf: (pid) => readProcess(pid)?.startedAt,
  isListed: (pid) => readProcess(pid) !== undefined,
  readVariable: (name, entries) =>
    Promise.resolve(new Map(entries.map(({ pid }) => [pid, readVariable(pid, name)]))),
  watch: (channel) => ({
    name: () => readProcess(channel.pid)?.name,
    directory: () => currentDirectory(channel.pid),
    foreground() {
      const { pid } = channel;
      // Most terminals are at their prompts. The PTY says so for a tenth of the cost, and few callers want the name.
      if (foregroundGroup(channel) === pid) return new OwnLeader(pid);
      const leader = foregroundLeader(channel);
      return leader && { pid: leader.pid, name: programName(leader.name, () => leader.argv()) };
    },
    readers: () => findReaders(channel),
    work: () => findWork(channel),
    workers: () => findWorkers(channel),
  }),
};

function readVariable(pid: number, name: string): string | undefined {
  try {
    const variables = readFileSync(`/proc/${pid}/environ`, 'latin1').split('\0');
    return variables.find((variable) => variable.startsWith(`${name}=`))?.slice(name.length + 1);
  } catch {
    return undefined;
  }
}
