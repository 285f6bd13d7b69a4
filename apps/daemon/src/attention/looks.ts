import type { Session } from '../sessions/session.js';
import type { Member } from '../viewers/audience.js';

/** Someone behind a read-only link may be a guest, whose look tells the owner nothing. */
function isPerson({ client, peer }: Member): boolean {
  return client.kind === 'person' && !peer.readOnly;
}

export function isViewed({ audience }: Session): boolean {
  return [...audience.viewers].some(isPerson);
}

/** A person has looked when they attach, or when there is typing while they are attached. */
export function watchLooks(session: Session): void {
  const { events, needs, audience, lease } = session;
  let count = 0;
  events.viewers.add((viewers) => {
    const newcomer = viewers > count ? [...audience.viewers].at(-1) : undefined;
    count = viewers;
    if (newcomer && isPerson(newcomer)) needs.markSeen();
  });
  events.input.add(({ to }) => {
    if (needs.state.news && to === 'terminal' && !lease.isHeldByAgent && isViewed(session)) needs.markSeen();
  });
}
