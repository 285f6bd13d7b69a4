// What a PTY itself says of its programs, on every Unix, for one system call each. All of it is undefined on pipes, and
// where the C library cannot be reached.
import { closeSync, constants, openSync } from 'node:fs';
import type { Channel, TerminalMode } from '@termyard/runner/internal';
import type { Traffic } from '../channel/traffic.js';
import { findLibc, type Libc } from '../libc.js';

interface Pty {
  master: number;
  slave: number;
}

/** A channel of this host. One that stands for a closed terminal, or another process's, has neither member. */
export type LocalChannel = Channel & { readonly pty?: Pty | undefined; readonly traffic?: Traffic };

export function terminalMode(channel: LocalChannel): TerminalMode | undefined {
  if ('pty' in channel) return ask(channel, (libc, { master }) => modeOf(libc, master));
  const libc = channel.isTerminal ? findLibc() : undefined;
  if (!libc) return undefined;
  let fd: number | undefined;
  try {
    fd = openSync(channel.inputPath, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
    return modeOf(libc, fd);
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function foregroundGroup(channel: LocalChannel): number | undefined {
  return ask(channel, (libc, { master }) => libc.foregroundGroup(master));
}

/** Whether there is input that a reader would have taken. */
export function hasUnreadInput(channel: LocalChannel): boolean | undefined {
  return ask(channel, (libc, { slave }) => libc.hasInput(slave));
}

function modeOf(libc: Libc, fd: number): TerminalMode {
  const { canonical, echo, translatesOutput } = libc.terminalFlags(fd);
  if (canonical) return echo ? 'lines' : 'secret';
  return translatesOutput ? 'editing' : 'raw';
}

function ask<Answer>({ pty }: LocalChannel, question: (libc: Libc, pty: Pty) => Answer): Answer | undefined {
  const libc = pty && findLibc();
  try {
    return libc && question(libc, pty);
  } catch {
    // The terminal has been hung up.
    return undefined;
  }
}
