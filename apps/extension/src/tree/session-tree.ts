import { daemonPaths } from '@termyard/config/paths';
import { messageOf } from '@termyard/core/internal';
import type { HistoryEntry, SavedSessionInfo, SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { Services } from '../services.js';
import { nameOf } from './describe.js';
import { commandItem, savedItem, sessionItem, treeItem } from './items.js';
import { listedSessions } from './listed.js';

/** VS Code redraws a tree only after 200 ms without a change, which a busy agent would never give it. */
const REFRESH_MS = 400;
const RECENT_COMMANDS = 10;
const OUTDATED =
  'The daemon is older than this extension. Until it is started again, nothing here says who needs you.';

/** A session's node is its id, so that is what the menus hand to commands. A `note` stands in for its commands. */
type Node = string | HistoryEntry | { note: string };

/**
 * The daemon's sessions, then the saved ones, each with its recent commands.
 * There is no level for workspaces: VS Code can lose a group's children if a refresh comes as the view opens.
 */
export class SessionTree implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  readonly #changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly #services: Services;
  readonly #view: vscode.TreeView<Node>;
  readonly #owned: vscode.Disposable;
  /** Kept until the session changes, because VS Code asks again for every open row at each refresh. */
  readonly #commands = new Map<string, Promise<Node[]>>();
  #saved: Promise<SavedSessionInfo[]> | undefined;
  #rows = new Map<string, SessionInfo | SavedSessionInfo>();
  #refresh: NodeJS.Timeout | undefined;
  /** VS Code has been told of a change, and has yet to ask for the rows. It queues refreshes without bound. */
  #isReadDue = false;

  constructor(services: Services) {
    this.#services = services;
    const { link, tabs } = services;
    this.#view = vscode.window.createTreeView('termyard.sessions', { treeDataProvider: this });
    // The daemon has no event for a session that is saved or forgotten, and there may be no daemon.
    const stateFiles = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.file(`${daemonPaths().stateDirectory}/terminal_state`), '*.json'),
      false,
      true,
    );
    const readSavedAgain = (): void => {
      this.#saved = undefined;
      this.#refreshSoon();
    };
    this.#owned = vscode.Disposable.from(
      link.onDidChange((id) => {
        this.#commands.delete(id);
        if (link.sessions.has(id) && this.#rows.get(id)?.state !== 'saved') this.#refreshSoon();
        else readSavedAgain();
      }),
      tabs.onDidChange(() => this.#refreshSoon()),
      stateFiles.onDidCreate(readSavedAgain),
      stateFiles.onDidDelete(readSavedAgain),
      this.#view.onDidChangeVisibility(readSavedAgain),
      vscode.workspace.onDidGrantWorkspaceTrust(readSavedAgain),
      stateFiles,
      this.#view,
      this.#changed,
    );
  }

  async getChildren(parent?: Node): Promise<Node[]> {
    if (typeof parent === 'string') {
      const commands = this.#commands.get(parent) ?? this.#readCommands(parent);
      this.#commands.set(parent, commands);
      return commands;
    }
    if (parent) return [];
    this.#isReadDue = false;
    if (!vscode.workspace.isTrusted) return [];
    const { link } = this.#services;
    const saved = await (this.#saved ??= link.saved().catch(() => []));
    const all = [...listedSessions(this.#services), ...saved.filter(({ id }) => !link.sessions.has(id))];
    this.#rows = new Map(all.map((session) => [session.id, session]));
    return [...this.#rows.keys()];
  }

  getTreeItem(node: Node): vscode.TreeItem {
    if (typeof node !== 'string')
      return 'note' in node ? treeItem('', { description: node.note }) : commandItem(node);
    const session = this.#rows.get(node);
    if (!session) return treeItem(node, { id: node });
    const name = nameOf(session, this.#rows.values());
    if (session.state === 'saved') return savedItem(session, name);
    return sessionItem(session, name, this.#services.link.controlOf(session));
  }

  dispose(): void {
    clearTimeout(this.#refresh);
    this.#owned.dispose();
  }

  #refreshSoon(): void {
    this.#refresh ??= setTimeout(() => {
      this.#refresh = undefined;
      const sessions = [...this.#services.link.sessions.values()];
      const { length } = sessions.filter(({ attention }) => attention && !attention.quiet);
      const message = sessions.some(({ attention }) => attention === undefined) ? OUTDATED : '';
      this.#view.badge = { value: length, tooltip: 'Sessions that need you' };
      if (message !== (this.#view.message ?? '')) this.#view.message = message;
      if (!this.#isReadDue) this.#changed.fire(undefined);
      this.#isReadDue = true;
    }, REFRESH_MS);
  }

  async #readCommands(sessionId: string): Promise<Node[]> {
    try {
      const client = await this.#services.link.client();
      const { entries } = await client.history({ sessionId, limit: RECENT_COMMANDS });
      return entries.length > 0 ? entries.reverse() : [{ note: 'No commands in the history' }];
    } catch (error) {
      return [{ note: messageOf(error) }];
    }
  }
}
