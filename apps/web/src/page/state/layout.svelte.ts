import type { SessionInfo } from '@termyard/sessiond-client';
import * as v from 'valibot';
import { link } from '../daemon/link.svelte.js';
import { load, save } from './storage.js';

/** Three by three. More are too small to read, and a browser allows only 16 WebGL contexts. */
const MAX_PANES = 9;

const record = v.object({
  grid: v.boolean(),
  focusedId: v.optional(v.string()),
  hidden: v.array(v.string()),
});

export interface Workspace {
  id: string;
  /** Where its oldest terminal began, and so where new ones do. */
  root: string;
  sessions: SessionInfo[];
}

/** Which terminals are on screen. Each tab has its own layout, and a new tab begins with the last one used. */
class Layout {
  grid = $state(false);
  focusedId = $state<string>();
  /** The grid shows every terminal but these, so an agent's new terminal appears by itself. */
  hidden = $state.raw<string[]>([]);
  /** Counts the requests to put the keyboard in the focused terminal. */
  focusRequests = $state(0);

  readonly workspaces = $derived.by(() => {
    const workspaces: Workspace[] = [];
    for (const session of link.sessions) {
      const found = workspaces.find(({ id }) => id === session.workspaceId);
      if (found) found.sessions.push(session);
      else workspaces.push({ id: session.workspaceId, root: session.root, sessions: [session] });
    }
    return workspaces;
  });

  /** In the sidebar's order. */
  readonly ordered = $derived(this.workspaces.flatMap(({ sessions }) => sessions));
  readonly waiting = $derived(this.ordered.filter(({ state }) => state === 'waiting-for-input'));
  readonly #unhidden = $derived(this.ordered.filter(({ id }) => !this.hidden.includes(id)));
  readonly focused = $derived(link.find(this.focusedId) ?? this.#unhidden.at(0) ?? this.ordered.at(0));

  readonly panes = $derived.by(() => {
    if (!this.focused) return [];
    const first = this.grid ? this.#unhidden.slice(0, MAX_PANES) : [];
    return first.includes(this.focused) ? first : [...first.slice(0, MAX_PANES - 1), this.focused];
  });

  constructor() {
    Object.assign(this, load('sessionStorage', 'layout', record) ?? load('localStorage', 'layout', record));
  }

  save(): void {
    const { grid, focusedId, hidden } = this;
    const layout = { grid, focusedId, hidden: hidden.filter((id) => link.find(id)) };
    save('sessionStorage', 'layout', layout);
    save('localStorage', 'layout', layout);
  }

  show(id: string): void {
    this.hidden = this.hidden.filter((other) => other !== id);
    this.focusedId = id;
    this.focusRequests++;
  }

  hide(id: string): void {
    this.hidden = [...this.hidden, id];
    if (this.focusedId === id) this.focusedId = undefined;
  }

  /** Shows the terminal after the focused one, or with -1 the one before. */
  step(by: 1 | -1, among = this.ordered): void {
    const next = among.at((among.findIndex(({ id }) => id === this.focused?.id) + by) % among.length);
    if (next) this.show(next.id);
  }
}

export const layout = new Layout();
