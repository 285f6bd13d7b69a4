import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { devNull } from 'node:os';
import { signalProcess } from '@termyard/adapter-native/internal';
import guardianScript from './guardian.sh';
import { attempt } from './inheritance.js';
import { call, openPipe, spawn, type Spawn } from './system.js';
import witnessScript from './witness.sh';

/** Those that witness.sh traps. */
export const PASSED_SIGNALS = [
  'SIGHUP',
  'SIGINT',
  'SIGQUIT',
  'SIGTERM',
  'SIGUSR1',
  'SIGUSR2',
  'SIGALRM',
] as const;

let nothing: number | undefined;

export function nullDevice(): number {
  return (nothing ??= openSync(devNull, 'r+'));
}

/** Starts a small sh of ours, which has none of the caller's variables and prints nothing. */
export function spawnHelper(
  script: string,
  args: string[],
  fds: [number, number],
  leads?: Spawn['leads'],
): number {
  // `ps` shows the script, and `pkill -f` would match the words of its comments.
  const code = script.replace(/^ *#.*\n/gm, '');
  const env = [`PATH=/usr/bin:/bin:${process.env.PATH ?? ''}`];
  return spawn({
    argv: ['/bin/sh', '-c', code, 'termyard-exec', ...args],
    env,
    fds: [...fds, nullDevice()].entries(),
    leads,
  });
}

/** The two helpers through which the caller's signals reach the program as they would without us. Each script says how. */
export class Escort {
  /** The leader of a process group in which a hang-up harms nothing. Only where the program has a group of its own. */
  guardian: number | undefined;
  readonly #isApart: boolean;
  readonly #witness: number;
  readonly #toWitness: number;
  readonly #fromWitness: number;

  /** Call while this process is still in the caller's group. It `leaves` that to get a terminal, with a program `apart`. */
  constructor({ leaves, isApart }: { leaves: boolean; isApart: boolean }) {
    const [input, output] = [openPipe(), openPipe()];
    [this.#isApart, this.#toWitness, this.#fromWitness] = [isApart, input[1], output[0]];
    this.#witness = spawnHelper(
      witnessScript,
      [leaves ? '' : 'shared', isApart ? 'apart' : ''],
      [input[0], output[1]],
    );
    for (const fd of [input[0], output[1]]) closeSync(fd);
    if (readSync(this.#fromWitness, Buffer.alloc(16)) === 0) throw new Error('/bin/sh did not start.');
  }

  follow(pid: number): void {
    this.#tell(String(pid));
    if (!this.#isApart) return;
    const fds: [number, number] = [this.#fromWitness, nullDevice()];
    this.guardian = attempt(() => spawnHelper(guardianScript, [String(pid)], fds, 'group'));
  }

  /** False if the witness has gone, and the signal is still to be sent. */
  pass(signal: string): boolean {
    return this.#tell(signal.replace(/^SIG/, ''));
  }

  /** They go on passing the group's signals to what the program has left running, for as long as that lives. */
  stay(): void {
    this.#tell('stay');
  }

  dismiss(): void {
    for (const pid of [this.guardian, this.#witness]) {
      if (pid === undefined) continue;
      signalProcess(pid, 'SIGKILL');
      attempt(() => call('waitpid', pid, null, 0));
    }
  }

  #tell(word: string): boolean {
    return attempt(() => writeSync(this.#toWitness, `${word}\n`)) !== undefined;
  }
}
