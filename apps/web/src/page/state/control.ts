import type { SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';
import { describeClient, fullNameOf, heldByMe } from './describe.js';
import { news, tell } from './news.svelte.js';

/** The sessions that this tab holds, and has not offered to hand back: the id of each, and when it was created. */
const held = new Map<string, number>();
const handingBack = new Set<string>();

const BROWSERS = { 'Edg/': 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Mac: 'Mac',
  Windows: 'Windows',
  Linux: 'Linux',
};

/** Every page is the client `browser`, so this is how someone tells their phone from their desk. */
function holderName(): string {
  const known = [BROWSERS, SYSTEMS].flatMap(
    (names) => Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1] ?? [],
  );
  return known.length > 0 ? `browser (${known.join(', ')})` : 'browser';
}

export async function takeOrHandBack(client: SessiondClient, session: SessionInfo): Promise<void> {
  if (!heldByMe(session)) {
    await client.take(session.id, { name: holderName() });
    return;
  }
  handingBack.add(session.id);
  await client.release(session.id).finally(() => handingBack.delete(session.id));
}

/** Says so when this tab has lost a terminal that it held. Call it at every change of the sessions. */
export function noticeLostControl(): void {
  for (const [id, createdAt] of held) {
    const session = link.find(id);
    if (session?.createdAt !== createdAt || session.state === 'exited' || handingBack.has(id)) continue;
    if (!heldByMe(session))
      tell(`control ${id}`, { title: `You lost control of ${fullNameOf(session)}`, text: how(session) });
  }
  held.clear();
  for (const { id, createdAt } of link.sessions.filter(heldByMe)) {
    held.set(id, createdAt);
    news.delete(`control ${id}`);
  }
}

function how({ holder, displaced }: SessionInfo): string {
  const who = holder && describeClient(holder.name);
  if (who && displaced.some(({ id }) => id === link.clientId))
    return `It was taken by ${who}, and comes back to you when they let go.`;
  return `This page was cut off for more than 10 seconds. Now ${who ?? 'nobody'} holds it.`;
}
