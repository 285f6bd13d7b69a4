import type { Channel, Processes } from '@termyard/runner/internal';
import type { ProcessEntry, ProcessTable } from './table.js';

/** The moment at which a command began, by which its processes are told from earlier jobs. Plain JSON. */
export interface Epoch {
  /** By `System.now`. A stored epoch has this name for it. */
  uptimeMs: number;
  /** Every process that was there, where listing them is cheap. */
  present?: number[] | undefined;
  /** Or else the pid that the kernel had given out last. */
  newestPid?: number | undefined;
}

/** The answers about one terminal. None of them waits for anything. */
export type TerminalView = Required<
  Pick<Processes, 'name' | 'directory' | 'foreground' | 'readers' | 'work' | 'workers'>
>;

/** What this machine tells of its processes. */
export interface System {
  readonly name: 'proc' | 'portable';
  /** How far a process's `startedAt` may be from the truth. */
  readonly clockErrorMs: number;
  /** The longest line that a terminal in line mode is given in one piece. */
  readonly maxLineBytes: number;
  /** The clock of the processes' start times, which goes on while the machine sleeps. */
  now(): number;
  epoch(): Epoch;
  /** Orders two pids that were given out at about the same time. */
  isLaterPid(pid: number, other: number): boolean;
  /** Empty if no process can be seen. It never rejects. */
  scan(): Promise<ProcessTable>;
  /** Undefined unless that can be learned at once. */
  startOf(pid: number): number | undefined;
  isListed(pid: number): boolean;
  /** One variable of the environment that each process started with, by pid. */
  readVariable(name: string, entries: readonly ProcessEntry[]): Promise<Map<number, string | undefined>>;
  watch(channel: Channel): TerminalView;
}
