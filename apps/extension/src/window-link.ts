import { checkTrust, editorVariablesRemoved } from '@termyard/adapter-vscode/internal';
import { daemonPaths } from '@termyard/config/paths';
import { listSaved } from '@termyard/daemon/internal/saved';
import {
  DaemonLink,
  type SavedSessionInfo,
  type SessiondClient,
  type SessionInfo,
} from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import * as vscode from 'vscode';

const CLIENT_ID_KEY = 'clientId';

/** Who may type in a session: anyone, this window, another client, or nobody any more. */
export type Control = 'free' | 'mine' | 'held' | 'exited';

/** This window's link to the daemon, in VS Code's terms: workspace trust, stored state and events. */
export class WindowLink implements vscode.Disposable {
  readonly #link: DaemonLink;
  readonly #changed = new vscode.EventEmitter<string>();
  /** Carries the id of a session that has appeared, changed or gone, or in which a command has ended. */
  readonly onDidChange = this.#changed.event;

  constructor(context: vscode.ExtensionContext, log: vscode.LogOutputChannel) {
    this.#link = new DaemonLink(
      async (dialled) => {
        const client = await connect({
          ...dialled,
          name: 'VS Code',
          kind: 'person',
          env: { ...process.env, ...editorVariablesRemoved() },
          daemonCommand: [process.execPath, context.asAbsolutePath('dist/daemon.mjs')],
        });
        void context.workspaceState.update(CLIENT_ID_KEY, client.id);
        client.on('warning', (message) => void vscode.window.showWarningMessage(message));
        client.on('commandEnded', ({ sessionId }) => this.#changed.fire(sessionId));
        void client.closed.then(({ message }) => log.info(message));
        return client;
      },
      // With the same id, a window that reloads keeps the sessions that it has taken.
      { id: context.workspaceState.get<string>(CLIENT_ID_KEY) },
    );
    this.#link.on('change', (id) => this.#changed.fire(id));
  }

  get sessions(): ReadonlyMap<string, SessionInfo> {
    return this.#link.sessions;
  }

  controlOf({ state, holder }: SessionInfo): Control {
    if (state === 'exited') return 'exited';
    if (!holder) return 'free';
    return holder.id === this.#link.id ? 'mine' : 'held';
  }

  /** Starts the daemon if none runs. */
  async client(): Promise<SessiondClient> {
    checkTrust();
    return this.#link.connect();
  }

  /** Undefined if no daemon can be reached without starting one. */
  async runningClient(): Promise<SessiondClient | undefined> {
    checkTrust();
    return this.#link.connect({ autoStart: false }).catch(() => undefined);
  }

  /** After a reboot no daemon runs, and looking must not start one. So without one, its folder is read here. */
  async saved(): Promise<SavedSessionInfo[]> {
    const client = await this.runningClient();
    if (!client) return listSaved(daemonPaths().stateDirectory);
    return client.supports('saved.list') ? client.listSaved() : [];
  }

  /** From now on, follows whichever daemon runs, such as one that the command line starts later. */
  watch(): void {
    checkTrust();
    this.#link.watch();
  }

  /** Leaves the link open: closing it would give up this window's leases before a reload could claim them. */
  dispose(): void {
    this.#changed.dispose();
  }
}
