import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { attempt } from '../inheritance.js';
import { isWritable, openPipe } from '../system.js';
import { FileTap } from './file-tap.js';
import { RelayTap } from './relay-tap.js';
import type { Tap } from './tap.js';
import { TerminalTap } from './terminal-tap.js';

export interface Taps {
  all: Tap[];
  /** The caller's descriptors that the program does not get, each with the one that takes its place. */
  fds: Map<number, number>;
}

/** Descriptors that go to the same place share a tap, which keeps their order. `others` are those after stderr. */
export function openTaps(others: readonly number[]): Taps {
  const taps: Taps = { all: [], fds: new Map() };
  const writable = [2, ...others.filter(isWritable)];
  for (const first of placeOf(1) === placeOf(2) ? [1] : [1, 2]) {
    const same = writable.filter((fd) => fd !== first && placeOf(fd) === placeOf(first));
    const tap = openTap([first, ...same]);
    taps.all.push(tap);
    if (tap.fd !== first) for (const fd of [first, ...same]) taps.fds.set(fd, tap.fd);
  }
  return taps;
}

function placeOf(fd: number): string {
  const { dev, ino } = fstatSync(fd, { bigint: true });
  return `${dev}:${ino}`;
}

function openTap(targets: [number, ...number[]]): Tap {
  const [fd] = targets;
  if (isatty(fd)) return new TerminalTap(targets);
  const stats = fstatSync(fd);
  const file = stats.isFile() ? attempt(() => new FileTap(fd)) : undefined;
  return file ?? new RelayTap(openPipe(stats.isSocket() ? 'socket' : 'pipe'), targets);
}
