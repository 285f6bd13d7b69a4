import { Shell } from '@termyard/adapter-native/internal';
import { TerminalError } from '@termyard/core';
import type { ProcessExit } from '@termyard/adapter-native/internal';
import type { ClientKind, SessionId, Size } from '@termyard/sessiond-protocol';
import { Batcher } from '../batcher.js';
import { SessionCommands } from '../commands/session-commands.js';
import type { Daemon } from '../daemon.js';
import type { Client } from '../server/clients.js';
import type { Peer } from '../server/peer.js';
import type { SessionFiles } from '../storage/storage.js';
import { Audience } from '../viewers/audience.js';
import { Display } from './display.js';
import type { Launch } from './launch.js';
import { Lease } from './lease.js';
import { Status } from './status.js';

/** A shell, its screen, and those who use them. */
export class Session {
  name: SessionId;
  readonly root: string;
  readonly mode: ClientKind;
  readonly createdAt = Date.now();
  readonly shell: Shell;
  readonly display: Display;
  readonly status: Status;
  readonly commands: SessionCommands;
  readonly audience: Audience = new Audience(this);
  readonly lease: Lease = new Lease(this, (previous) => {
    this.commands.holderChanged();
    this.audience.holderChanged(previous);
  });
  /** The clients that made or leased it. They get its events, and a temporary session lasts while one remains. */
  readonly users = new Set<Client>();
  temporary = false;
  /** Spare and stopped sessions are not listed, and cause no events. */
  listed = false;
  exit: ProcessExit | undefined;
  readonly ended: Promise<void>;
  readonly #daemon: Daemon;
  readonly #output = new Batcher<Uint8Array>((pieces) => {
    const bytes = pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
    this.#show(this.display.write(bytes));
  });
  /** The readers that the PTY is paused for. */
  readonly #slowReaders = new Set<object>();
  #files: SessionFiles | undefined;

  /** Throws `TerminalSpawnError`. */
  constructor(daemon: Daemon, name: SessionId, launch: Launch) {
    this.#daemon = daemon;
    this.name = name;
    this.root = launch.root;
    this.mode = launch.shell.mode;
    this.shell = new Shell(launch.shell);
    this.status = new Status(this, launch);
    this.commands = new SessionCommands(this, daemon.commands);
    this.display = new Display({
      cols: launch.shell.cols,
      rows: launch.shell.rows,
      reply: (bytes) => this.shell.answer(bytes),
      onSequence: daemon.config.protocolLog ? (sequence) => this.#files?.logSequence?.(sequence) : undefined,
    });
    this.shell.output.add((bytes) => {
      this.#output.add(bytes);
      daemon.rightOfWay.read(this, bytes.length);
    });
    this.shell.prompts.add((prompt) => this.status.prompted(prompt));
    this.ended = this.shell.exited.then((exit) => this.#end(exit));
  }

  get id(): string {
    return this.name.id;
  }

  /** Lists the session under its name, and begins its files. */
  publish(): void {
    this.listed = true;
    this.#files = this.#daemon.storage.openSession({
      sessionId: this.id,
      ...this.display.size,
      capture: () => ({ ...this.display.capture(), cwd: this.status.inspect().cwd }),
    });
  }

  observers(): Set<Peer> {
    const peers = new Set<Peer>();
    if (!this.listed) return peers;
    for (const peer of this.#daemon.sessions.subscribers) peers.add(peer);
    for (const client of this.users) for (const peer of client.peers) peers.add(peer);
    for (const viewer of this.audience.viewers) peers.add(viewer.peer);
    return peers;
  }

  checkLive(): void {
    if (!this.exit) return;
    const how = this.exit.signal ?? `exit code ${String(this.exit.exitCode)}`;
    throw new TerminalError(`Session ${this.id} has ended, with ${how}.`, { code: 'TERMINAL_CLOSED' });
  }

  /** Brings the screen and the viewers up to date with all output so far. */
  flush(): void {
    this.#output.flush();
  }

  /** Typing. The caller has checked the lease. */
  write(bytes: Uint8Array): void {
    this.checkLive();
    this.shell.write(bytes);
    this.#daemon.rightOfWay.typed(this);
    this.flush();
    this.status.touch();
  }

  resize(size: Size): void {
    const { cols, rows } = this.display.size;
    if (this.exit || (size.cols === cols && size.rows === rows)) return;
    this.flush();
    this.shell.resize(size.cols, size.rows);
    this.display.resize(size);
    this.#files?.resize(size.cols, size.rows);
    this.audience.resized();
    this.status.lookSoon();
  }

  /** The PTY is paused while any reader is slow. */
  setSlow(reader: object, isSlow: boolean): void {
    if (isSlow === this.#slowReaders.has(reader)) return;
    if (isSlow) this.#slowReaders.add(reader);
    else this.#slowReaders.delete(reader);
    if (this.#slowReaders.size > 0) this.shell.pause();
    else this.shell.resume();
  }

  /** With `keepState`, the same id comes back with this screen and directory. Never rejects. */
  async closeFiles(keepState: boolean): Promise<void> {
    this.flush();
    await this.#files?.close({ keepState: keepState && !this.temporary });
  }

  /** Ends every process, and frees the rest. */
  async dispose(): Promise<void> {
    try {
      await Promise.all([this.shell.dispose(), this.ended]);
    } finally {
      this.commands.forget();
      this.display.dispose();
    }
  }

  #show(bytes: Uint8Array): void {
    if (bytes.length > 0) {
      this.audience.show(bytes);
      this.#files?.output(bytes);
    }
    this.status.touch();
  }

  #end(exit: ProcessExit): void {
    this.flush();
    this.exit = exit;
    this.#show(this.display.end());
    this.lease.clear();
    this.status.announce();
    this.audience.end(exit);
    void this.#files?.close({ keepState: false });
    // As in any terminal, what a person started with nohup outlives their exit.
    void this.shell.dispose({ keepJobs: this.mode === 'person' });
  }
}
