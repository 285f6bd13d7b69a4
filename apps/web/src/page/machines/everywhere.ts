import { byAttention } from '@termyard/sessiond-client';
import { layout } from '../state/layout.svelte.js';
import { goTo, others, type PlacedSession } from './others.svelte.js';
import { shownMachine } from './shown.js';

export type { PlacedSession };

/** The sessions of all the machines that need someone, the most pressing first. */
export function needyEverywhere(): PlacedSession[] {
  const here = layout.needy.map((session) => ({ machine: shownMachine, session }));
  return [...here, ...others.needy].sort((a, b) => byAttention(a.session, b.session));
}

export function showOn({ machine, session }: PlacedSession): void {
  if (machine === shownMachine) layout.show(session.id);
  else goTo(machine, session.id);
}

export function showNextNeedy(): void {
  const needy = needyEverywhere();
  const at = needy.findIndex(({ session }) => session === layout.focused);
  const next = needy[(at + 1) % needy.length];
  if (next) showOn(next);
}
