import type { Channel, Readers } from '@termyard/runner/internal';
import type { ProcessEntry } from '../table.js';
import { terminalMode } from '../terminal.js';
import { isOneOf, readBlockingCall } from './blocked-read.js';
import { foregroundProcesses, newerOutsiders } from './foreground.js';
import { listProc, readProc } from './proc.js';

/** A helper that asks is among the last processes to have started. */
const MAX_OUTSIDERS = 16;
/** Enough for sudo with a package manager's scripts, or a test runner's first workers. */
const MAX_DESCENDANTS = 32;
const MAX_THREADS = 32;

/** Whether anything is asleep on the channel's input. /proc is closed for a program such as sudo. */
export function findReaders(channel: Channel): Readers {
  const foreground = foregroundProcesses(channel);
  const readers = readersAmong(foreground, [channel.inputPath, '/dev/tty']);
  if (readers.state === 'reading' || (terminalMode(channel) ?? 'lines') === 'lines') return readers;

  // Something has turned echo off. It may be a helper, such as gpg's pinentry, that opened the terminal by its name.
  const files = [channel.inputPath];
  for (const outsider of newerOutsiders(foreground, MAX_OUTSIDERS)) {
    if (!listProc(`${outsider.pid}/fd`).some((fd) => isOneOf(outsider.pid, fd, files))) continue;
    const found = readersAmong([outsider], files);
    if (found.state !== 'not-reading') return found;
  }
  return readers;
}

function readersAmong(processes: ProcessEntry[], files: string[]): Readers {
  const unknown: string[] = [];
  let unknownName: string | undefined;
  for (const { pid, name } of processes) {
    const threads = listProc(`${pid}/task`);
    for (const thread of threads) {
      const call = readBlockingCall(pid, thread);
      if (call && !call.descriptors.some((fd) => isOneOf(pid, fd, files))) continue;
      const wakes = /^voluntary_ctxt_switches:\s*(\d+)/m.exec(readProc(`${pid}/task/${thread}/status`) ?? '');
      if (!wakes) continue;
      const fingerprint = `${thread}:${wakes[1] ?? ''}`;
      if (call) {
        const dedicated = threads.length === 1 && call.descriptors.length === 1 && !call.hasTimeout;
        return { state: 'reading', fingerprint, name, dedicated };
      }
      unknown.push(fingerprint);
      unknownName = name;
    }
  }
  if (unknown.length === 0) return { state: 'not-reading', fingerprint: '' };
  return { state: 'unknown', fingerprint: unknown.join(), name: unknownName };
}

/** Looks at the foreground's descendants too, since sudo gives its command a terminal of its own. */
export function findWork(channel: Channel): 'computing' | 'pausing' | undefined {
  const pids = new Set(foregroundProcesses(channel).map(({ pid }) => pid));
  let isPausing = false;
  for (const pid of pids) {
    for (const thread of listProc(`${pid}/task`).slice(0, MAX_THREADS)) {
      const stat = readProc(`${pid}/task/${thread}/stat`) ?? '';
      if (/\) [RD] /.test(stat)) return 'computing';
      isPausing ||= stat.includes('(sleep) ');
    }
    if (pids.size > MAX_DESCENDANTS) continue;
    for (const child of readProc(`${pid}/task/${pid}/children`)?.match(/\d+/g) ?? []) pids.add(Number(child));
  }
  return isPausing ? 'pausing' : undefined;
}
