import { randomUUID } from 'node:crypto';
import { TerminalError } from '@termyard/core';
import type {
  Channel,
  Host,
  ProcessExit,
  Program,
  ProgramListener,
  ProgramSpec,
} from '@termyard/runner/internal';
import { FdReader } from './channel/fd-reader.js';
import { openFifo } from './channel/fifo.js';
import { openChannel, requireSupportedPlatform } from './channel/open.js';
import { findProgram, nearestDirectory } from './channel/program.js';
import { openPty } from './channel/pty.js';
import { FolderMailbox, type OpenStderr, type SavedMailbox } from './mailbox.js';
import { Family, FAMILY_VARIABLE, type SavedFamily } from './process/family.js';
import { localProcesses } from './process/local-processes.js';

/** Where a host's PTYs come from, and its pipes for stderr: all that must stay open if another process is to take over. */
export interface PtySource {
  open(spec: ProgramSpec, listener: ProgramListener): Channel;
  /** The PTY that was opened for another process. The listener hears of the exit again, if that was known. */
  adopt(saved: SavedPty, listener: ProgramListener): Channel;
  openStderr: OpenStderr;
}

export interface SavedPty {
  pid: number;
  inputPath: string;
  exit?: ProcessExit | undefined;
}

type SavedProgram = SavedPty & { family: SavedFamily };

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
      const { HOME, ZDOTDIR, ENV } = spec.env;
      const rc = { key: JSON.stringify([spec.program, HOME, ZDOTDIR, ENV]), beganAt: Date.now() };
      return asProgram({ marker, rc }, listener, (own) =>
        openChannel(marked, own, (...args) => ptys.open(...args)),
      );
    },
    adopt(token, listener) {
      const saved = token as SavedProgram;
      return asProgram(saved.family, listener, (own) => ptys.adopt(saved, own), saved);
    },
    openMailbox(saved) {
      requireSupportedPlatform();
      return new FolderMailbox(ptys.openStderr, saved as SavedMailbox | undefined);
    },
  };
}

/** The host of a process that owns its PTYs alone. They close with it. */
export const localHost: Host = createLocalHost({
  open: openPty,
  adopt({ pid }) {
    throw new TerminalError(`The terminal of process ${pid} closed with the process that opened it.`, {
      code: 'TERMINAL_CLOSED',
    });
  },
  openStderr: (file, onData) => new FdReader(openFifo(file), onData),
});

function asProgram(
  { marker, rc }: Pick<SavedFamily, 'marker' | 'rc'>,
  listener: ProgramListener,
  open: (listener: ProgramListener) => Channel,
  saved?: SavedProgram,
): Program {
  let exit = saved?.exit;
  const channel = open({
    data: (bytes) => listener.data(bytes),
    exit: (how) => {
      exit = how;
      family.noteLeaderExit();
      listener.exit(how);
    },
  });
  const { pid, inputPath } = channel;
  const family = new Family(pid, marker, rc, saved?.family);
  return {
    channel,
    processes: localProcesses(channel, family),
    save: (): SavedProgram => ({ pid, inputPath, exit, family: family.save() }),
  };
}
