import type { Caller } from './handler.js';

export interface OpenPast {
  /** Nothing before this time is open. */
  since: number | undefined;
  isOpen: (thing: { sessionId: string; startedAt: number }) => boolean;
}

/**
 * Which commands and recordings a caller may look up. A guest, such as the holder of a watch-only link, was let in to see
 * the sessions that are listed. It gets what has happened in those, and not the weeks of work before them.
 */
export function pastOpenTo({ daemon, peer }: Caller): OpenPast {
  if (!peer.isGuest) return { since: undefined, isOpen: () => true };
  const listed = daemon.sessions.all().filter((session) => session.listed);
  const createdAt = new Map(listed.map((session) => [session.id, session.createdAt]));
  return {
    since: Math.min(Date.now(), ...createdAt.values()),
    isOpen: ({ sessionId, startedAt }) => startedAt >= (createdAt.get(sessionId) ?? Infinity),
  };
}
