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

/** Ends a command and the processes that it started. The shell and its earlier jobs are kept if they can be. */
export async function stopCommand(shell: LiveShell, command: FencedCommand, epoch: HostToken): Promise<void> {
  const { channel, processes } = shell.program;
  const escalation = new Escalation('SIGINT', (pid, signal) => processes.signal(pid, signal));
  let interruptedAt = -Infinity;
  let killed = false;
  for (; ; await escalation.pause()) {
    const victims = await processes.startedSince(epoch);
    // A paused viewer must not keep the end mark from us.
    channel.drain();
    shell.stderr.drain();
    if (command.ending && victims.length === 0) return;
    if (killed && escalation.elapsedMs > GIVE_UP_MS) break;

    const due = escalation.due(victims);
    const isTime =
      victims.length === 0 && escalation.elapsedMs - interruptedAt > REPEAT_INTERRUPT_MS + interruptedAt / 2;
    if (!command.ending && command.hasBegun && (due.length > 0 || isTime)) {
      // The shell first: it then abandons the line when its child ends, however that ends.
      channel.discardInput();
      channel.signal('SIGINT');
      interruptedAt = escalation.elapsedMs;
    }
    const outOfReach = command.hasBegun ? escalation.send(due) : [];
    // The terminal's own interrupt reaches even a program that runs under sudo.
    if (outOfReach.some(({ inForeground }) => inForeground)) channel.write(CTRL_C);
    if (escalation.elapsedMs > KILL_SHELL_MS) {
      killed = true;
      if (!command.ending) channel.signal('SIGKILL');
    }
  }
  if (!command.ending) command.giveUp();
}
