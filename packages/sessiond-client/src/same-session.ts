import type { SessionInfo } from '@termyard/sessiond-protocol';

/** An id alone does not say: once a session has ended, anyone may start another under it. */
export function isSameSession(a: SessionInfo, b: SessionInfo): boolean {
  return a.id === b.id && a.createdAt === b.createdAt;
}
