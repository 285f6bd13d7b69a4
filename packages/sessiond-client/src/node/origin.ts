import { readFileSync } from 'node:fs';
import type { Origin } from '@termyard/sessiond-protocol';

/** The protocol's name for each line of /proc/self/limits. */
const LIMIT_NAMES: Record<string, string> = {
  'address space': 'as',
  'core file size': 'core',
  'cpu time': 'cpu',
  'data size': 'data',
  'file size': 'fsize',
  'locked memory': 'memlock',
  'open files': 'nofile',
  processes: 'nproc',
  'stack size': 'stack',
};

/** What a session takes from this process. */
export function localOrigin(env: NodeJS.ProcessEnv = process.env): Origin {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Node has no other call that reads it
  return { env, cwd: currentDirectory(), umask: process.umask(), limits: ownLimits() };
}

function currentDirectory(): string | undefined {
  try {
    return process.cwd();
  } catch {
    // It has been deleted.
    return undefined;
  }
}

function ownLimits(): Origin['limits'] {
  let table: string;
  try {
    table = readFileSync('/proc/self/limits', 'latin1');
  } catch {
    return undefined;
  }
  const amount = (word = ''): number | null => (Number.isSafeInteger(Number(word)) ? Number(word) : null);
  return Object.fromEntries(
    [...table.matchAll(/^Max (.+?) {2,}(\w+) +(\w+)/gm)].flatMap(([, label = '', soft, hard]) => {
      const name = LIMIT_NAMES[label];
      return name ? [[name, { soft: amount(soft), hard: amount(hard) }]] : [];
    }),
  );
}
