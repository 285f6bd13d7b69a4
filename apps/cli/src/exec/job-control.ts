// A program may put its children into process groups of their own, as `timeout` and a shell with `set -m` do. The kernel
// stops such a child when it touches the terminal, unless someone has put its group in the foreground.
import { readFileSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { signalProcess } from '@termyard/adapter-native/internal';
import { attempt } from './inheritance.js';
import type { OwnTerminal } from './own-terminal.js';
import type { Spawn } from './system.js';

const LOOK_MS = 500;
/** A build with more processes than this has no prompt among the rest. */
const MAX_LOOKED_AT = 128;
/** Above this process's own, and below those that bash takes for itself. */
const SPARE_FD = 200;
const STOPS_AT_TERMINAL: readonly number[] = [constants.signals.SIGTTIN, constants.signals.SIGTTOU];

interface Member {
  pid: number;
  group: number;
  isInForeground: boolean;
  wantsTerminal: boolean;
}

/** Gives the terminal to any of the program's groups that has been stopped for wanting it, and back when that has gone. */
export function shareTerminal(terminal: OwnTerminal, program: () => number | undefined): void {
  setInterval(() => {
    const members = membersUnder(program());
    const wanting = members.find(({ wantsTerminal }) => wantsTerminal);
    const next = wanting ?? (members.some(({ isInForeground }) => isInForeground) ? undefined : members[0]);
    if (!next || !terminal.isOpen) return;
    terminal.giveTo(next.group);
    if (wanting)
      for (const { pid, group } of members) if (group === next.group) signalProcess(pid, 'SIGCONT');
  }, LOOK_MS);
}

/** Ctrl-C reaches only the foreground, and the program would go on waiting for these. */
export function backgroundOf(program: number | undefined): number[] {
  return membersUnder(program).flatMap(({ pid, isInForeground }) => (isInForeground ? [] : pid));
}

/**
 * For `bash -c SCRIPT` where the script turns job control on, as Claude Code's does. bash hands its jobs the terminal only
 * if it started with job control, and with that terminal as its stderr. The script's first words undo both.
 */
export function withJobControl(start: Spawn, terminal: number): Spawn {
  const [bash = '', , script = ''] = start.argv;
  const fds = new Map(start.fds);
  const stderr = fds.get(2) ?? 2;
  fds.delete(2);
  const undo = `set +m; exec 2>&${SPARE_FD} ${SPARE_FD}>&-; `;
  return {
    ...start,
    argv: [bash, '-m', '-c', Buffer.concat([Buffer.from(undo), Buffer.from(script)])],
    fds: [...fds, [SPARE_FD, stderr], [2, terminal]],
  };
}

/** The program first, then its descendants in this process's session. */
function membersUnder(program: number | undefined): Member[] {
  const members: Member[] = [];
  const pids = new Set(program === undefined ? [] : [program]);
  for (const pid of pids) {
    const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'latin1')) ?? '';
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, , group, session, , foreground] = fields;
    if (Number(session) !== process.pid) continue;
    const isInForeground = group === foreground;
    // Why another user's process has stopped cannot be read. sudo is one.
    const wantsTerminal =
      state === 'T' &&
      !isInForeground &&
      (STOPS_AT_TERMINAL.includes(Number(fields[49])) ||
        attempt(() => statSync(`/proc/${pid}/stat`).uid) !== process.getuid?.());
    members.push({ pid, group: Number(group), isInForeground, wantsTerminal });
    const children = attempt(() => readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1')) ?? '';
    for (const child of children.match(/\d+/g) ?? []) if (pids.size < MAX_LOOKED_AT) pids.add(Number(child));
  }
  return members;
}
