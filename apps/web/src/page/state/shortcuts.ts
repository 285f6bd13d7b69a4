export const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** The pair that neither shells nor browsers use much. On a Mac, Option+Shift types characters. */
const MODIFIERS = isMac ? 'Ctrl+Shift' : 'Alt+Shift';

export const SHORTCUTS = {
  terminal: { code: 'KeyN', key: 'N', does: 'New terminal' },
  agent: { code: 'KeyL', key: 'L', does: 'Launch the agent' },
  workspace: { code: 'KeyO', key: 'O', does: 'New workspace' },
  close: { code: 'KeyW', key: 'W', does: 'Close the terminal' },
  rename: { code: 'KeyR', key: 'R', does: 'Rename the terminal' },
  next: { code: 'ArrowDown', key: '↓', does: 'Next terminal' },
  previous: { code: 'ArrowUp', key: '↑', does: 'Previous terminal' },
  waiting: { code: 'KeyJ', key: 'J', does: 'Jump to a terminal that needs you' },
  grid: { code: 'KeyG', key: 'G', does: 'Grid or single terminal' },
  control: { code: 'KeyC', key: 'C', does: 'Take control, or hand back' },
  find: { code: 'KeyF', key: 'F', does: 'Search the terminal' },
  earlier: { code: 'ArrowLeft', key: '←', does: 'Jump to the command before' },
  later: { code: 'ArrowRight', key: '→', does: 'Jump to the next command' },
  activity: { code: 'KeyA', key: 'A', does: 'Activity, or back to the terminals' },
  sidebar: { code: 'KeyS', key: 'S', does: 'Leave the terminal for the sidebar' },
  help: { code: 'KeyK', key: 'K', does: 'Show these shortcuts' },
} as const;

export type Shortcut = keyof typeof SHORTCUTS;

export function shortcutFor(event: KeyboardEvent): Shortcut | undefined {
  const { altKey, ctrlKey, metaKey, shiftKey, code } = event;
  if (code === 'KeyF' && (isMac ? metaKey : ctrlKey && shiftKey)) return 'find';
  if (!shiftKey || metaKey || ctrlKey !== isMac || altKey === isMac) return undefined;
  return (Object.keys(SHORTCUTS) as Shortcut[]).find((name) => SHORTCUTS[name].code === code);
}

export function keysOf(shortcut: Shortcut): string {
  return `${MODIFIERS}+${SHORTCUTS[shortcut].key}`;
}
