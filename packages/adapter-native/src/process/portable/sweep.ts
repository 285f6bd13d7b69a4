// The last resort, for a sandbox that hides the process table. `getsid` still answers for any pid, so asking it about
// each one finds the members of our sessions. It tells nothing else of them.
import { setImmediate } from 'node:timers/promises';
import { requireLibc } from '../../libc.js';
import type { ListedProcess, Lister } from './lister.js';
import { takePid } from './pids.js';

/** All that macOS has. Where there are more, these are the latest. */
const PIDS = 100_000;
/** About a millisecond's work. */
const PIDS_PER_TURN = 2048;

export const sweep: Lister = {
  async list() {
    const libc = requireLibc();
    const last = Math.max(PIDS, takePid() ?? process.pid + PIDS / 2);
    const found: ListedProcess[] = [];
    const look = (pid: number): void => {
      const session = libc.leaderOf(pid, 'session');
      if (session === undefined) return;
      found.push({
        ...{ pid, session, group: libc.leaderOf(pid, 'group') ?? pid, parent: 0, foregroundGroup: 0 },
        ...{
          name: '',
          startedAt: NaN,
          runnable: false,
          cpu: NaN,
          argv: () => [],
          ignoresHangUp: () => false,
        },
      });
    };
    for (let pid = last - PIDS + 1; pid <= last; pid++) {
      look(pid);
      if (pid % PIDS_PER_TURN === 0) await setImmediate();
    }
    if (process.pid <= last - PIDS || process.pid > last) look(process.pid);
    return found;
  },
};
