import { checkTrust, editorVariablesRemoved } from '@termyard/adapter-vscode/internal';
import type { SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import * as vscode from 'vscode';

/** How often to look for a daemon that the command line or an agent has started. */
const LOOK_INTERVAL_MS = 2000;
const CLIENT_ID_KEY = 'clientId';

/** Who may type in a session: anyone, this window, another client, or nobody any more. */
export type Control = 'free' | 'mine' | 'held' | 'exited';

/** This window's connection to the daemon, and its live copy of the daemon's sessions. */
export class DaemonLink implements vscode.Disposable {
  readonly #sessions = new Map<string, SessionInfo>();
  readonly #changed = new vscode.EventEmitter<string>();
  /** Carries the id of a session that has appeared, changed or gone. */
  readonly onDidChange = this.#changed.event;
  readonly #context: vscode.ExtensionContext;
  readonly #log: vscode.LogOutputChannel;
  #connection: Promise<SessiondClient> | undefined;
  #clientId: string | undefined;
  #looking: NodeJS.Timeout | undefined;

  constructor(context: vscode.ExtensionContext, log: vscode.LogOutputChannel) {
    this.#context = context;
    this.#log = log;
    // With the same id, a window that reloads keeps the sessions that it has taken.
    this.#clientId = context.workspaceState.get(CLIENT_ID_KEY);
  }

  get sessions(): ReadonlyMap<string, SessionInfo> {
    return this.#sessions;
  }

  controlOf({ state, holder }: SessionInfo): Control {
    if (state === 'exited') return 'exited';
    if (!holder) return 'free';
    return holder.id === this.#clientId ? 'mine' : 'held';
  }

  /** The connection, starting the daemon if none runs. */
  async client(): Promise<SessiondClient> {
    return (await this.runningClient()) ?? this.#connect(true);
  }

  /** The connection, if a daemon can be reached without starting one. */
  async runningClient(): Promise<SessiondClient | undefined> {
    checkTrust();
    return this.#connect(false).catch(() => undefined);
  }

  /** From now on, follows whichever daemon runs. */
  watch(): void {
    this.#looking ??= setInterval(() => void this.runningClient(), LOOK_INTERVAL_MS);
    void this.runningClient();
  }

  /** Says no goodbye, which would give up this window's leases before a reload could claim them. */
  dispose(): void {
    clearInterval(this.#looking);
    this.#changed.dispose();
  }

  #connect(autoStart: boolean): Promise<SessiondClient> {
    return (this.#connection ??= this.#open(autoStart).catch((error: unknown) => {
      this.#connection = undefined;
      throw error;
    }));
  }

  async #open(autoStart: boolean): Promise<SessiondClient> {
    const client = await connect({
      id: this.#clientId,
      name: 'VS Code',
      kind: 'person',
      autoStart,
      env: { ...process.env, ...editorVariablesRemoved() },
      daemonCommand: [process.execPath, this.#context.asAbsolutePath('dist/daemon.mjs')],
    });
    this.#clientId = client.id;
    void this.#context.workspaceState.update(CLIENT_ID_KEY, client.id);
    client.on('session', (session) => {
      this.#sessions.set(session.id, session);
      this.#changed.fire(session.id);
    });
    client.on('removed', (id) => this.#remove(id));
    client.on('warning', (message) => void vscode.window.showWarningMessage(message));
    await client.subscribe();
    void client.closed.then(({ message }) => {
      this.#log.info(message);
      this.#connection = undefined;
      // A second window on this workspace may have claimed the id.
      this.#clientId = undefined;
      for (const id of [...this.#sessions.keys()]) this.#remove(id);
    });
    return client;
  }

  #remove(id: string): void {
    this.#sessions.delete(id);
    this.#changed.fire(id);
  }
}
