import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync } from 'node:fs';

const scratch = Buffer.allocUnsafeSlow(4096);

/** A file under /proc, or undefined if its process has gone or is closed to us. */
export function readProc(name: string): string | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(`/proc/${name}`, 'r');
    const length = readSync(fd, scratch);
    const start = scratch.toString('utf8', 0, length);
    // Nearly all fit. `status` does not, for a user in hundreds of groups.
    return length < scratch.length ? start : start + readFileSync(fd, 'utf8');
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

type Peek = (name: string, position: bigint, length: number) => Buffer | undefined;
let askAncestor: Peek | undefined;

/** For a process that has taken over terminals, and so is not the ancestor of their programs. */
export function readThroughAncestor(peek: Peek): void {
  askAncestor = peek;
}

/** Reads a process's `syscall` or `mem`. Under Yama, which Ubuntu turns on, only its ancestors may. */
export function peekProc(name: string, position: bigint, length: number): Buffer | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(`/proc/${name}`, 'r');
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(fd, bytes, 0, length, position));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'EPERM' || code === 'EACCES' ? askAncestor?.(name, position, length) : undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** A process's program and arguments, as far as they fit. */
export function readArgv(pid: number): string[] {
  return (readProc(`${pid}/cmdline`) ?? '').split('\0').filter(Boolean);
}

export function currentDirectory(pid: number): string | undefined {
  try {
    return realpathSync.native(`/proc/${pid}/cwd`);
  } catch {
    return undefined;
  }
}

/** The numbered entries of a folder under /proc. */
export function listProc(name: string): number[] {
  try {
    return readdirSync(`/proc/${name}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

/** The pid that the kernel gave out last. */
export function newestPid(): number | undefined {
  const loadAverage = readProc('loadavg');
  return loadAverage === undefined
    ? undefined
    : Number(loadAverage.slice(loadAverage.lastIndexOf(' '))) || undefined;
}

/** Orders two pids that were given out at about the same time. The kernel's count starts again at `pid_max`. */
export function isLaterPid(pid: number, other: number): boolean {
  const hasWrapped = Math.abs(pid - other) > Number(readProc('sys/kernel/pid_max')) / 2;
  return hasWrapped ? pid < other : pid > other;
}
