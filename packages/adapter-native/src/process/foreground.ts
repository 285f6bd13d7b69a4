import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Channel, Readers, TerminalMode } from '@termyard/runner/internal';
import { isBlockedReading } from './blocked-read.js';
import { hasProc, listProc, newestPid, readProc } from './proc.js';
import { readProcess, type ProcessEntry } from './table.js';

/** After a pause this long, a pid that was known may belong to another process. */
const SESSIONS_HOLD_MS = 5000;

/** The session of every process, read once for each: terminals ask several times a second. */
let sessions = new Map<number, number | undefined>();
let sessionsAsOf: number | undefined;
let askedAt = 0;

function sessionMembers(leader: number): number[] {
  const newest = newestPid();
  const isStale = performance.now() - askedAt > SESSIONS_HOLD_MS;
  askedAt = performance.now();
  if (newest === undefined || newest !== sessionsAsOf) {
    if (isStale) sessions.clear();
    sessions = new Map(listProc('').map((pid) => [pid, sessions.get(pid) ?? readProcess(pid)?.session]));
    sessionsAsOf = newest;
  }
  const members = [leader];
  for (const [pid, session] of sessions) if (session === leader && pid !== leader) members.push(pid);
  return members;
}

/** The processes that input would go to. Without a terminal there is no foreground, and that is all of them. */
function foregroundProcesses(channel: Channel): ProcessEntry[] {
  const group = readProcess(channel.pid)?.foregroundGroup;
  return sessionMembers(channel.pid)
    .flatMap((pid) => readProcess(pid) ?? [])
    .filter((entry) => !channel.isTerminal || entry.group === group);
}

/** The process that leads the foreground job: the channel's own when it has started none. */
export function foregroundLeader(channel: Channel): ProcessEntry | undefined {
  const own = readProcess(channel.pid);
  if (!own || own.foregroundGroup < 1 || own.foregroundGroup === own.pid) return own;
  return readProcess(own.foregroundGroup) ?? (hasProc ? foregroundProcesses(channel)[0] : undefined) ?? own;
}

export function currentDirectory(pid: number): string | undefined {
  try {
    return realpathSync.native(`/proc/${pid}/cwd`);
  } catch {
    return undefined;
  }
}

/** Whether anything in the foreground is asleep on the channel's input. /proc is closed for a program such as sudo. */
export function findReaders(channel: Channel): Readers {
  if (!hasProc) return { state: 'unknown', fingerprint: '' };
  const files = [channel.inputPath, '/dev/tty'];
  const unknown: string[] = [];
  for (const { pid } of foregroundProcesses(channel)) {
    for (const thread of listProc(`${pid}/task`)) {
      const blocked = isBlockedReading(pid, thread, files);
      if (blocked === false) continue;
      const wakes = /^voluntary_ctxt_switches:\s*(\d+)/m.exec(readProc(`${pid}/task/${thread}/status`) ?? '');
      if (!wakes) continue;
      const fingerprint = `${thread}:${wakes[1] ?? ''}`;
      if (blocked) return { state: 'reading', fingerprint };
      unknown.push(fingerprint);
    }
  }
  return { state: unknown.length > 0 ? 'unknown' : 'not-reading', fingerprint: unknown.join() };
}

export async function terminalMode(channel: Channel): Promise<TerminalMode | undefined> {
  if (!channel.isTerminal) return undefined;
  const args = [
    '-c',
    'command -p stty "$@" -a',
    'sh',
    process.platform === 'linux' ? '-F' : '-f',
    channel.inputPath,
  ];
  try {
    const flags = (await promisify(execFile)('/bin/sh', args, { cwd: '/' })).stdout.split(/\s+/);
    if (flags.includes('-icanon')) return 'editing';
    return flags.includes('-echo') ? 'secret' : 'lines';
  } catch {
    return undefined;
  }
}
