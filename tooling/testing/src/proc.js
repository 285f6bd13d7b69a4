// What Linux says of a process, for the benchmark and the soak.
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';

/** Undefined if the process, thread or descriptor has gone. */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Undefined for a process that has ended. */
export function describeProcess(pid) {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const [, name, state, parent] = /\((.*)\) (\S) (\d+)/s.exec(stat ?? '') ?? [];
  if (!stat || state === 'Z' || state === 'X') return undefined;
  return { pid, name, parent: Number(parent), cwd: attempt(() => readlinkSync(`/proc/${pid}/cwd`)) };
}

export function listProcesses() {
  return readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) && describeProcess(Number(name))) || []);
}

/** What each open descriptor points at. */
export function listDescriptors(pid) {
  return readdirSync(`/proc/${pid}/fd`).flatMap(
    (fd) => attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? [],
  );
}

/** Resident memory, now and at its highest. */
export function residentBytes(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name) => Number(new RegExp(`^${name}:\\s*(\\d+) kB`, 'm').exec(status)[1]) * 1024;
  return { now: field('VmRSS'), peak: field('VmHWM') };
}

/** The time that the process's living threads have spent on a core. */
export function cpuMs(pid) {
  const nanoseconds = (thread) =>
    attempt(() => Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'))) ?? 0;
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
}

/** The memory taken up by the files in memory that a process has open. No resident set counts what is not mapped. */
export function memoryFileBytes(pid) {
  const files = readdirSync(`/proc/${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`);
  const inMemory = files.filter((file) => attempt(() => readlinkSync(file))?.startsWith('/memfd:'));
  return inMemory.reduce((sum, file) => sum + (attempt(() => statSync(file).blocks) ?? 0) * 512, 0);
}
