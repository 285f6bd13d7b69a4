import type { DaemonInfo } from '@termyard/sessiond-client';
import { VERSION } from './installation.js';
import { warn } from './output/print.js';

/** Orders by the three numbers, and puts a prerelease before its release. */
export function isOlder(version: string, other: string): boolean {
  const [[mine = '', myTag], [theirs = '', theirTag]] = [version.split('-'), other.split('-')];
  const order = mine.localeCompare(theirs, 'en', { numeric: true });
  return order === 0 ? myTag !== undefined && theirTag === undefined : order < 0;
}

/** For a local daemon, which goes on running the version that it started with. */
export function warnIfOlder({ version, keeperPid }: DaemonInfo): void {
  if (!isOlder(version, VERSION)) return;
  const cost = keeperPid ? 'keeps its sessions' : 'ends its sessions, so it asks first';
  warn(
    `The running daemon (${version}) is older than this command (${VERSION}). ` +
      `\`termyard daemon restart\` replaces it, and ${cost}.`,
  );
}
