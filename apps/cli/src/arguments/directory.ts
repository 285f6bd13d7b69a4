import { cdCommand } from '@termyard/core/adapter';

/**
 * The shell command that goes to a `--cwd` in a session that is somewhere else. A relative path means what it does for a
 * new session: it starts from here, or on another machine from the home directory.
 */
export function changeDirectory(cwd: string, isLocal: boolean): string {
  return cdCommand(cwd, isLocal ? process.cwd() : '~');
}
