import type { Channel, Processes } from '@termyard/runner/internal';
import { currentEpoch, startedSince, type Epoch } from './epoch.js';
import type { Family } from './family.js';
import { currentDirectory, namedLeader } from './foreground.js';
import { readArgv } from './proc.js';
import { findReaders, findWork, terminalMode } from './readers.js';
import { signalProcess } from './signal.js';
import { readProcess } from './table.js';
import { findWorkers } from './workers.js';

/** Answers the runner's questions about one program from this machine's process table. */
export function localProcesses(channel: Channel, family: Family): Processes {
  return {
    name: () => readProcess(channel.pid)?.name,
    directory: () => currentDirectory(channel.pid),
    foreground: () => namedLeader(channel),
    readers: () => findReaders(channel),
    terminalMode: () => terminalMode(channel),
    work: () => findWork(channel),
    workers: () => findWorkers(channel),
    noteRcRead: (sshAgent) => family.noteRcRead(sshAgent),
    hasJobs: async () => (await family.members()).members.some(({ pid }) => pid !== channel.pid),
    jobs: async () =>
      (await family.members()).members
        .filter(({ pid }) => pid !== channel.pid)
        .map(({ pid, name }) => ({ pid, name, argv: readArgv(pid) })),
    epoch: currentEpoch,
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
