import { closeSync, constants, openSync } from 'node:fs';
import os from 'node:os';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { PTY_PREFIX, type ChildExit, type Params, type Result } from '../protocol.js';

interface Holding {
  descriptors: number[];
  isChild: boolean;
  exit?: ChildExit;
}

/** All that the keeper holds: descriptors by key, and for the PTYs that it made, how their programs ended. */
export class Holdings {
  readonly #libc = requireLibc();
  readonly #byKey = new Map<string, Holding>();
  /** The keys of the children that have yet to end, by pid. */
  readonly #running = new Map<number, string>();

  get keys(): string[] {
    return [...this.#byKey.keys()];
  }

  get(key: string): Holding {
    const holding = this.#byKey.get(key);
    if (!holding) throw new Error(`The keeper holds no ${key}`);
    return holding;
  }

  hold(key: string, descriptors: number[], isChild = false): void {
    this.release(key);
    this.#byKey.set(key, { descriptors, isChild });
  }

  release(key: string): void {
    for (const fd of this.#byKey.get(key)?.descriptors ?? []) closeSync(fd);
    this.#byKey.delete(key);
  }

  spawn({ cwd, ...program }: Params<'spawn'>): Result<'spawn'> {
    process.chdir(cwd);
    try {
      const { pid, master, path } = this.#libc.spawnOnPty(program);
      const key = `${PTY_PREFIX}${pid}`;
      this.#running.set(pid, key);
      try {
        // While this side is open the master never reports a hang-up, which would close it with bytes unread.
        const slave = openSync(path, constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
        this.hold(key, [master, slave], true);
        return { pid, path };
      } catch (error) {
        process.kill(pid, 'SIGKILL');
        closeSync(master);
        throw error;
      }
    } finally {
      // Staying would keep the directory's file system from being unmounted.
      process.chdir('/');
    }
  }

  /** The programs that have ended since the last call. */
  collectExits(): { key: string; exit: ChildExit }[] {
    const exits = [];
    // Each by its pid, because waiting for any child would take the daemon's exit away from Node.
    for (const [pid, key] of this.#running) {
      const status = this.#libc.collectExit(pid);
      if (!status) continue;
      this.#running.delete(pid);
      const holding = this.#byKey.get(key);
      if (holding) exits.push({ key, exit: (holding.exit = describe(status)) });
    }
    return exits;
  }
}

function describe({ code, signal }: { code: number; signal: number }): ChildExit {
  if (signal === 0) return { exitCode: code, signal: null };
  const name = Object.entries(os.constants.signals).find(([, number]) => number === signal)?.[0];
  return { exitCode: null, signal: name ?? `SIG${signal}` };
}
