import { findLibc, type Libc } from '../../libc.js';
import { currentDirectory } from '../linux/proc.js';
import type { System } from '../system-interface.js';
import { darwinDirectory, darwinKernel } from './darwin.js';
import type { Lister } from './lister.js';
import { Listings } from './listings.js';
import { isLaterPid, takePid } from './pids.js';
import { ps } from './ps.js';
import { sweep } from './sweep.js';
import { TerminalWatch } from './terminal-watch.js';

/**
 * A machine with no /proc. The terminal answers what it can at once. The rest comes from listings of the process table,
 * which are made in the background. macOS differs from other systems only in how it lists.
 */
export function portableSystem({ isPsOnly }: { isPsOnly: boolean }): System {
  const darwin = (): Libc | undefined =>
    process.platform === 'darwin' && !isPsOnly ? findLibc() : undefined;
  let listers: Lister[] | undefined;
  const listings = new Listings(() => {
    const libc = darwin();
    return (listers ??= libc ? [darwinKernel(libc), ps, sweep] : [ps, sweep]);
  });
  return {
    name: 'portable',
    // `ps` gives whole seconds, which on Linux it adds to a boot time in whole seconds. The wall clock may be set, too.
    clockErrorMs: 3000,
    // macOS keeps 1,024.
    maxLineBytes: 1000,
    now: () => Date.now(),
    epoch() {
      const present = darwin()?.allPids() ?? [];
      return {
        uptimeMs: Date.now(),
        ...(present.includes(process.pid) ? { present } : { newestPid: takePid() }),
      };
    },
    isLaterPid,
    scan: async () => (await listings.next()).table,
    startOf: () => undefined,
    isListed(pid) {
      listings.refresh();
      return listings.latest.table.get(pid) !== undefined;
    },
    readVariable: (name, entries) => listings.readVariable(name, entries),
    watch(channel) {
      const watch = new TerminalWatch(channel, listings);
      return {
        name: () => watch.name(),
        directory() {
          // No `ps` tells this. Where Linux is made to use one, its link stands for the call that macOS has.
          if (process.platform !== 'darwin') return currentDirectory(channel.pid);
          const libc = findLibc();
          return libc && darwinDirectory(libc, channel.pid);
        },
        foreground: () => watch.foreground(),
        readers: () => watch.readers(),
        work: () => watch.work(),
        workers: () => watch.workers(),
      };
    },
  };
}
