import { closeSync, constants, openSync } from 'node:fs';
import { constants as system } from 'node:os';
import { FdReader, FdWriter } from '@termyard/adapter-native/internal';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import type { Size } from '@termyard/sessiond-client';
import { attempt } from './inheritance.js';
import { call, control, readModes, setModes, setSignal } from './system.js';

/** Where the key that suspends is in a `termios`. */
const SUSPEND_KEY_AT = 17 + 10;
const [LOCAL_FLAGS_AT, ISIG] = [12, 0x1];

/**
 * The `/dev/tty` of a program whose caller has none. It belongs to this process and not to the daemon, so nothing that
 * happens to the daemon can block the program or hang it up.
 */
export class OwnTerminal {
  readonly path: string;
  /** Whether this process has to leave the caller's session, since only a session's leader can take a terminal. */
  readonly needsSession = call('getsid', 0) !== process.pid;
  readonly #master: number;
  /** While this is open, the master does not report a hang-up between one use of `/dev/tty` and the next. */
  readonly slave: number;
  readonly #writer: FdWriter;
  #reader: FdReader | undefined;
  #isOpen = true;

  /** Undefined if the caller has a terminal, or this process cannot take one. */
  static open(): OwnTerminal | undefined {
    const callers = attempt(() => openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK));
    if (callers !== undefined) {
      closeSync(callers);
      return undefined;
    }
    // The leader of a process group cannot start a session.
    if (call('getpgid', 0) === process.pid && call('getsid', 0) !== process.pid) return undefined;
    return attempt(() => new OwnTerminal());
  }

  private constructor() {
    ({ master: this.#master, path: this.path } = requireLibc().openTerminal());
    this.slave = openSync(this.path, constants.O_RDWR | constants.O_NOCTTY);
    this.#writer = new FdWriter(this.#master);
    // No shell is here to resume a job.
    setModes(this.slave, readModes(this.slave).fill(0, SUSPEND_KEY_AT, SUSPEND_KEY_AT + 1));
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Whether Ctrl-C is a signal just now, and not a key. */
  get sendsSignals(): boolean {
    return this.#isOpen && (readModes(this.slave).readUInt32LE(LOCAL_FLAGS_AT) & ISIG) !== 0;
  }

  /** Makes it the terminal of this process, and of what it starts from now on. */
  take(show: (bytes: Buffer) => void): void {
    if (this.needsSession) call('setsid');
    control(this.slave);
    // This process gives the terminal away while it is in the background.
    setSignal(system.signals.SIGTTOU, 'ignore');
    this.#reader = new FdReader(this.#master, show);
  }

  /** That group gets the keys, and the hang-up when this process ends. */
  giveTo(group: number): void {
    if (this.#isOpen) attempt(() => call('tcsetpgrp', this.slave, group));
  }

  /** A signal that the keys stand for has been sent when this returns. */
  type(bytes: Uint8Array): void {
    if (!this.#isOpen) return;
    attempt(() => {
      this.#writer.write(bytes);
      // The kernel takes keys in later, unless someone looks for them.
      requireLibc().hasInput(this.slave);
    });
  }

  resize({ cols, rows }: Size): void {
    if (this.#isOpen) requireLibc().resize(this.#master, cols, rows);
  }

  drain(): void {
    if (this.#isOpen) this.#reader?.drain();
  }

  /** A prompt then fails, as it does with no terminal. This process gets SIGHUP. */
  close(): void {
    this.#isOpen = false;
    this.#writer.clear();
    this.#reader?.close();
    closeSync(this.slave);
  }
}
