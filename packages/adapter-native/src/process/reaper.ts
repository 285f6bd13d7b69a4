import type { Socket } from 'node:net';
import { shellCode } from '../shell-code.generated.js';
import { spawnDetached } from './spawn.js';
import { system } from './system.js';

/** A reaper that could not start, as when descriptors have run out, is tried again after this long. */
const RETRY_MS = 1000;

/** Has another process hold the reaper's input open too. Returns the function that undoes that. */
type Share = (input: Socket) => () => void;

/** What is to be cleaned up, by number. */
const items = new Map<number, string>();
let lastNumber = 0;
let current: Reaper | undefined;
let share: Share | undefined;

/** One small sh for the whole host, which runs only while there is something to clean up after. */
class Reaper {
  readonly #child = spawnDetached('/bin/sh', ['-c', shellCode['reaper.sh'], 'termyard-reaper', system.name], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  readonly #closed = new Promise((resolve) => this.#child.on('close', resolve).on('error', resolve));
  readonly #input = this.#child.pid === undefined ? undefined : (this.#child.stdin as Socket);
  /** Before it is told of anything: unshared, it would act on this process's death alone. */
  readonly #unshare = this.#input && share?.(this.#input);

  constructor() {
    // Terminals work without a reaper, so its failure is not theirs.
    this.#input?.on('error', () => undefined);
    this.tell([...items].map(([number, item]) => `${number} ${item}\n`).join(''));
    const replace = (): void => {
      if (current === this) current = new Reaper();
    };
    if (!this.#input) setTimeout(replace, RETRY_MS).unref();
    this.#child.on('exit', () => {
      this.#unshare?.();
      replace();
    });
  }

  tell(lines: string): void {
    this.#input?.write(lines);
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#closed;
  }
}

/**
 * Has a folder removed, or a session ended, if this process dies first. A folder is its absolute path. A session is its
 * id, and after a space the marker of its family if it has one. Returns the function that calls that off.
 */
export function endWithHost(item: string): () => Promise<void> {
  // The reaper reads lines, and part of a path must never be taken for the whole.
  if (item.includes('\n')) return () => Promise.resolve();
  const number = ++lastNumber;
  (current ??= new Reaper()).tell(`${number} ${item}\n`);
  items.set(number, item);

  const forget = async (): Promise<void> => {
    const reaper = current;
    reaper?.tell(`${number}\n`);
    items.delete(number);
    if (items.size > 0) return;
    current = undefined;
    await reaper?.stop();
  };
  let forgotten: Promise<void> | undefined;
  return () => (forgotten ??= forget());
}

/** From the next reaper on, nothing is cleaned up until both this process and another have died. */
export function shareReapers(sharer: Share): void {
  share = sharer;
}

/** What to tell the reaper of an earlier process, so that it cleans up only what this one has not taken over. */
export function sparingLines(): string {
  // The earlier process may have been killed in mid-line. Part of a path or a pid must never be taken for the whole, so
  // that line is given an end which the reaper refuses.
  return ['?\n', ...[...items.values()].map((item) => `spare ${item}\n`)].join('');
}
