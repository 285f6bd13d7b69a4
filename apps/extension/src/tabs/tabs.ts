import * as vscode from 'vscode';
import type { WindowLink } from '../window-link.js';
import { showFailure } from '../failure.js';
import { restoreSession } from '../start/new-session.js';
import { SessionTab, type TabKind } from './session-tab.js';

const SAVED_TABS_KEY = 'tabs';
/** No event tells that the person has renamed a tab. */
const RENAME_CHECK_MS = 500;

interface SavedTab {
  sessionId: string;
  kind: TabKind;
  active: boolean;
}

/** This window's session tabs. A reload ends every `Pseudoterminal`, so they are noted and opened again. */
export class Tabs implements vscode.Disposable {
  readonly #tabs = new Map<string, SessionTab>();
  readonly #changed = new vscode.EventEmitter<undefined>();
  /** A tab has opened, ended or closed, or another has become the active one. */
  readonly onDidChange = this.#changed.event;
  readonly #link: WindowLink;
  readonly #state: vscode.Memento;
  readonly #subscriptions: vscode.Disposable;
  /** Saved tabs that are not open yet. */
  readonly #toRestore: SavedTab[];
  /** The tab that was active, until it is again. Each tab that opens before then is active for a moment. */
  #toReveal: string | undefined;

  constructor(link: WindowLink, state: vscode.Memento) {
    this.#link = link;
    this.#state = state;
    this.#toRestore = [...state.get<SavedTab[]>(SAVED_TABS_KEY, [])];
    this.#toReveal = this.#toRestore.find(({ active }) => active)?.sessionId;
    const renameCheck = setInterval(() => {
      for (const tab of this.#tabs.values()) tab.noticeRenaming();
    }, RENAME_CHECK_MS);
    this.#subscriptions = vscode.Disposable.from(
      link.onDidChange((id) => this.#tabs.get(id)?.refresh()),
      vscode.window.onDidCloseTerminal((terminal) => this.#closed(terminal)),
      vscode.window.onDidChangeActiveTerminal((terminal) => terminal && this.#record()),
      vscode.window.onDidChangeWindowState(() => this.#markFront()),
      { dispose: () => clearInterval(renameCheck) },
    );
  }

  get(sessionId: string): SessionTab | undefined {
    return this.#tabs.get(sessionId);
  }

  /** Whether the session has a tab, or is about to get one back. */
  claims(sessionId: string): boolean {
    return this.#tabs.has(sessionId) || this.#toRestore.some((saved) => saved.sessionId === sessionId);
  }

  get activeId(): string | undefined {
    if (this.#toReveal !== undefined) return this.#toReveal;
    const terminal = vscode.window.activeTerminal;
    return terminal && this.#tabIn(terminal)?.sessionId;
  }

  /** Registers a tab, for the caller to hand to VS Code. */
  add(sessionId: string, kind: TabKind): SessionTab {
    const tab = new SessionTab(this.#link, sessionId, kind, () => this.#record());
    this.#tabs.get(sessionId)?.terminal?.dispose();
    this.#tabs.set(sessionId, tab);
    this.#record();
    return tab;
  }

  /** Opens a new tab and reveals it. */
  open(sessionId: string, kind: TabKind): void {
    vscode.window.createTerminal(this.add(sessionId, kind).options).show();
  }

  /** Reveals the session's tab, and opens one if it has none. */
  show(sessionId: string): void {
    const terminal = this.#tabs.get(sessionId)?.terminal;
    if (terminal) terminal.show();
    else this.open(sessionId, this.#link.sessions.get(sessionId)?.mode === 'person' ? 'shell' : 'guest');
  }

  /** Opens the saved tabs, and reveals the one that was active. */
  async restore(): Promise<void> {
    try {
      for (let tab; (tab = await this.restoreNext());) vscode.window.createTerminal(tab.options);
      if (this.#toReveal === undefined) return;
      await Promise.all([...this.#tabs.values()].map((tab) => tab.opened));
      this.#tabs.get(this.#toReveal)?.terminal?.show(true);
      // Calls reach the window in order, so when this is answered the tab is active.
      await vscode.commands.executeCommand('noop');
    } finally {
      this.#toReveal = undefined;
      this.#record();
    }
  }

  /** Registers the next saved tab whose session can be had, for the caller to hand to VS Code. */
  async restoreNext(): Promise<SessionTab | undefined> {
    for (let saved; (saved = this.#toRestore[0]);) {
      const isLive = await this.#revive(saved);
      // `restore` and the terminal profile both call this, and the other may have taken this tab during the wait.
      if (this.#toRestore[0] !== saved) continue;
      this.#toRestore.shift();
      if (isLive && !this.#tabs.has(saved.sessionId)) return this.add(saved.sessionId, saved.kind);
    }
    return undefined;
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  /** A shell that was saved comes back, as after a reboot. One that was stopped is not saved, and stays away. */
  async #revive({ sessionId, kind }: SavedTab): Promise<boolean> {
    await this.#link.runningClient();
    if (this.#link.sessions.has(sessionId)) return true;
    if (kind !== 'shell') return false;
    try {
      const saved = (await this.#link.saved()).find(({ id }) => id === sessionId);
      if (!saved) return false;
      await restoreSession(this.#link, sessionId, saved);
      return true;
    } catch (error) {
      void showFailure(error);
      return false;
    }
  }

  #closed(terminal: vscode.Terminal): void {
    const tab = this.#tabIn(terminal);
    tab?.view.close();
    // The window is going, and what is saved must stay as it is.
    if (terminal.exitStatus?.reason === vscode.TerminalExitReason.Shutdown) return this.dispose();
    if (!tab) return;
    this.#tabs.delete(tab.sessionId);
    this.#record();
    // An agent must not be left waiting for a person who can no longer see its session.
    const session = this.#link.sessions.get(tab.sessionId);
    if (session && this.#link.controlOf(session) === 'mine') {
      void vscode.commands.executeCommand('termyard.handBack', session.id);
    }
  }

  #tabIn(terminal: vscode.Terminal): SessionTab | undefined {
    return [...this.#tabs.values()].find((tab) => tab.isIn(terminal));
  }

  #markFront(): void {
    const frontId = vscode.window.state.focused ? this.activeId : undefined;
    for (const [id, tab] of this.#tabs) tab.setInFront(id === frontId);
  }

  /** Tells all that depends on which tabs there are: the daemon, our listeners and the next window. */
  #record(): void {
    this.#markFront();
    this.#changed.fire(undefined);
    const { activeId } = this;
    void vscode.commands.executeCommand('setContext', 'termyard.tabIsActive', activeId !== undefined);
    const open = [...this.#tabs.values()]
      .filter((tab) => !tab.ended)
      .map(({ sessionId, kind }) => ({ sessionId, kind, active: sessionId === activeId }));
    void this.#state.update(SAVED_TABS_KEY, [...open, ...this.#toRestore] satisfies SavedTab[]);
  }
}
