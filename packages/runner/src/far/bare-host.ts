import type { Host, Processes, Program, ProgramListener, ProgramSpec } from '../host.js';
import { TypedMailbox } from './typed-mailbox.js';

/** The answers of a host that can see no process. */
export const unknownProcesses: Processes = {
  name: () => undefined,
  directory: () => undefined,
  foreground: () => undefined,
  readers: () => ({ state: 'unknown', fingerprint: '' }),
  terminalMode: () => undefined,
  hasJobs: () => Promise.resolve(false),
  epoch: () => null,
  startedSince: () => Promise.resolve([]),
  signal: () => false,
  hangUp: () => Promise.resolve(false),
  disown: () => Promise.resolve(),
  end: () => Promise.resolve(),
};

/** A host with no files, for a `Shell` with the option `far`. `open` gives the way to the shell. */
export function bareHost(open: (listener: ProgramListener, spec?: ProgramSpec) => Program): Host {
  return {
    platform: undefined,
    hasProgram: () => false,
    nearestDirectory: (directory) => directory,
    start: (spec, listener) => open(listener, spec),
    adopt: (_saved, listener) => open(listener),
    openMailbox: () => new TypedMailbox(),
  };
}
