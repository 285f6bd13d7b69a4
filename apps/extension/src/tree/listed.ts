import { byAttention, type SessionInfo } from '@termyard/sessiond-client';
import type { Services } from '../services.js';

const byName = new Intl.Collator(undefined, { numeric: true });

/** The sessions to offer, with those that need someone first. One that has exited goes once it is seen and closed, unless its agent failed. */
export function listedSessions({ link, tabs }: Pick<Services, 'link' | 'tabs'>): SessionInfo[] {
  return [...link.sessions.values()]
    .filter(
      ({ id, state, attention, ending }) =>
        state !== 'exited' || Boolean(attention) || ending?.how === 'failed' || tabs.get(id),
    )
    .sort((a, b) => byAttention(a, b) || byName.compare(a.id, b.id));
}
