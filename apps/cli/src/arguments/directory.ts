import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';

/**
 * The shell command that goes to a `--cwd` in a session that is somewhere else. A relative path means what it does for a
 * new session: it starts from here, or on another machine from the home directory.
 */
export function changeDirectory(cwd: string, isLocal: boolean): string {
  const fromHome = /^~(?:\/|$)(.*)/s.exec(cwd)?.[1];
  if (fromHome === undefined && (isLocal || path.isAbsolute(cwd)))
    return `cd ${shellQuote(path.resolve(cwd))}`;
  return `cd ~/${shellQuote(fromHome ?? cwd)}`;
}
