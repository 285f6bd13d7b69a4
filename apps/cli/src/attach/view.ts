import { setTimeout as sleep } from 'node:timers/promises';
import type { Attachment, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { keyName, type Keyboard, type Keys } from './keyboard.js';
import { Lender } from './lender.js';
import { Painter } from './painter.js';
import { terminalSize } from './terminal.js';

export interface Role {
  watch?: boolean | undefined;
  take?: boolean | undefined;
}

export interface ViewSettings {
  watch: boolean | undefined;
  keys: Keys;
  keyboard: Keyboard;
  mayLend: boolean;
  /** Keys that the daemon read while it had the terminal, and did not type. */
  onInput: (bytes: Buffer) => void;
  onDrawn: (bytes: Uint8Array) => void;
  onExit: (exit: Pick<SessionInfo, 'exitCode' | 'signal'>) => void;
  onLost: (error: unknown) => void;
}

const ESC = 0x1b;
/** How long a daemon that may have the terminal is given to let go of it. One that is frozen does so when it wakes. */
const LET_GO_MS = 500;

/** One session, shown on the user's terminal. */
export class View {
  readonly id: string;
  readonly painter = new Painter(() => void this.update({ repaint: true }));
  /** Why typing goes nowhere, if it does. */
  restriction: string | undefined;
  readonly #client: SessiondClient;
  readonly #settings: ViewSettings;
  #attachment: Attachment | undefined;
  #lender: Lender | undefined;
  #isClosed = false;

  constructor(client: SessiondClient, session: SessionInfo, settings: ViewSettings) {
    this.id = session.id;
    this.#client = client;
    this.#settings = settings;
    this.noteHolder(session);
  }

  async open(): Promise<void> {
    const { painter } = this;
    const { watch, keys, keyboard, mayLend, onInput, onDrawn, onExit, onLost } = this.#settings;
    const attachment = await this.#client.attach(this.id, {
      watch,
      size: terminalSize(),
      crop: true,
      ...(!watch && keyboard.answers.profile),
      onReady: (ready) => {
        painter.resized(ready);
        this.noteHolder(ready);
      },
      onSnapshot: ({ bytes }) => {
        onDrawn(bytes);
        painter.picture(bytes);
        this.#lender?.passed(0);
      },
      // Writing to a terminal blocks, so the bytes are drawn when this returns.
      flowControl: 'automatic',
      onData: (bytes) => {
        onDrawn(bytes);
        painter.data(bytes);
        this.#lender?.passed(bytes.length);
      },
      onAlternateScreen: (active) => painter.changeScreen(active),
      onResize: (size) => painter.resized(size),
      onRefused: (error) => painter.notify(error.message),
      onLost,
      onExit,
    });
    if (this.#isClosed) return attachment.detach();
    this.#attachment = attachment;
    if (!mayLend) return;
    this.#lender = new Lender(attachment, {
      reserved: keys.detachKey + keys.switchKey,
      isPlain: () => this.restriction === undefined && painter.passesThrough && keyboard.isAtRest,
      onInput,
    });
  }

  noteHolder({ holder }: SessionInfo): void {
    const { watch, keys } = this.#settings;
    const other = holder && holder.id !== this.#client.id ? holder.name : undefined;
    const before = this.restriction;
    const how = watch ? '' : ' attach --take takes over;';
    this.restriction =
      watch || other
        ? `Watching${other ? `: held by ${other}` : ''}.${how} ${keyName(keys.detachKey)} detaches.`
        : undefined;
    if (this.restriction !== before) this.painter.notify(this.restriction ?? 'You can type now.');
  }

  type(bytes: Buffer): void {
    this.#lender?.passed(bytes.length);
    if (bytes.length === 0) return;
    if (this.restriction === undefined) this.#attachment?.write(bytes);
    // Mouse and focus reports are not attempts to type.
    else if (bytes[0] !== ESC) this.painter.notify(this.restriction);
  }

  /** A failure here means that the session or the connection has ended, which is reported by itself. */
  update(options: Parameters<Attachment['update']>[0]): Promise<void> | undefined {
    return this.#attachment?.update(options).catch(() => undefined);
  }

  resized(): void {
    void this.update({ size: terminalSize() })?.then(() => {
      if (!this.#isClosed) this.painter.resized();
      this.#lender?.passed(0);
    });
  }

  /** Resolves once nothing more of this session will be drawn. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#lender?.dispose();
    this.painter.cover();
    this.painter.dispose();
    const detached = this.#attachment?.detach();
    this.#attachment = undefined;
    if (this.#lender) await Promise.race([detached, sleep(LET_GO_MS, undefined, { ref: false })]);
  }
}
