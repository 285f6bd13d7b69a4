/**
 * Signals one process, and tells whether that was allowed. It never reaches init, this process or a group,
 * and a process that is gone is no error.
 */
export function signalProcess(pid: number, signal: string): boolean {
  if (!Number.isInteger(pid) || pid <= 1 || pid === process.pid) return false;
  try {
    return process.kill(pid, signal);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ESRCH' && code !== 'EPERM') throw error;
    return code === 'ESRCH';
  }
}

/** Whether no process has this pid. On macOS that is also true of one that has begun to exit. It sends no signal. */
export function isGone(pid: number): boolean {
  try {
    return pid > 1 && !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
