import type { SessiondClient } from '@termyard/sessiond-client';

/**
 * Call after printing a session's screen, or its last command's result, which leaves a notice unread. On a terminal a
 * person has seen it, and through a pipe only a script.
 */
export async function noteSeen(client: SessiondClient, id: string, what: 'screen' | 'result'): Promise<void> {
  if (!process.stdout.isTTY || !client.supports('attention')) return;
  try {
    if (what === 'screen' || (await client.get(id)).attention?.reason !== 'notice') await client.markSeen(id);
  } catch {
    // The session may have been stopped meanwhile, which is no failure of what was asked for.
  }
}
