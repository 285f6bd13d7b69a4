import type { Observed } from '@termyard/adapter-native/internal';
import { TerminalError } from '@termyard/core';
import type { Host, HostToken, Program, ProgramListener } from '@termyard/runner/internal';

/** What stands for the program in a session for guests, as in "Commands cannot be run in …". */
export const GUEST_PROGRAM = 'a session that shows `termyard exec`';

/** The guest of the moment, as the host needs it. Between guests the session is idle. */
export interface GuestSide {
  /** The last guest's, also after it has gone. */
  readonly pid: number;
  readonly cwd: string | undefined;
  readonly program: string | undefined;
  readonly observed: Observed | undefined;
  opened(listener: ProgramListener, saved: HostToken): void;
  type(bytes: Uint8Array): void;
  setPaused(isPaused: boolean): void;
  close(): void;
  save(): HostToken;
}

/** A host that starts and signals nothing. Its one program is whichever guest a client is showing. */
export function guestHost(side: GuestSide): Host {
  const nothing = (): void => undefined;
  const program: Program = {
    channel: {
      get pid() {
        return side.pid;
      },
      ...{ isTerminal: true, inputPath: '', hasQueuedInput: false },
      ...{ discardInput: nothing, drain: nothing, resize: nothing, signal: nothing },
      write: (bytes) => side.type(bytes),
      pause: () => side.setPaused(true),
      resume: () => side.setPaused(false),
    },
    processes: {
      name: () => side.program,
      directory: () => side.cwd,
      foreground: () => (side.program === undefined ? undefined : { pid: side.pid, name: side.program }),
      readers: () => side.observed?.readers() ?? { state: 'not-reading', fingerprint: '' },
      terminalMode: () => side.observed?.terminalMode(),
      work: () => side.observed?.work?.(),
      hasJobs: () => Promise.resolve(false),
      epoch: () => null,
      startedSince: () => Promise.resolve([]),
      signal: () => false,
      hangUp: () => Promise.resolve(false),
      disown: () => Promise.resolve(),
      end: () => Promise.resolve(side.close()),
    },
    save: () => side.save(),
  };
  return {
    platform: process.platform,
    hasProgram: () => false,
    nearestDirectory: (directory) => directory,
    start: (_spec, listener) => (side.opened(listener, undefined), program),
    adopt: (saved, listener) => (side.opened(listener, saved), program),
    openMailbox() {
      throw new TerminalError('A session for guests has no shell.', { code: 'TERMINAL_UNSUPPORTED' });
    },
  };
}
