import type { HostToken } from '../host.js';
import type { LiveShell } from '../shell/live-shell.js';
import { CTRL_C } from './claim.js';
import { Escalation } from './escalation.js';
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

/**
 * SIGURG makes our hooks abort the command where SIGINT is trapped. The shell is stopped meanwhile, so that it has
 * both before it acts on either: after one alone, it could go on to the command's next step.
 */
const INTERRUPT = ['SIGSTOP', 'SIGINT', 'SIGURG', 'SIGCONT'];

/**
 * Ends a command and the processes that it started. The shell and its earlier jobs are kept if they can be.
 * Returns the pattern of what the shell may have added to the end of the output.
 */
export async function stopCommand(
  shell: LiveShell,
  command: FencedCommand,
  epoch: HostToken,
): Promise<RegExp> {
  const { channel, processes } = shell.program;
  const escalation = new Escalation('SIGINT', (pid, signal) => processes.signal(pid, signal));
  let interruptedAt = -Infinity;
  let killed = false;
  const sent = new Set(['SIGINT']);
  for (; ; await escalation.pause()) {
    const victims = await processes.startedSince(epoch);
    // A paused viewer must not keep the end mark from us.
    channel.drain();
    shell.stderr.drain();
    if (command.ending && victims.length === 0) break;
    if (killed && escalation.elapsedMs > GIVE_UP_MS) break;

    const due = escalation.due(victims);
    const isTime =
      victims.length === 0 && escalation.elapsedMs - interruptedAt > REPEAT_INTERRUPT_MS + interruptedAt / 2;
    if (!command.ending && command.hasBegun && (due.length > 0 || isTime)) {
      // The shell first: it then abandons the line when its child ends, however that ends.
      channel.discardInput();
      for (const signal of INTERRUPT) channel.signal(signal);
      interruptedAt = escalation.elapsedMs;
    }
    if (due.length > 0) sent.add(escalation.signal);
    const outOfReach = command.hasBegun ? escalation.send(due) : [];
    // The terminal's own interrupt reaches even a program that runs under sudo.
    if (outOfReach.some(({ inForeground }) => inForeground)) channel.write(CTRL_C);
    if (escalation.elapsedMs > KILL_SHELL_MS) {
      killed = true;
      if (!command.ending) channel.signal('SIGKILL');
    }
  }
  if (!command.ending) command.giveUp();
  const reports = [...sent].flatMap((signal) => shell.dialect.deathNotices[signal]?.source ?? []);
  // The line break that a shell adds for its prompt can be told from the command's own only if it stands alone.
  return new RegExp(
    `(?:${reports.length > 0 ? `(?:${reports.join('|')})\\r\\n|` : ''}^|(?<=\\n))(?:\\r\\n)?$`,
  );
}
