import type { Socket } from 'node:net';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { TerminalError } from '@termyard/core';
import { invalidArgument } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import {
  encodeFrame,
  toWireError,
  type Frame,
  type Notifications,
  type Origin,
} from '@termyard/sessiond-protocol';
import { descriptorOf } from '../descriptor-of.js';
import { event } from '../event.js';

/**
 * With this much unsent, the connection is congested: its requests are not read, and news of sessions is held back.
 */
const CONGESTED_BYTES = 4 * 1024 * 1024;
/** Twice the largest frame. A client that leaves more unread is dropped. */
const MAX_UNSENT_BYTES = 128 * 1024 * 1024;
const MAX_STREAMS = 8192;
/** How long a connection that is being closed has to take its last message. */
const LINGER_MS = 1000;

export interface Stream {
  acknowledge(bytes: number): void;
  /** Takes the client's typing. Only a viewer's stream has it. */
  type?(bytes: Uint8Array): void;
  /** Ends the stream without a word to the client. */
  close(): void;
}

/** One connection. */
export class Peer {
  readOnly = false;
  /** It is read-only because a relay says so, and not by its own choice. */
  isGuest = false;
  /** Set by a relay, on behalf of a client that may be on another machine. */
  relayOrigin: Origin | undefined;
  readonly streams = new Map<number, Stream>();
  /** After its streams have closed. `forGood` means that the client said goodbye, and will not come back. */
  readonly closed = event<{ forGood: boolean }>();
  /** All that was sent has been taken, so any congestion is over. */
  readonly drained = event();
  readonly #socket: Socket;
  readonly #ended = deferred();
  #isOpen = true;

  constructor(socket: Socket) {
    this.#socket = socket;
    socket.on('drain', () => this.drained.emit());
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.#leave(false);
      this.#ended.resolve();
    });
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get congested(): boolean {
    return this.#socket.writableLength > CONGESTED_BYTES;
  }

  /** Whether the client has sent something, or hung up, and we have yet to see that. Throws without the C library. */
  get hasUnread(): boolean {
    const fd = descriptorOf(this.#socket);
    return fd === undefined || requireLibc().waitUntil(fd, 'readable', 0);
  }

  send(frame: Frame): void {
    if (!this.#socket.writable) return;
    if (this.#socket.writableLength > MAX_UNSENT_BYTES) this.#socket.destroy();
    else this.#socket.write(encodeFrame(frame));
  }

  notify<Name extends keyof Notifications>(method: Name, params: Notifications[Name]): void {
    this.send({ type: 'control', message: { jsonrpc: '2.0', method, params } });
  }

  checkNewStream(streamId: number): void {
    if (this.streams.has(streamId)) throw invalidArgument(`Stream ${streamId} is already in use.`);
    if (this.streams.size >= MAX_STREAMS) {
      throw new TerminalError(`A connection may have ${MAX_STREAMS} streams at most.`, {
        code: 'TERMINAL_LIMIT',
      });
    }
  }

  closeStreams(): void {
    for (const stream of this.streams.values()) stream.close();
  }

  /** With an error the client is told why. Without one it has said goodbye, and will not come back. */
  close(error?: unknown): Promise<void> {
    if (this.#isOpen) {
      if (error) this.notify('closing', { error: toWireError(error) });
      this.#leave(!error);
      // Reads and discards the rest: closing a socket with unread input resets it, and the client would lose our last
      // message.
      this.#socket.resume().end();
      setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
    }
    return this.#ended.promise;
  }

  #leave(forGood: boolean): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.closeStreams();
    this.closed.emit({ forGood });
  }
}
