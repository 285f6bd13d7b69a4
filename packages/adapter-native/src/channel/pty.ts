// The one file that touches node-pty. Its own terminal class loses the end of the output, at hang-up and
// when paused, and queues writes without bound. So this calls its binding and owns the descriptor.
import { constants, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import type { Channel, ProgramListener, ProgramSpec } from '@termyard/runner/internal';
import { findLibc } from '../libc.js';
import { signalProcess } from '../process/signal.js';
import { ptyMasters } from '../process/spawn.js';
import { closeDescriptor, requireForeignDescriptors } from './descriptor.js';
import { FdChannel } from './fd-channel.js';

interface Binding {
  fork(
    file: string,
    args: readonly string[],
    env: string[],
    cwd: string,
    cols: number,
    rows: number,
    uid: -1,
    gid: -1,
    utf8: boolean,
    helperPath: string,
    onExit: (code: number, signal: number) => void,
  ): { fd: number; pid: number; pty: string };
  resize(fd: number, cols: number, rows: number, pixelWidth: number, pixelHeight: number): void;
  /** macOS takes the descriptor alone. */
  process(fd: number, path?: string): string | undefined;
}

let loaded: { binding: Binding; helperPath: string } | undefined;

function load(): { binding: Binding; helperPath: string } {
  // A CommonJS bundle, as VS Code extensions are, has no `import.meta.url`.
  const require = createRequire(typeof __filename === 'string' ? __filename : import.meta.url);
  const loaderPath = require.resolve('node-pty/lib/utils.js');
  const loader = require(loaderPath) as { loadNativeModule(name: string): { dir: string; module: Binding } };
  const { dir, module } = loader.loadNativeModule('pty');
  return { binding: module, helperPath: path.resolve(path.dirname(loaderPath), dir, 'spawn-helper') };
}

/** The program that leads the foreground of a PTY. Undefined if that cannot be told. */
export function foregroundName(master: number, terminalPath: string): string | undefined {
  try {
    const { binding } = (loaded ??= load());
    const name =
      process.platform === 'darwin' ? binding.process(master) : binding.process(master, terminalPath);
    // A login shell has a dash before its name.
    return name ? path.basename(name).replace(/^-/, '') : undefined;
  } catch {
    return undefined;
  }
}

export function openPty(spec: ProgramSpec, listener: ProgramListener): Channel {
  requireForeignDescriptors();
  const { binding, helperPath } = (loaded ??= load());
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
