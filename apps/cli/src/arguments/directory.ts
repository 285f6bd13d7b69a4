import { cdCommand, resolveDirectory } from '@termyard/core/adapter';

/**
 * Where a `--cwd` leads in a session that is somewhere else. A relative path means what it does for a new session: it
 * starts from here, or on another machine from the home directory.
 */
export function directoryFor(cwd: string, isLocal: boolean): string {
  return resolveDirectory(cwd, isLocal ? process.cwd() : '~');
}

export function changeDirectory(cwd: string, isLocal: boolean): string {
  return cdCommand(directoryFor(cwd, isLocal));
}
