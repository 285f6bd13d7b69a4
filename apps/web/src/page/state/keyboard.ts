import { tick } from 'svelte';
import { link } from '../daemon/link.svelte.js';
import { showNextNeedy } from '../machines/everywhere.js';
import { closeTerminal, launchAgent, newTerminal, toggleControl } from './actions.js';
import { layout } from './layout.svelte.js';
import { overlays } from './overlays.svelte.js';
import { shortcutFor, type Shortcut } from './shortcuts.js';
import { toggleActivity } from './views.svelte.js';

const FOR_EVERYONE: Partial<Record<Shortcut, () => unknown>> = {
  next: () => layout.step(1),
  previous: () => layout.step(-1),
  waiting: showNextNeedy,
  grid: () => (layout.grid = !layout.grid),
  find: () => {
    overlays.searchingId = layout.focused?.id;
    document.querySelector<HTMLInputElement>('[role=search] input')?.select();
  },
  activity: toggleActivity,
  help: () => (overlays.dialog = 'shortcuts'),
  sidebar: async () => {
    overlays.drawer = true;
    await tick();
    document.querySelector<HTMLElement>('nav [aria-current=true]')?.focus();
  },
};

const FOR_CONTROL: Partial<Record<Shortcut, () => unknown>> = {
  terminal: () => newTerminal(),
  agent: launchAgent,
  workspace: () => (overlays.dialog = 'workspace'),
  close: () => layout.focused && closeTerminal(layout.focused),
  rename: () => (overlays.renamingId = layout.focused?.id),
  control: () => layout.focused && toggleControl(layout.focused),
};

export function onShortcut(event: KeyboardEvent): void {
  const shortcut = shortcutFor(event);
  if (!shortcut || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  FOR_EVERYONE[shortcut]?.();
  // A held key must not open or close one terminal after another.
  if (link.mayControl && !event.repeat) FOR_CONTROL[shortcut]?.();
}
