import { statSync } from 'node:fs';
import type { Channel, Processes } from '@termyard/runner/internal';
import { readProc } from './linux/proc.js';
import { findReaders, findWork } from './linux/readers.js';
import { terminalMode } from './terminal.js';

export type Observed = Pick<Processes, 'readers' | 'terminalMode' | 'work'>;

/**
 * What can be seen of a terminal that another process owns. In a container the same path or pid means something else,
 * so `device`, which is its `st_dev:st_rdev`, must agree with both.
 */
export function observeTerminal(leader: number, path: string, device: string): Observed {
  const channel = { pid: leader, inputPath: path, isTerminal: true } as Channel;
  const isSameTerminal = (): boolean => {
    try {
      const { dev, rdev } = statSync(path);
      return /^\/dev\/pts\/\d+$/.test(path) && `${dev}:${rdev}` === device;
    } catch {
      return false;
    }
  };
  const isLeader = (): boolean => {
    const stat = readProc(`${leader}/stat`) ?? '';
    const [, , , session, terminal] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 5);
    return Number(session) === leader && device.endsWith(`:${terminal ?? ''}`) && isSameTerminal();
  };
  return {
    readers: () => (isLeader() ? findReaders(channel) : { state: 'unknown', fingerprint: '' }),
    terminalMode: () => (isSameTerminal() ? terminalMode(channel) : undefined),
    work: () => (isLeader() ? findWork(channel) : undefined),
  };
}
