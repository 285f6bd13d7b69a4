// The process table of macOS, from the calls that its `ps` makes. That program is setuid, so sandboxes refuse to run it.
// The offsets are those of 64-bit xnu, in sys/sysctl.h, sys/proc.h and sys/proc_info.h.
import type { Libc } from '../../libc.js';
import type { ListedProcess, Lister } from './lister.js';

export type DarwinCalls = Pick<Libc, 'sysctl' | 'processInfo' | 'leaderOf'>;

const [CTL_KERN, KERN_PROC, KERN_PROC_ALL, KERN_PROCARGS2] = [1, 14, 0, 49];
const [SZOMB, P_WEXIT] = [5, 0x2000];
/** `struct kinfo_proc`, which begins with the start time. */
const KINFO = {
  bytes: 648,
  flags: 32,
  state: 36,
  pid: 40,
  ignored: 232,
  name: 243,
  parent: 560,
  group: 564,
  foreground: 576,
};
/** `PROC_PIDTASKINFO` */
const TASK = { flavor: 4, bytes: 96, userTime: 16, systemTime: 24, runningThreads: 88 };
/** `PROC_PIDVNODEPATHINFO` */
const PATHS = { flavor: 9, bytes: 2352, directory: 152 };
/** Room for the processes that start between asking for the table's size and reading it. */
const SLACK_BYTES = 64 * KINFO.bytes;

export function darwinKernel(libc: DarwinCalls): Lister {
  return {
    // eslint-disable-next-line @typescript-eslint/require-await -- a refusal must reject, not throw
    async list() {
      const table = libc.sysctl([CTL_KERN, KERN_PROC, KERN_PROC_ALL], SLACK_BYTES);
      const entries = [];
      for (let at = 0; at + KINFO.bytes <= table.length; at += KINFO.bytes) {
        const row = table.subarray(at, at + KINFO.bytes);
        const hasEnded = row.readUInt8(KINFO.state) === SZOMB || row.readUInt32LE(KINFO.flags) & P_WEXIT;
        if (!hasEnded && row.readInt32LE(KINFO.pid) > 0) entries.push(readRow(libc, row));
      }
      return entries;
    },
    readVariable(name, pids) {
      const valueIn = (env: string[]): string | undefined =>
        env.find((variable) => variable.startsWith(`${name}=`))?.slice(name.length + 1);
      return Promise.resolve(new Map(pids.map((pid) => [pid, valueIn(readStart(libc, pid).env)])));
    },
  };
}

export function darwinDirectory(libc: DarwinCalls, pid: number): string | undefined {
  const paths = libc.processInfo(pid, PATHS.flavor, PATHS.bytes);
  const directory = paths && textAt(paths, PATHS.directory);
  return directory?.startsWith('/') ? directory : undefined;
}

function readRow(libc: DarwinCalls, row: Buffer): ListedProcess {
  const [pid, group] = [row.readInt32LE(KINFO.pid), row.readInt32LE(KINFO.group)];
  const foregroundGroup = row.readInt32LE(KINFO.foreground);
  // The table calls every live process runnable. Its threads tell, which is asked only for those on a terminal.
  const task = foregroundGroup > 0 ? libc.processInfo(pid, TASK.flavor, TASK.bytes) : undefined;
  return {
    pid,
    parent: row.readInt32LE(KINFO.parent),
    group,
    session: libc.leaderOf(pid, 'session') ?? group,
    foregroundGroup,
    name: textAt(row, KINFO.name),
    startedAt: Number(row.readBigInt64LE(0)) * 1000 + row.readInt32LE(8) / 1000,
    runnable: (task?.readInt32LE(TASK.runningThreads) ?? 0) > 0,
    cpu: task ? Number(task.readBigUInt64LE(TASK.userTime) + task.readBigUInt64LE(TASK.systemTime)) : NaN,
    argv: () => readStart(libc, pid).argv,
    // SIGHUP is the lowest bit of the mask.
    ignoresHangUp: () => (row.readUInt32LE(KINFO.ignored) & 1) === 1,
  };
}

/** The kernel leaves out the environment of Apple's own programs, and tells nothing of another user's. */
function readStart(libc: DarwinCalls, pid: number): { argv: string[]; env: string[] } {
  try {
    // The count of arguments, the program's path and padding, the arguments, and then the variables.
    const start = libc.sysctl([CTL_KERN, KERN_PROCARGS2, pid], 4);
    const words = start
      .toString('utf8', 4)
      .replace(/^[^\0]*\0+/, '')
      .split('\0');
    return { argv: words.splice(0, start.readInt32LE(0)), env: words };
  } catch {
    return { argv: [], env: [] };
  }
}

function textAt(bytes: Buffer, offset: number): string {
  return bytes.toString('utf8', offset, bytes.indexOf(0, offset));
}
