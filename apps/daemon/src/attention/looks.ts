import type { Session } from '../sessions/session.js';
import type { Member } from '../viewers/audience.js';

/** Someone behind a read-only link may be a guest, whose look tells the owner nothing. */
function isLooking({ client, peer, options }: Member): boolean {
  return client.kind === 'person' && !peer.readOnly && !options.away;
}

export function isViewed({ audience }: Session): boolean {
  return [...audience.viewers].some(isLooking);
}

/** A person has looked when they attach or bring their viewer to the front, or when there is typing while they are attached. */
export function watchLooks(session: Session): void {
  const { events, needs, audience, lease } = session;
  let looking = new Set<Member>();
  for (const change of [audience.events.viewers, audience.events.updated]) {
    change.add(() => {
      const before = looking;
      looking = new Set([...audience.viewers].filter(isLooking));
      if ([...looking].some((viewer) => !before.has(viewer))) needs.markSeen();
    });
  }
  events.input.add(({ to }) => {
    if (needs.state.news && to === 'terminal' && !lease.isHeldByAgent && isViewed(session)) needs.markSeen();
  });
}
