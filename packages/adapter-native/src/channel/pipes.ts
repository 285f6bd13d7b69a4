import { closeSync, constants, openSync } from 'node:fs';
import path from 'node:path';
import { withCarriageReturns } from '@termyard/runner/internal';
import type { Channel, PipePaths, ProgramListener, ProgramSpec } from '@termyard/runner/internal';
import { PrivateDirectory } from '../process/private-directory.js';
import { spawnDetached } from '../process/spawn.js';
import { FdChannel } from './fd-channel.js';
import { openFifo } from './fifo.js';

/**
 * A process with no terminal. The pipes are named, so that a shell can reach them as it would /dev/tty, and
 * stdout and stderr share one, so that they stay in order.
 */
export function openPipes(specFor: (pipes: PipePaths) => ProgramSpec, listener: ProgramListener): Channel {
  const directory = new PrivateDirectory();
  const inputPath = path.join(directory.path, 'input');
  const outputPath = path.join(directory.path, 'output');
  const opened: number[] = [];
  const track = (fd: number): number => (opened.push(fd), fd);
  try {
    const writeFd = track(openFifo(inputPath));
    const readFd = track(openFifo(outputPath));
    const stdin = track(openSync(inputPath, constants.O_RDONLY));
    const stdout = track(openSync(outputPath, constants.O_WRONLY));
    const { program, args, cwd, env } = specFor({ inputPath, outputPath });
    const child = spawnDetached(program, args, { cwd, env, stdio: [stdin, stdout, stdout] });
    child.on('error', () => undefined);
    if (child.pid === undefined) throw new Error('the system refused to start it');
    closeSync(stdin);
    closeSync(stdout);

    const channel = new FdChannel(
      { pid: child.pid, isTerminal: false, inputPath, readFd, writeFd, inputFd: writeFd },
      { data: (bytes) => listener.data(withCarriageReturns(bytes)), exit: (exit) => listener.exit(exit) },
    );
    child.once('exit', (exitCode, signal) => {
      channel.end({ exitCode, signal });
      void directory.remove();
    });
    return channel;
  } catch (error) {
    for (const fd of opened) closeSync(fd);
    void directory.remove();
    throw error;
  }
}
