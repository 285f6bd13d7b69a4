import type { ProcessEntry } from '../table.js';

export interface ListedProcess extends ProcessEntry {
  /** It runs, or waits only for a processor or the disk. */
  runnable: boolean;
  /** Grows as it computes. */
  cpu: number;
}

/** One way to learn of the machine's processes without /proc. */
export interface Lister {
  /** Leaves out zombies. It may reject, or leave out this process itself, and the next way is then tried. */
  list(): Promise<ListedProcess[]>;
  /** As in `System`. It leaves out the processes that it cannot read. */
  readVariable?(name: string, pids: readonly number[]): Promise<Map<number, string | undefined>>;
}
