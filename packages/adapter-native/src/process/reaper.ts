import { shellCode } from '../shell-code.generated.js';
import { spawnDetached } from './spawn.js';

/** One small sh for the whole host, which runs only while there is something to clean up after. */
class CleanUpProcess {
  items = 0;
  readonly #child = spawnDetached('/bin/sh', ['-c', shellCode['reaper.sh'], 'termyard-reaper'], {
    cwd: '/',
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  readonly #closed = new Promise((resolve) => this.#child.on('close', resolve).on('error', resolve));

  constructor() {
    // Terminals work without a reaper, so its failure is not theirs.
    this.#child.stdin?.on('error', () => undefined);
  }

  tell(line: string): void {
    if (this.#child.pid !== undefined) this.#child.stdin?.write(`${line}\n`);
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#closed;
  }
}

let current: CleanUpProcess | undefined;
let lastNumber = 0;

/**
 * Has a session (by its id) ended, or a folder (by its absolute path) removed, if this process dies first.
 * Returns the function that calls that off.
 */
export function endWithHost(item: string): () => Promise<void> {
  const reaper = (current ??= new CleanUpProcess());
  const number = ++lastNumber;
  reaper.items++;
  // The reaper reads lines, and part of a path must never be taken for the whole.
  if (!item.includes('\n')) reaper.tell(`${number} ${item}`);

  const forget = async (): Promise<void> => {
    reaper.tell(String(number));
    if (--reaper.items > 0) return;
    current = undefined;
    await reaper.stop();
  };
  let forgotten: Promise<void> | undefined;
  return () => (forgotten ??= forget());
}
