import { closeSync, constants, fstatSync, openSync, readlinkSync, readSync, writeSync } from 'node:fs';
import type { SocketConstructorOpts } from 'node:net';
import { ReadStream } from 'node:tty';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import type { TerminalLoan } from '@termyard/sessiond-protocol';
import type { Peer } from '../clients/peer.js';

/** A read that fills this is a paste. Those are the owner's to send, because only a connection can make it wait. */
const keys = Buffer.allocUnsafeSlow(64);
/** Room for all that comes before the fields that are needed. */
const status = Buffer.allocUnsafeSlow(160);
/**
 * Characters, cursor and function keys, and mouse and focus reports. Any other sequence may be a paste's mark, the
 * answer to the owner's query, one of the owner's keys in another encoding, or the start of one of those.
 */
const PLAIN_KEYS = /^(?:[^\x1b]|\x1bO[A-Z]|\x1b\[[\d;<]*[A-Zm]|\x1b\[\d\d?~)+$/;
/** Output this soon after a key is its echo, and is written on the strength of the checks that were made for the key. */
const ECHO_MS = 2;

interface Borrower {
  /** The owner's connection. */
  peer: Peer;
  /** False if the keys were not taken. */
  type(bytes: Buffer): boolean;
  /** The loan is over. `unused` was read from the terminal, and is the owner's to deal with. */
  returned(unused: Buffer | undefined): void;
}

/**
 * A person's own terminal, which the daemon reads and writes in the place of the client that owns it, so that a key
 * crosses one process. It does only what is plain, waits for nothing, and at anything else gives the terminal back.
 */
export class BorrowedTerminal {
  readonly #borrower: Borrower;
  readonly #reserved: Buffer;
  /** The owner's `stat` under /proc. Unlike its pid, this never comes to mean another process. */
  readonly #ownerFd: number;
  readonly #stream: ReadStream;
  readonly #fd: number;
  readonly #device: number;
  #readAt = -Infinity;

  /** Throws `TERMINAL_UNSUPPORTED` if the terminal is out of this process's reach. */
  constructor({ pid, device, reserved }: TerminalLoan, borrower: Borrower) {
    this.#borrower = borrower;
    this.#reserved = Buffer.from(reserved, 'latin1');
    const opened: number[] = [];
    try {
      requireLibc();
      const path = readlinkSync(`/proc/${pid}/fd/0`);
      // Opening a serial line can block, and opening other devices can do anything.
      if (!/^\/dev\/pts\/\d+$/.test(path)) throw new Error('it is not a PTY');
      opened.push((this.#ownerFd = openSync(`/proc/${pid}/stat`, 'r')));
      const fd = openSync(path, constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
      opened.push(fd);
      // In a container, the same pid and path mean another process and another terminal.
      const { dev, rdev } = fstatSync(fd);
      if (`${dev}:${rdev}` !== device) throw new Error(`${path} is another terminal here`);
      this.#device = rdev;
      if (!this.#ownerIsInForeground()) throw new Error('the client is not in its foreground');
      ({ stream: this.#stream, fd: this.#fd } = whenReadable(fd, () => this.#read()));
    } catch (cause) {
      for (const fd of opened) closeSync(fd);
      throw new TerminalError(`The daemon cannot use this terminal: ${messageOf(cause)}.`, {
        code: 'TERMINAL_UNSUPPORTED',
        cause,
      });
    }
  }

  /** Returns how many of the bytes the terminal took at once. */
  write(bytes: Uint8Array): number {
    try {
      const isEcho = performance.now() - this.#readAt < ECHO_MS;
      return isEcho || this.#mayUse() ? writeSync(this.#fd, bytes) : 0;
    } catch {
      return 0;
    }
  }

  giveBack(unused?: Buffer): void {
    if (this.#stream.destroyed) return;
    this.#stream.destroy();
    closeSync(this.#ownerFd);
    this.#borrower.returned(unused);
  }

  #read(): void {
    let length = 0;
    this.#readAt = performance.now();
    try {
      if (!this.#stream.destroyed && this.#mayUse()) length = readSync(this.#fd, keys);
    } catch {
      // The owner has ended, or the terminal has hung up.
    }
    const bytes = Buffer.from(keys.subarray(0, length));
    keys.fill(0);
    const isPlain =
      length < keys.length &&
      PLAIN_KEYS.test(bytes.toString('latin1')) &&
      !this.#reserved.some((key) => bytes.includes(key));
    if (!isPlain || !this.#borrower.type(bytes)) this.giveBack(bytes);
  }

  /** An owner that found us frozen has taken the terminal back, and its word of that may still be waiting. */
  #mayUse(): boolean {
    return !this.#borrower.peer.hasUnread && this.#ownerIsInForeground();
  }

  /**
   * The kernel keeps a stopped or background job away from its terminal, but not us, and nothing tells us of a stop.
   * So this is asked before every read, and before output: by then the terminal may be the person's shell's again.
   */
  #ownerIsInForeground(): boolean {
    const text = status.toString('latin1', 0, readSync(this.#ownerFd, status, 0, status.length, 0));
    const [state = '', , group, , terminal, foreground] = text.slice(text.lastIndexOf(')') + 2).split(' ', 6);
    return 'RSD'.includes(state) && Number(terminal) === this.#device && foreground === group;
  }
}

/**
 * Takes over a terminal's descriptor, and calls back while there is something to read, without reading it. Node has no
 * public way to do that. But given no room to read into, libuv says so each time and reads nothing.
 */
function whenReadable(fd: number, callback: () => void): { stream: ReadStream; fd: number } {
  const onread = { buffer: Buffer.alloc(0), callback: () => true };
  const stream = new ReadStream(fd, { onread } as SocketConstructorOpts).on('error', () => undefined);
  const handle = (stream as unknown as { _handle: { fd: number; onread: () => void } })._handle;
  handle.onread = callback;
  stream.resume();
  // libuv opens a terminal again for itself, where it can.
  if (handle.fd !== fd) closeSync(fd);
  return { stream, fd: handle.fd };
}
