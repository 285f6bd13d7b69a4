import type { SessionInfo } from '@termyard/sessiond-client';
import { tell } from '../state/news.svelte.js';
import { link } from './link.svelte.js';

const MAX_NAMED = 8;

interface Before {
  keeperPid?: number | null | undefined;
  live: { id: string; createdAt: number; name: string; running: string | null }[];
}

interface Now {
  startedAt: number;
  keeperPid?: number | null;
  sessions: SessionInfo[];
  saved: { id: string }[];
}

/** Says that the daemon has been replaced, and which of the terminals that this tab knew have not outlived it. */
export function tellOfNewDaemon(before: Before, now: Now): void {
  const lost = before.live.filter(
    (known) => !now.sessions.some(({ id, createdAt }) => id === known.id && createdAt === known.createdAt),
  );
  const wasHandedOn =
    lost.length < before.live.length || (!!now.keeperPid && now.keeperPid === before.keeperPid);
  const time = new Date(now.startedAt).toLocaleTimeString(undefined, { timeStyle: 'short' });
  const names = lost.map(({ name, running }) => (running ? `${name} (${running})` : name));
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  const list = names.slice(0, MAX_NAMED).join(', ') + more;

  if (wasHandedOn) {
    const title = `The daemon crashed or was restarted, and a new one took over at ${time}`;
    // These may also have been closed while the page was away.
    const text = list
      ? `No longer there: ${list}. The other terminals kept running.`
      : 'Nothing was lost: every terminal kept running.';
    return tell('daemon', { title, text, passes: !list });
  }
  const title = `The daemon ${link.wasShutDown ? 'was stopped' : 'died or was stopped'}, and a new one started at ${time}`;
  if (!list) return tell('daemon', { title, text: 'Nothing was lost: no terminal was open.', passes: true });
  const screens = lost.some(({ id }) => now.saved.some((saved) => saved.id === id))
    ? ' Saved screens come back above new shells, here or under Saved.'
    : '';
  tell('daemon', { title, text: `Every program in these terminals has ended: ${list}.${screens}` });
}
