// By the time our code runs, Node has changed what this process was given. This finds out what the program should get.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { constants } from 'node:os';
import { RLIMIT_NOFILE, setInheritable, setSignal, setSoftLimit } from './system.js';

/** A caller renames a variable that is meant for the program, and would act on our own Node, by putting this before it. */
const FOR_PROGRAM = 'TERMYARD_EXEC_';

export interface Inheritance {
  argv: Buffer[];
  env: Buffer[];
  /** The caller's descriptors after the first three. */
  descriptors: number[];
}

/** Call before anything is opened. The program is the last `count` arguments. Throws without /proc. */
export function readInheritance(count: number): Inheritance {
  const env = wordsOf('environ').map((variable) =>
    variable.toString('latin1').startsWith(FOR_PROGRAM) ? variable.subarray(FOR_PROGRAM.length) : variable,
  );
  return { argv: wordsOf('cmdline').slice(-count), env, descriptors: inheritedDescriptors() };
}

/** The environment for a program that Node starts. */
export function decodedEnvironment(): NodeJS.ProcessEnv {
  const { length } = FOR_PROGRAM;
  return Object.fromEntries(
    Object.entries(process.env).map(([name, value]) => [
      name.startsWith(FOR_PROGRAM) ? name.slice(length) : name,
      value,
    ]),
  );
}

/** Calls `start` while the caller's descriptors are open to a new program. */
export function handDown<Result>({ descriptors }: Inheritance, start: () => Result): Result {
  restoreFileLimit();
  for (const fd of [0, 1, 2, ...descriptors]) setInheritable(fd, true);
  try {
    return start();
  } finally {
    for (const fd of descriptors) setInheritable(fd, false);
  }
}

/** A program would inherit that Node ignores these. */
export function heedSignals(): void {
  for (const signal of [constants.signals.SIGPIPE, constants.signals.SIGXFSZ]) setSignal(signal, 'default');
}

/** As bytes, since Node replaces what is not UTF-8. */
function wordsOf(file: string): Buffer[] {
  const words = readFileSync(`/proc/self/${file}`, 'latin1').split('\0').slice(0, -1);
  return words.map((word) => Buffer.from(word, 'latin1'));
}

/** Node's own are its event loop's, and pipes of which it has both ends. So are those of make, but the parent has them too. */
function inheritedDescriptors(): number[] {
  const own = descriptorsOf('self').filter(({ fd, target }) => fd > 2 && !target.startsWith('anon_inode:'));
  const parents = new Set(descriptorsOf(process.ppid).map(({ target }) => target));
  const isNodes = (pipe: string): boolean =>
    pipe.startsWith('pipe:') &&
    !parents.has(pipe) &&
    own.filter(({ target }) => target === pipe).length === 2;
  return own.filter(({ target }) => !isNodes(target)).map(({ fd }) => fd);
}

function descriptorsOf(pid: number | 'self'): { fd: number; target: string }[] {
  const folder = `/proc/${pid}/fd`;
  return (attempt(() => readdirSync(folder)) ?? []).flatMap((fd) => {
    const target = attempt(() => readlinkSync(`${folder}/${fd}`));
    return target === undefined ? [] : { fd: Number(fd), target };
  });
}

/** Node raises the soft limit and forgets what it was. The parent's is the best witness. */
function restoreFileLimit(): void {
  const limits = attempt(() => readFileSync(`/proc/${process.ppid}/limits`, 'latin1'));
  const soft = /^Max open files +(\d+)/m.exec(limits ?? '')?.[1];
  if (soft !== undefined) setSoftLimit(RLIMIT_NOFILE, Number(soft));
}

/** Undefined if it throws. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
