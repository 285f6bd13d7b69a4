import type { Channel, Processes } from '@termyard/runner/internal';
import { startedSince } from './epoch.js';
import type { Family } from './family.js';
import { signalProcess } from './signal.js';
import type { Epoch } from './system-interface.js';
import { system } from './system.js';
import { terminalMode } from './terminal.js';

/** Answers the runner's questions about one program from this machine's process table. */
export function localProcesses(channel: Channel, family: Family): Processes {
  return {
    ...system.watch(channel),
    terminalMode: () => terminalMode(channel),
    noteRcRead: (sshAgent) => family.noteRcRead(sshAgent),
    async hasJobs() {
      const { members, table } = await family.members();
      // Where nothing can be seen, a session must not be taken for one that has nothing to lose.
      return table.all.length === 0 || members.some(({ pid }) => pid !== channel.pid);
    },
    jobs: async () =>
      (await family.members()).members
        .filter(({ pid }) => pid !== channel.pid)
        .map((entry) => ({ pid: entry.pid, name: entry.name, argv: entry.argv() })),
    epoch: () => system.epoch(),
    startedSince: async (epoch) =>
      startedSince(epoch as Epoch, await family.members(), channel.pid).map((entry) => ({
        pid: entry.pid,
        inForeground: entry.group === entry.foregroundGroup,
      })),
    signal: signalProcess,
    hangUp: () => family.hangUp(),
    disown: () => family.disown(),
    end: () => family.end(),
  };
}
