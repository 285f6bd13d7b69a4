import { layout } from './layout.svelte.js';
import { overlays } from './overlays.svelte.js';

/** The views that take the place of the terminals. A replay lies over the activity, if that is open too. */
export const views = $state<{
  activity: boolean;
  /** The command whose output the activity view shows. */
  commandId?: string | undefined;
  /** `at` is the moment to begin with, in milliseconds since 1970. */
  replay?: { sessionId: string; at?: number | undefined } | undefined;
}>({ activity: false });

export function toggleActivity(): void {
  overlays.drawer = false;
  if (views.activity) layout.focusRequests++;
  else Object.assign(views, { activity: true, replay: undefined });
}

export function showCommand(commandId: string): void {
  Object.assign(views, { activity: true, commandId });
}

export function closeViews(): void {
  Object.assign(views, { activity: false, commandId: undefined, replay: undefined });
}
