import type { SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { WindowLink } from '../window-link.js';
import { describeSession } from './describe.js';

const ICONS: Record<SessionInfo['state'], vscode.ThemeIcon> = {
  idle: new vscode.ThemeIcon('terminal'),
  running: new vscode.ThemeIcon('play-circle', new vscode.ThemeColor('charts.green')),
  'waiting-for-input': new vscode.ThemeIcon('bell-dot', new vscode.ThemeColor('charts.yellow')),
  exited: new vscode.ThemeIcon('circle-slash', new vscode.ThemeColor('disabledForeground')),
};

/** VS Code redraws a tree only after 200 ms without a change, which a busy agent would never give it. */
const REFRESH_MS = 400;

const byName = new Intl.Collator(undefined, { numeric: true });

/**
 * Every session of the daemon. A node is its session's id, so that is what the menus hand to commands.
 * There is no level for workspaces: VS Code can lose a group's children if a refresh comes as the view opens.
 */
export class SessionTree implements vscode.TreeDataProvider<string>, vscode.Disposable {
  readonly #changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly #link: WindowLink;
  readonly #owned: vscode.Disposable;
  #refresh: NodeJS.Timeout | undefined;

  constructor(link: WindowLink) {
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

  getChildren(): string[] {
    return [...this.#link.sessions.keys()].sort(byName.compare);
  }

  getTreeItem(id: string): vscode.TreeItem {
    const session = this.#link.sessions.get(id);
    const namesakes = this.#sessions().filter(({ terminalId }) => terminalId === session?.terminalId);
    const item = new vscode.TreeItem(
      session?.label ?? (session && namesakes.length === 1 ? session.terminalId : id),
    );
    item.id = id;
    if (!session) return item;
    const control = this.#link.controlOf(session);
    item.description = describeSession(session, control);
    item.tooltip = `${session.id}\n${item.description}\n${session.cwd}`;
    item.iconPath = ICONS[session.state];
    item.contextValue = `session.${control}`;
    item.command = { command: 'termyard.attach', title: 'Attach', arguments: [id] };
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
