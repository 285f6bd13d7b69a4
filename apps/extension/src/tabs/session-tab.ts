import { TabView } from '@termyard/adapter-vscode/internal';
import { DEFAULT_COLS, DEFAULT_ROWS } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { MODES_OFF } from '@termyard/screen/internal';
import { parseSessionId, type Attachment, type Size } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { WindowLink } from '../window-link.js';
import { showFailure } from '../failure.js';
import { restoreSession } from '../start/new-session.js';
import { themeColors } from '../start/settings.js';
import { claimWindowSocket } from '../start/window-socket.js';
import { describeExit } from '../tree/describe.js';
import { fitSnapshot } from './fit.js';
import { TabTitle } from './title.js';

/** A `shell` is a person's, and can be started again. An `agent` was launched from here. A `guest` is an agent's terminal. */
export type TabKind = 'shell' | 'agent' | 'guest';

/** Focus and mouse reports, which a tab sends without anyone typing. */
const REPORT = /^\x1b\[[IO<M]/;

/** A daemon's session in a terminal tab. */
export class SessionTab {
  readonly sessionId: string;
  readonly kind: TabKind;
  readonly view: TabView;
  readonly #link: WindowLink;
  readonly #onEnded: () => void;
  #state: 'new' | 'attached' | 'lost' | 'ended' | 'closed' = 'new';
  /** A promise, so that what is typed while attaching is kept. Undefined if attaching failed. */
  #attachment: Promise<Attachment | undefined> | undefined;
  readonly #title: TabTitle;
  readonly #opened = deferred();
  #isInFront = false;

  constructor(link: WindowLink, sessionId: string, kind: TabKind, onEnded: () => void) {
    this.sessionId = sessionId;
    this.kind = kind;
    this.#link = link;
    this.#onEnded = onEnded;
    this.#title = new TabTitle(link, sessionId);
    this.view = new TabView({
      opened: () => {
        this.#attach();
        void this.#attachment?.then(() => this.#opened.resolve());
      },
      input: (data) => this.#type(data),
      resized: (size) => this.#use((attachment) => attachment.update({ size })),
      closed: () => {
        this.#use((attachment) => attachment.detach());
        this.#state = 'closed';
        this.#opened.resolve();
      },
    });
  }

  /** The session has exited, so the tab only shows how it ended. */
  get ended(): boolean {
    return this.#state === 'ended';
  }

  /** Resolves once VS Code has opened the tab and it has tried to attach, or it has closed. */
  get opened(): Promise<void> {
    return this.#opened.promise;
  }

  get options(): vscode.ExtensionTerminalOptions {
    const iconPath = new vscode.ThemeIcon(this.kind === 'agent' ? 'hubot' : 'terminal-tmux');
    return { name: this.#title.text, pty: this.view, iconPath, isTransient: true };
  }

  get terminal(): vscode.Terminal | undefined {
    return vscode.window.terminals.find((terminal) => this.isIn(terminal));
  }

  isIn({ creationOptions }: vscode.Terminal): boolean {
    return 'pty' in creationOptions && creationOptions.pty === this.view;
  }

  /** Follows a change in the daemon's list. */
  refresh(): void {
    if (this.#state === 'new' || this.#state === 'closed') return;
    const session = this.#link.sessions.get(this.sessionId);
    if (this.#state !== 'attached' && session && session.state !== 'exited') this.#attach();
    if (this.#title.update()) this.view.rename(this.#title.text);
  }

  /** If the person has renamed the tab, makes that the session's label. */
  noticeRenaming(): void {
    const label = this.#title.renamedTo(this.terminal?.name ?? '');
    if (label === undefined || this.#state !== 'attached') return;
    this.#link
      .client()
      .then((client) => client.setLabel(this.sessionId, label))
      .then(() => this.refresh(), showFailure);
  }

  /** Says whether the person is looking at this tab: it is the active one, in a window that has the focus. */
  setInFront(isInFront: boolean): void {
    if (isInFront === this.#isInFront) return;
    this.#isInFront = isInFront;
    if (isInFront) claimWindowSocket(parseSessionId(this.sessionId).workspaceId);
    this.#use((attachment) => attachment.update({ away: !isInFront }));
  }

  #attach(create = false): void {
    this.#state = 'attached';
    this.#attachment = this.#open(create).catch((error: unknown) => {
      this.#stop('lost', messageOf(error));
      return undefined;
    });
  }

  async #open(create: boolean): Promise<Attachment> {
    const client = await this.#link.client();
    if (create) {
      const saved = (await this.#link.saved()).find(({ id }) => id === this.sessionId);
      await restoreSession(this.#link, this.sessionId, { ...saved, size: this.#size });
    }
    claimWindowSocket(parseSessionId(this.sessionId).workspaceId);
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    let wasLive = true;
    const attachment = await client.attach(this.sessionId, {
      size: this.#size,
      colors: themeColors(),
      features: {},
      away: !this.#isInFront,
      onReady: ({ state }) => (wasLive = state !== 'exited'),
      onSnapshot: (snapshot) => this.view.writeAll(fitSnapshot(snapshot, this.#size), () => undefined),
      flowControl: 'manual',
      onData: (bytes, drawn) => this.view.writeAll(decoder.decode(bytes, { stream: true }), drawn),
      // Lines can wrap and scroll in a tab that is smaller than the session. A full-screen program must be cropped.
      onAlternateScreen: (crop) => this.#use((attachment) => attachment.update({ crop })),
      onLost: () => this.#stop('lost', 'The daemon has stopped.'),
      onRefused: (error) => void showFailure(error, this.sessionId),
      onExit: (exit) => {
        this.#stop('ended', `The session ${describeExit(exit)}.`);
        this.#onEnded();
        if (wasLive && exit.exitCode === 0) this.view.end();
      },
    });
    // The title is set only now, because VS Code ignores a new name while the tab is opening.
    this.refresh();
    return attachment;
  }

  #type(data: string): void {
    if (this.#state === 'attached') {
      const session = this.#link.sessions.get(this.sessionId);
      if (session && this.#link.controlOf(session) === 'held' && REPORT.test(data)) return;
      this.#use((attachment) => attachment.write(data));
    } else if (data === '\r') {
      if (this.#canRestart) this.#attach(true);
      else this.view.end();
    }
  }

  #stop(state: 'lost' | 'ended', reason: string): void {
    if (this.#state !== 'attached') return;
    this.#state = state;
    this.view.writeAll(`${MODES_OFF}\r\n`, () => undefined);
    this.view.note(
      `${reason} Press Enter to ${this.#canRestart ? 'start the shell again' : 'close this tab'}.`,
    );
  }

  /** A call fails only when the stream has ended, and that is reported on its own. */
  #use(action: (attachment: Attachment) => unknown): void {
    if (this.#state !== 'attached') return;
    this.#attachment?.then((attachment) => attachment && action(attachment)).catch(() => undefined);
  }

  get #canRestart(): boolean {
    return this.#state === 'lost' && this.kind === 'shell';
  }

  get #size(): Size {
    return this.view.size ?? { cols: DEFAULT_COLS, rows: DEFAULT_ROWS };
  }
}
