import { promptDrawn } from '../command/claim.js';
import { FencedCommand } from '../command/fenced-command.js';
import { delay } from '../delay.js';
import type { LiveShell } from '../shell/live-shell.js';
import type { FarEnd } from './far-end.js';

const [INTERRUPT, SUSPEND, QUIT] = ['\x03', '\x1a', '\x1c'];
/** Each key, and how long it is given beside a round trip. A program may take one interrupt and let the next step start. */
const STEPS = [
  [INTERRUPT, 250],
  [INTERRUPT, 350],
  [INTERRUPT, 600],
  [SUSPEND, 1000],
  [QUIT, 2500],
] as const;
const POLL_MS = 5;
const KILL_LIMIT_MS = 5000;
const SUSPENDED = /\b(?:Stopped|suspended)\b/;
/** The terminal's echo of our keys, and what the shell says of a job that they stopped. */
const NOTICES =
  /(?:\^[CZ\\])+(?:(?:\r\n)?(?:\[\d+\].*Stopped.*|zsh: (?:suspended|quit|interrupt).*|Quit.*))?(?:\r\n)?|(?:^|(?<=\n))\r\n$/g;

/** Stops a command with the keys that a person has. Returns the pattern of what that added to its output. */
export async function stopFarCommand(shell: LiveShell, far: FarEnd, command: FencedCommand): Promise<RegExp> {
  const { channel } = shell.program;
  const { roundTripMs, hasJobControl } = far.facts;
  far.mailbox.withdraw();
  const sent: string[] = [];
  for (const [key, waitMs] of STEPS) {
    if (command.ending) break;
    // With no job control, the other keys could reach the carrier too.
    if (key !== INTERRUPT && !(hasJobControl && command.hasBegun)) break;
    if (key === SUSPEND) far.forgetOutput();
    sent.push(key);
    channel.discardInput();
    channel.write(Buffer.from(key));
    await untilEnded(shell, command, waitMs + roundTripMs);
  }
  if (!command.ending) command.giveUp();
  else if (sent.includes(SUSPEND)) await killSuspendedJob(shell, far);
  // A key that came too late brings a prompt of its own.
  if (sent.length > 1) shell.report({ kind: 'stray-input' });
  return NOTICES;
}

async function killSuspendedJob(shell: LiveShell, far: FarEnd): Promise<void> {
  await promptDrawn(shell);
  // If the command ended just before the key came, the shell's current job is an earlier one.
  if (!SUSPENDED.test(far.recentOutput)) return;
  // The pause keeps the shell's word on the job's death out of the next command. `wait` would hang in zsh.
  const kill = FencedCommand.unobserved(shell, '\\kill -9 %+; __ty_program sleep 0.1 || :', 'closed');
  kill.start(true);
  await untilEnded(shell, kill, KILL_LIMIT_MS);
  if (!kill.ending) kill.giveUp();
}

/** It counts its looks, so a stall of this machine is not held against the command. */
async function untilEnded(shell: LiveShell, command: FencedCommand, limitMs: number): Promise<void> {
  for (let waitedMs = 0; waitedMs < limitMs && !command.ending; waitedMs += POLL_MS) {
    await delay(POLL_MS);
    // A paused viewer must not keep the end mark from us.
    shell.program.channel.drain();
  }
}
