import type { SessionInfo } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';
import { describeAttention, fullNameOf } from './describe.js';
import { layout } from './layout.svelte.js';
import { settings } from './settings.svelte.js';
import { report } from './toast.svelte.js';
import { views } from './views.svelte.js';

/** The attentions that are dealt with, each with its notification if it got one. Undefined until the first list. */
let handled: Map<string, Notification | undefined> | undefined;

/** The tab's title, less the product's name. */
export function tabTitle(): string | undefined {
  if (link.status === 'refused') return link.refusal === 'revoked' ? 'Link revoked' : undefined;
  if (!link.client) return link.status === 'offline' ? 'Disconnected' : undefined;
  const [first] = layout.needy;
  if (!first?.attention) return layout.focused && fullNameOf(layout.focused);
  return `(${layout.needy.length}) ${fullNameOf(first)}: ${describeAttention(first.attention)}`;
}

export function tabIcon(): string {
  return link.client && layout.needy.length > 0 ? '/icon-waiting.svg' : '/icon.svg';
}

export function isNotifying(): boolean {
  return settings.notify && 'Notification' in window && Notification.permission === 'granted';
}

export async function toggleNotifications(): Promise<void> {
  const isWanted = !isNotifying();
  settings.notify = false;
  if (!isWanted) return;
  if (!isSecureContext || !('Notification' in window))
    return report('This browser gives the page no notifications. They need https or a loopback address.');
  settings.notify = (await Notification.requestPermission()) === 'granted';
  if (!settings.notify)
    report('Notifications are blocked. Allow them in the browser’s settings for this site.');
}

/** Shows one notification for each new attention, and takes it down when that is over. Call it at every change. */
export function updateNotifications(): void {
  const due = link.sessions.filter(({ attention }) => attention && !attention.quiet);
  const before = handled;
  handled = new Map();
  for (const session of due) {
    const tag = `${session.id} ${session.attention?.since ?? ''}`;
    handled.set(tag, !before || before.has(tag) ? before?.get(tag) : notify(session, tag));
    before?.delete(tag);
  }
  for (const over of before?.values() ?? []) over?.close();
}

function notify(session: SessionInfo, tag: string): Notification | undefined {
  const isCovered = views.activity || !!views.replay || document.visibilityState === 'hidden';
  const isInSight = !isCovered && document.hasFocus() && session.id === layout.focused?.id;
  if (!isNotifying() || isInSight || !session.attention) return undefined;
  try {
    // With one tag, several tabs make one notification.
    const notification = new Notification(fullNameOf(session), {
      body: describeAttention(session.attention),
      tag,
    });
    notification.addEventListener('click', () => {
      window.focus();
      layout.show(session.id);
    });
    return notification;
  } catch {
    settings.notify = false;
    report('This browser shows no notifications from a tab, so they are off again.');
    return undefined;
  }
}
