import { byAttention, type SessionInfo } from '@termyard/sessiond-client';
import * as v from 'valibot';
import { link } from '../daemon/link.svelte.js';
import { ofMachine } from '../machines/shown.js';
import { hasNews } from './describe.js';
import { load, save } from './storage.js';

/** Three by three. More are too small to read, and a browser allows only 16 WebGL contexts. */
const MAX_PANES = 9;
/** How many terminals stay attached off screen, for the scrollback that they hold and the daemon does not. */
const MAX_KEPT = 16;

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

/**
 * Which terminals are on screen. Each tab has its own layout, and a new tab begins with the last one used.
 *
 * Only the person moves the focus. If it moved when a terminal ended, the rest of a password would go to another shell.
 */
class Layout {
  grid = $state(false);
  focusedId = $state<string>();
  /** The grid shows every terminal but these, so an agent's new terminal appears by itself. */
  hidden = $state.raw<string[]>([]);
  /** Counts the requests to put the keyboard in the focused terminal. */
  focusRequests = $state(0);

  /** The focused session as it last was, if the daemon no longer lists it. It stays until the person moves on. */
  gone = $state.raw<SessionInfo>();
  /** The last one shown comes first. */
  #kept = $state.raw<string[]>([]);
  /** Those that this tab has asked to stop, which leave nothing behind. */
  #closing: string[] = [];

  readonly #sessions = $derived(
    this.gone ? [...link.sessions, this.gone].sort((a, b) => a.createdAt - b.createdAt) : link.sessions,
  );

  readonly workspaces = $derived.by(() => {
    const workspaces: Workspace[] = [];
    for (const session of this.#sessions) {
      const found = workspaces.find(({ id }) => id === session.workspaceId);
      if (found) found.sessions.push(session);
      else workspaces.push({ id: session.workspaceId, root: session.root, sessions: [session] });
    }
    return workspaces;
  });

  /** By workspace, and then by age. */
  readonly ordered = $derived(this.workspaces.flatMap(({ sessions }) => sessions));
  /** Those that need someone, the most pressing first. */
  readonly needy = $derived(this.ordered.filter(({ attention }) => attention).sort(byAttention));
  readonly #unhidden = $derived(this.ordered.filter(({ id }) => !this.hidden.includes(id)));
  readonly focused = $derived(
    this.ordered.find(({ id }) => id === this.focusedId) ??
      this.#unhidden.find(({ state }) => state !== 'exited') ??
      this.#unhidden.at(0) ??
      this.ordered.at(0),
  );

  readonly panes = $derived.by(() => {
    if (!this.focused) return [];
    if (!this.grid) return [this.focused];
    const living = this.#unhidden.filter(({ state }) => state !== 'exited');
    const needy = this.needy.filter((session) => this.#unhidden.includes(session));
    const byClaim = [this.focused, ...needy, ...living, ...this.#unhidden.toReversed()];
    const chosen = byClaim.filter((session, index) => byClaim.indexOf(session) === index).slice(0, MAX_PANES);
    return this.ordered.filter((session) => chosen.includes(session));
  });

  /** The panes, and those that are kept off screen. */
  readonly mounted = $derived(
    this.ordered.filter((session) => this.panes.includes(session) || this.#kept.includes(session.id)),
  );

  constructor() {
    Object.assign(
      this,
      load('sessionStorage', ofMachine('layout'), record) ??
        load('localStorage', ofMachine('layout'), record),
    );
  }

  save(): void {
    const { grid, focusedId, hidden } = this;
    const layout = { grid, focusedId, hidden: hidden.filter((id) => link.find(id)) };
    save('sessionStorage', ofMachine('layout'), layout);
    save('localStorage', ofMachine('layout'), layout);
  }

  /** Call at every change of the sessions. */
  follow(before: SessionInfo[]): void {
    const last = before.find(({ id }) => id === this.focusedId) ?? this.gone;
    const isGone = last && !link.find(last.id) && !this.#closing.includes(last.id);
    this.gone = isGone
      ? { ...last, state: 'exited', holder: null, displaced: [], attention: null }
      : undefined;
    this.#closing = this.#closing.filter((id) => link.find(id));
    this.#kept = this.#kept.filter((id) => link.find(id) ?? id === this.gone?.id);
    this.focusedId = this.focused?.id;
  }

  /** The person has turned to this terminal. */
  focus(id: string | undefined): void {
    if (this.gone?.id !== id) this.gone = undefined;
    this.focusedId = id;
    const session = link.find(id);
    if (session && hasNews(session) && link.mayControl)
      link.client?.markSeen(session.id).catch(() => undefined);
  }

  show(id: string): void {
    this.hidden = this.hidden.filter((other) => other !== id);
    this.focus(id);
    this.focusRequests++;
  }

  hide(id: string): void {
    this.#leave(id);
    this.hidden = [...this.hidden, id];
  }

  /** The person is closing this terminal. */
  close(id: string): void {
    if (link.find(id)) this.#closing.push(id);
    this.#leave(id);
    if (this.gone?.id === id) this.gone = undefined;
  }

  keep(id: string): void {
    this.#kept = [id, ...this.#kept.filter((other) => other !== id)].slice(0, MAX_KEPT);
  }

  /** If this terminal has the focus, gives that to the one after it, or else the one before. */
  #leave(id: string): void {
    const among = this.panes.length > 1 ? this.panes : this.ordered;
    const index = among.findIndex((session) => session.id === id);
    const neighbour = among[index + 1] ?? among[index - 1];
    if (id === this.focused?.id && neighbour) this.focus(neighbour.id);
    this.focusRequests++;
  }

  /** Shows the terminal after the focused one, or with -1 the one before. */
  step(by: 1 | -1, among = this.ordered): void {
    const next = among.at((among.findIndex(({ id }) => id === this.focused?.id) + by) % among.length);
    if (next) this.show(next.id);
  }
}

export const layout = new Layout();
