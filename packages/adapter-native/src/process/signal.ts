/** Signals one process. It never reaches init, this process or a group, and a process that is gone is no error. */
export function signalProcess(pid: number, signal: string): void {
  if (!Number.isInteger(pid) || pid <= 1 || pid === process.pid) return;
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
