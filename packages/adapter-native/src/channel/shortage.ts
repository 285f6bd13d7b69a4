// Tells a machine that has run out of something from one that has no PTYs at all. Only the second is a reason for pipes.
import { closeSync, constants, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { messageOf } from '@termyard/core/internal';

/** What a terminal takes as it starts, and what is needed afterwards to run its commands and to find its processes. */
const DESCRIPTORS_NEEDED = 8;

/** The error, if this process could not open so many more files. */
export function descriptorShortage(needed: number): NodeJS.ErrnoException | undefined {
  const opened: number[] = [];
  try {
    // The only way to ask that works on every system, and takes no longer as more are open.
    while (opened.length < needed) opened.push(openSync(devNull, 'r'));
    return undefined;
  } catch (error) {
    return isOutOfDescriptors(error) ? (error as NodeJS.ErrnoException) : undefined;
  } finally {
    for (const fd of opened) closeSync(fd);
  }
}

/** Why no terminal should be started now, if there is a reason. */
export function lackOfRoom(): string | undefined {
  const error = descriptorShortage(DESCRIPTORS_NEEDED);
  return error && outOfDescriptors(error);
}

/** What has run out, if that is why a PTY could not be opened. */
export function shortageBehind(error: unknown): string | undefined {
  if (isOutOfDescriptors(error)) return outOfDescriptors(error);
  // node-pty's errors have no code, so the kernel is asked again.
  const hasTriedKernel = /^(?:forkpty|posix_openpt|posix_spawn)\b/.test(messageOf(error));
  if (!hasTriedKernel && !['ENOSPC', 'EAGAIN', 'ENOMEM'].includes(codeOf(error))) return undefined;
  try {
    closeSync(openSync('/dev/ptmx', constants.O_RDWR | constants.O_NOCTTY));
  } catch (refusal) {
    if (isOutOfDescriptors(refusal)) return outOfDescriptors(refusal);
    // Linux says the first and macOS the second.
    if (!['ENOSPC', 'ENXIO', 'EAGAIN'].includes(codeOf(refusal))) return undefined;
    const setting = process.platform === 'darwin' ? 'kern.tty.ptmx_max' : 'kernel.pty.max';
    return `all of this machine's PTYs are in use. Close some terminals, or raise the sysctl ${setting}.`;
  }
  // A sandbox may allow one side of a PTY and not the other.
  if (/denied|not permitted/i.test(messageOf(error))) return undefined;
  return `the system refused another process or PTY (${messageOf(error)}). Close some terminals or programs.`;
}

function outOfDescriptors(error: unknown): string {
  return `this process is out of file descriptors (${codeOf(error)}). Close some terminals, or raise \`ulimit -n\`.`;
}

function isOutOfDescriptors(error: unknown): boolean {
  return ['EMFILE', 'ENFILE'].includes(codeOf(error));
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}
