import { link } from '../daemon/link.svelte.js';
import { needyEverywhere, showOn, type PlacedSession } from '../machines/everywhere.js';
import { others } from '../machines/others.svelte.js';
import { onMachine, shownMachine } from '../machines/shown.js';
import { describeAttention, fullNameOf } from './describe.js';
import { layout } from './layout.svelte.js';
import { settings } from './settings.svelte.js';
import { report } from './toast.svelte.js';
import { views } from './views.svelte.js';

/** The attentions that are dealt with, each with its notification if it got one. */
let handled = new Map<string, Notification | undefined>();
const heardFrom = new Set<string>();

/** The tab's title, less the product's name. */
export function tabTitle(): string | undefined {
  if (link.status === 'refused') return link.refusal === 'revoked' ? 'Link revoked' : undefined;
  const needy = link.client ? needyEverywhere() : others.needy;
  const [first] = needy;
  if (first?.session.attention)
    return `(${needy.length}) ${placedName(first)}: ${describeAttention(first.session.attention)}`;
  if (!link.client) return link.status === 'offline' ? 'Disconnected' : undefined;
  return layout.focused && onMachine(fullNameOf(layout.focused));
}

function placedName({ machine, session }: PlacedSession): string {
  return onMachine(fullNameOf(session), machine);
}

export function tabIcon(): string {
  return (link.client ? needyEverywhere() : others.needy).length > 0 ? '/icon-waiting.svg' : '/icon.svg';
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
  const due = needyEverywhere().filter(({ session }) => !session.attention?.quiet);
  const before = handled;
  handled = new Map();
  for (const placed of due) {
    const tag = `${placed.machine} ${placed.session.id} ${placed.session.attention?.since ?? ''}`;
    // What was there when a machine first answered is no news.
    const isNew = heardFrom.has(placed.machine) && !before.has(tag);
    handled.set(tag, isNew ? notify(placed, tag) : before.get(tag));
    before.delete(tag);
  }
  for (const over of before.values()) over?.close();
  if (link.client) heardFrom.add(shownMachine);
  for (const { name, status } of others.machines) if (status === 'up') heardFrom.add(name);
}

function notify(placed: PlacedSession, tag: string): Notification | undefined {
  const { machine, session } = placed;
  const isCovered = views.activity || !!views.replay || document.visibilityState === 'hidden';
  const isInSight =
    !isCovered && document.hasFocus() && machine === shownMachine && session.id === layout.focused?.id;
  if (!isNotifying() || isInSight || !session.attention) return undefined;
  try {
    // With one tag, several tabs make one notification.
    const notification = new Notification(placedName(placed), {
      body: describeAttention(session.attention),
      tag,
    });
    notification.addEventListener('click', () => {
      window.focus();
      showOn(placed);
    });
    return notification;
  } catch {
    settings.notify = false;
    report('This browser shows no notifications from a tab, so they are off again.');
    return undefined;
  }
}
