import { parseSessionId, type SessionInfo } from '@termyard/sessiond-client';
import leven from 'leven';
import { sessionsOfProject } from './project.js';
import { shortId } from './short-id.js';

const MAX_SUGGESTIONS = 5;

/**
 * What a bare name may mean if `default` has no such session, best first: a session of this project, then one with that
 * label. The ids within a group are equally good.
 */
export function otherMeanings(name: string, sessions: SessionInfo[], isLocal: boolean): string[][] {
  const groups = (isLocal ? sessionsOfProject(sessions) : []).flatMap((project) => [
    project.sessions.filter(({ terminalId }) => terminalId === name).map(({ id }) => id),
    // It is not listed once it has ended, but its transcript and history remain.
    [`${project.workspaceId}::${name}`],
  ]);
  return [...groups, sessions.filter(({ label }) => label === name).map(({ id }) => id)];
}

/** The ids that someone who typed this may have meant, nearest first. */
export function nearIds(typed: string, sessions: SessionInfo[]): string[] {
  const wanted = parseSessionId(typed).terminalId.toLowerCase();
  const tolerance = Math.ceil(wanted.length / 3);
  // Letters in the wrong order count as one slip.
  const lettersOf = (name: string): string => name.split('').sort().join('');
  const distanceTo = (name: string): number => {
    const edits = lettersOf(name) === lettersOf(wanted) ? Number(name !== wanted) : leven(name, wanted);
    return name.includes(wanted) ? Math.min(edits, tolerance) : edits;
  };
  return sessions
    .map(({ id, terminalId, label = terminalId }) => ({
      id,
      distance: Math.min(distanceTo(terminalId.toLowerCase()), distanceTo(label.toLowerCase())),
    }))
    .filter(({ distance }) => distance <= tolerance)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ id }) => shortId(id));
}
