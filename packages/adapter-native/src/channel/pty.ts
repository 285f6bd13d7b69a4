import { constants, openSync } from 'node:fs';
import os from 'node:os';
import type { Channel, ProgramListener, ProgramSpec } from '@termyard/runner/internal';
import { findLibc } from '../libc.js';
import { signalProcess } from '../process/signal.js';
import { ptyMasters } from '../process/spawn.js';
import { closeDescriptor, requireForeignDescriptors } from './descriptor.js';
import { FdChannel } from './fd-channel.js';
import { loadBinding } from './pty-binding.js';

export function openPty(spec: ProgramSpec, listener: ProgramListener): Channel {
  requireForeignDescriptors();
  const { binding, helperPath } = loadBinding();
  const { program, args, cwd, cols, rows } = spec;
  const env = Object.entries(spec.env).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
  let channel: FdChannel | undefined = undefined;
  const child = binding.fork(
    program,
    args,
    env,
    cwd,
    cols,
    rows,
    -1,
    -1,
    true,
    helperPath,
    (code, signal) => {
      const name = Object.entries(os.constants.signals).find(([, number]) => number === signal)?.[0];
      if (channel) ptyMasters.delete(child.fd);
      channel?.end(
        signal ? { exitCode: null, signal: name ?? `SIG${signal}` } : { exitCode: code, signal: null },
      );
    },
  );

  // While this side is open here the master never reports a hang-up, which would close it with bytes unread.
  let inputFd: number;
  try {
    inputFd = openSync(child.pty, constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
  } catch (error) {
    signalProcess(child.pid, 'SIGKILL');
    closeDescriptor(child.fd);
    throw error;
  }
  const libc = findLibc();
  if (libc) libc.closeOnExec(child.fd);
  else ptyMasters.add(child.fd);
  channel = new FdChannel(
    {
      pid: child.pid,
      isTerminal: true,
      inputPath: child.pty,
      readFd: child.fd,
      writeFd: child.fd,
      inputFd,
      resize: (...size) => binding.resize(child.fd, ...size),
    },
    listener,
  );
  return channel;
}
