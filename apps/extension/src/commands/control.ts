import { pickSession } from './pick-session.js';
import type { Services } from '../services.js';

export async function takeControl(services: Services, given: unknown): Promise<void> {
  const session = await pickSession(services, given, {
    title: 'Take Control',
    among: ['held', 'free'],
    none: 'There is no session to take control of.',
    preferActive: true,
  });
  if (!session) return;
  await (await services.link.client()).take(session.id);
  services.tabs.show(session.id);
}

export async function handBack(services: Services, given: unknown): Promise<void> {
  const session = await pickSession(services, given, {
    title: 'Hand Back Control',
    among: ['mine'],
    none: 'You have not taken control of any session.',
    preferActive: true,
  });
  if (session) await (await services.link.client()).release(session.id);
}
