import type { SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { DaemonLink } from '../daemon-link.js';
import { describeSession } from './describe.js';

/** A session's node is its id, which is therefore what the tree's menus hand to commands. */
type Node = string | { workspaceId: string };

const ICONS: Record<SessionInfo['state'], vscode.ThemeIcon> = {
  idle: new vscode.ThemeIcon('terminal'),
  running: new vscode.ThemeIcon('play-circle', new vscode.ThemeColor('charts.green')),
  'waiting-for-input': new vscode.ThemeIcon('bell-dot', new vscode.ThemeColor('charts.yellow')),
  exited: new vscode.ThemeIcon('circle-slash', new vscode.ThemeColor('disabledForeground')),
};

/** VS Code redraws a tree only after 200 ms without a change, which a busy agent would never give it. */
const REFRESH_MS = 400;

const byName = new Intl.Collator(undefined, { numeric: true });

/** Every session of the daemon, under its workspace. */
export class SessionTree implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  readonly #changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly #link: DaemonLink;
  readonly #owned: vscode.Disposable;
  #refresh: NodeJS.Timeout | undefined;

  constructor(link: DaemonLink) {
    this.#link = link;
    const view = vscode.window.createTreeView('termyard.sessions', { treeDataProvider: this });
    const subscription = link.onDidChange(() => {
      this.#refresh ??= setTimeout(() => {
        this.#refresh = undefined;
        const { length } = this.#sessions().filter(
          ({ state, holder }) => state === 'waiting-for-input' && holder?.kind === 'agent',
        );
        view.badge = { value: length, tooltip: 'Agents waiting for input' };
        this.#changed.fire(undefined);
      }, REFRESH_MS);
    });
    this.#owned = vscode.Disposable.from(subscription, view, this.#changed);
  }

  getChildren(node?: Node): Node[] {
    if (typeof node === 'string') return [];
    const sessions = this.#sessions().sort((a, b) => byName.compare(a.id, b.id));
    if (node) return sessions.filter((each) => each.workspaceId === node.workspaceId).map(({ id }) => id);
    return [...new Set(sessions.map((each) => each.workspaceId))].map((workspaceId) => ({ workspaceId }));
  }

  getTreeItem(node: Node): vscode.TreeItem {
    if (typeof node !== 'string') {
      const group = new vscode.TreeItem(node.workspaceId, vscode.TreeItemCollapsibleState.Expanded);
      group.id = node.workspaceId;
      return group;
    }
    const session = this.#link.sessions.get(node);
    const item = new vscode.TreeItem(session?.terminalId ?? node);
    item.id = node;
    if (!session) return item;
    const control = this.#link.controlOf(session);
    item.description = describeSession(session, control);
    item.tooltip = `${session.id}\n${item.description}\n${session.cwd}`;
    item.iconPath = ICONS[session.state];
    item.contextValue = `session.${control}`;
    item.command = { command: 'termyard.attach', title: 'Attach', arguments: [node] };
    return item;
  }

  dispose(): void {
    clearTimeout(this.#refresh);
    this.#owned.dispose();
  }

  #sessions(): SessionInfo[] {
    return [...this.#link.sessions.values()];
  }
}
