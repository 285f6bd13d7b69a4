import { randomUUID } from 'node:crypto';
import { TerminalError } from '@termyard/core';
import type { Channel, Host, Program, ProgramListener, ProgramSpec } from '@termyard/runner/internal';
import { openChannel, requireSupportedPlatform } from './channel/open.js';
import { findProgram, nearestDirectory } from './channel/program.js';
import { openPty } from './channel/pty.js';
import { FolderMailbox } from './mailbox.js';
import { Family, FAMILY_VARIABLE } from './process/family.js';
import { localProcesses } from './process/local-processes.js';

/** Where a host's PTYs come from. */
export interface PtySource {
  open(spec: ProgramSpec, listener: ProgramListener): Channel;
  /** The PTY on which the program with this pid was opened for another process. */
  adopt(pid: number, listener: ProgramListener): Channel;
}

interface SavedProgram {
  pid: number;
  marker: string | undefined;
}

/** This machine, as the runner sees it. */
export function createLocalHost(ptys: PtySource): Host {
  return {
    get platform() {
      return process.platform;
    },
    hasProgram: (name, env) => findProgram(name, env) !== undefined,
    nearestDirectory,
    start(spec, listener) {
      const marker = spec.sparesDetached ? undefined : randomUUID();
      const marked = { ...spec, env: { ...spec.env, [FAMILY_VARIABLE]: marker } };
      return asProgram(marker, listener, (own) => openChannel(marked, own, (...args) => ptys.open(...args)));
    },
    adopt(saved, listener) {
      const { pid, marker } = saved as SavedProgram;
      return asProgram(marker, listener, (own) => ptys.adopt(pid, own));
    },
    openMailbox(saved) {
      requireSupportedPlatform();
      return new FolderMailbox(saved as string | undefined);
    },
  };
}

/** The host of a process that owns its PTYs alone. They close with it. */
export const localHost: Host = createLocalHost({
  open: openPty,
  adopt(pid) {
    throw new TerminalError(`The terminal of process ${pid} closed with the process that opened it.`, {
      code: 'TERMINAL_CLOSED',
    });
  },
});

function asProgram(
  marker: string | undefined,
  listener: ProgramListener,
  open: (listener: ProgramListener) => Channel,
): Program {
  const channel = open({
    data: (bytes) => listener.data(bytes),
    exit: (exit) => {
      family.noteLeaderExit();
      listener.exit(exit);
    },
  });
  const family = new Family(channel.pid, marker);
  return {
    channel,
    processes: localProcesses(channel, family),
    save: (): SavedProgram => ({ pid: channel.pid, marker }),
  };
}
