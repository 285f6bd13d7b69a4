import os from 'node:os';
import { Escalation } from '../process/escalation.js';
import { isLaterPid, newestPid } from '../process/proc.js';
import { START_ERROR_MS, type ProcessEntry, type ProcessTable } from '../process/table.js';
import type { LiveShell } from '../shell/live-shell.js';
import type { FencedCommand } from './fenced-command.js';

/**
 * A shell can take one interrupt as meant for its child, and go on with the next line. So they are repeated,
 * less and less often, which leaves a slow shell time to run its hooks.
 */
const REPEAT_INTERRUPT_MS = 100;
/** A shell that has not come back by now ignores interrupts, or has been replaced by a program that does. */
const KILL_SHELL_MS = 3000;
/** What is still there by now cannot be killed by us: it is another user's, or stuck in the kernel. */
const GIVE_UP_MS = 5000;

const CTRL_C = Buffer.from('\x03');

/** The moment at which a command started, by which its processes are told from earlier jobs. */
interface Epoch {
  time: number;
  newestPid: number | undefined;
}

export function currentEpoch(): Epoch {
  return { time: performance.now(), newestPid: newestPid() };
}

/** Ends a command and the processes that it started. The shell and its earlier jobs are kept if they can be. */
export async function stopCommand(shell: LiveShell, command: FencedCommand, epoch: Epoch): Promise<void> {
  const escalation = new Escalation('SIGINT');
  let interruptedAt = -Infinity;
  let killed = false;
  for (; ; await escalation.pause()) {
    const { members, table } = await shell.family.members();
    const victims = startedSince(epoch, members, table, shell.channel.pid);
    // A paused viewer must not keep the end mark from us.
    shell.channel.drain();
    shell.drainStderr();
    if (command.ending && victims.length === 0) return;
    if (killed && escalation.elapsedMs > GIVE_UP_MS) break;

    const due = escalation.due(victims);
    const isTime =
      victims.length === 0 && escalation.elapsedMs - interruptedAt > REPEAT_INTERRUPT_MS + interruptedAt / 2;
    if (!command.ending && command.hasBegun && (due.length > 0 || isTime)) {
      // The shell first: it then abandons the line when its child ends, however that ends.
      shell.channel.discardInput();
      shell.channel.signal('SIGINT');
      interruptedAt = escalation.elapsedMs;
    }
    const outOfReach = command.hasBegun ? escalation.send(due) : [];
    // The terminal's own interrupt reaches even a program that runs under sudo.
    if (outOfReach.some(({ group, foregroundGroup }) => group === foregroundGroup))
      shell.channel.write(CTRL_C);
    if (escalation.elapsedMs > KILL_SHELL_MS) {
      killed = true;
      if (!command.ending) shell.channel.signal('SIGKILL');
    }
  }
  if (!command.ending) command.giveUp();
}

function startedSince(
  epoch: Epoch,
  members: ProcessEntry[],
  table: ProcessTable,
  shellPid: number,
): ProcessEntry[] {
  const startedAt = os.uptime() * 1000 - (performance.now() - epoch.time);
  const isEarlier = (entry: ProcessEntry): boolean => {
    if (Math.abs(entry.startedAt - startedAt) > START_ERROR_MS) return entry.startedAt < startedAt;
    // Too close for the clock to tell.
    return epoch.newestPid === undefined
      ? entry.group !== entry.foregroundGroup
      : !isLaterPid(entry.pid, epoch.newestPid);
  };
  const others = members.filter(({ pid }) => pid !== shellPid);
  const earlier = table.withDescendants(others.filter(isEarlier));
  const earlierJobs = new Set([...earlier].map(({ group }) => group).filter((group) => group !== shellPid));
  return others.filter((entry) => !earlier.has(entry) && !earlierJobs.has(entry.group));
}
