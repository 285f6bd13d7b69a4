import { workspaceDirectory } from '@termyard/adapter-vscode/internal';
import * as vscode from 'vscode';
import type { WindowLink } from '../window-link.js';
import { showFailure } from '../notices.js';
import { SessionTab, type TabKind } from './session-tab.js';

const SAVED_TABS_KEY = 'tabs';

interface SavedTab {
  sessionId: string;
  kind: TabKind;
  active: boolean;
}

/** This window's session tabs. A reload ends every `Pseudoterminal`, so they are noted and opened again. */
export class Tabs implements vscode.Disposable {
  readonly #tabs = new Map<string, SessionTab>();
  readonly #link: WindowLink;
  readonly #state: vscode.Memento;
  readonly #subscriptions: vscode.Disposable;
  /** Saved tabs that are not open yet. */
  readonly #toRestore: SavedTab[];

  constructor(link: WindowLink, state: vscode.Memento) {
    this.#link = link;
    this.#state = state;
    this.#toRestore = [...state.get<SavedTab[]>(SAVED_TABS_KEY, [])];
    this.#subscriptions = vscode.Disposable.from(
      link.onDidChange((id) => this.#tabs.get(id)?.refresh()),
      vscode.window.onDidCloseTerminal((terminal) => this.#closed(terminal)),
      vscode.window.onDidChangeActiveTerminal((terminal) => terminal && this.#save()),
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
    const terminal = vscode.window.activeTerminal;
    return terminal && this.#tabIn(terminal)?.sessionId;
  }

  /** Registers a tab, for the caller to hand to VS Code. */
  add(sessionId: string, kind: TabKind): SessionTab {
    const tab = new SessionTab(this.#link, sessionId, kind, () => this.#save());
    this.#tabs.get(sessionId)?.terminal?.dispose();
    this.#tabs.set(sessionId, tab);
    this.#save();
    return tab;
  }

  /** Reveals the session's tab, and opens one if it has none. */
  show(sessionId: string, kind?: TabKind): void {
    const terminal = kind ? undefined : this.#tabs.get(sessionId)?.terminal;
    (terminal ?? vscode.window.createTerminal(this.add(sessionId, kind ?? 'guest').options)).show();
  }

  /** Opens the saved tabs, and reveals the one that was active. */
  async restore(): Promise<void> {
    const activeId = this.#toRestore.find(({ active }) => active)?.sessionId;
    for (let tab; (tab = await this.restoreNext());) vscode.window.createTerminal(tab.options);
    if (activeId !== undefined) this.#tabs.get(activeId)?.terminal?.show(true);
    this.#save();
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

  /** A shell that was started here comes back even after the daemon has stopped, as after a reboot. */
  async #revive({ sessionId, kind }: SavedTab): Promise<boolean> {
    await this.#link.runningClient();
    if (this.#link.sessions.has(sessionId)) return true;
    if (kind !== 'shell') return false;
    try {
      await (await this.#link.client()).create(sessionId, { cwd: workspaceDirectory() });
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
    this.#save();
    // An agent must not be left waiting for a person who can no longer see its session.
    const session = this.#link.sessions.get(tab.sessionId);
    if (session && this.#link.controlOf(session) === 'mine') {
      void vscode.commands.executeCommand('termyard.handBack', session.id);
    }
  }

  #tabIn(terminal: vscode.Terminal): SessionTab | undefined {
    return [...this.#tabs.values()].find((tab) => tab.isIn(terminal));
  }

  #save(): void {
    const { activeId } = this;
    const open = [...this.#tabs.values()]
      .filter((tab) => !tab.ended)
      .map(({ sessionId, kind }) => ({ sessionId, kind, active: sessionId === activeId }));
    void this.#state.update(SAVED_TABS_KEY, [...open, ...this.#toRestore] satisfies SavedTab[]);
  }
}
