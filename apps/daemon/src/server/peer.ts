import type { Socket } from 'node:net';
import { TerminalError } from '@termyard/core';
import { invalidArgument, Listeners } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import {
  encodeFrame,
  toWireError,
  type Frame,
  type Notifications,
  type Origin,
  type SessionInfo,
} from '@termyard/sessiond-protocol';
import type { Daemon } from '../daemon.js';
import type { Session } from '../sessions/session.js';
import type { Client } from './clients.js';
import { Inbox } from './inbox.js';

/** With this much unsent, the connection's requests wait and its session events are merged. */
const CONGESTED_BYTES = 4 * 1024 * 1024;
/** Twice the largest frame. A client that leaves more unread is dropped. */
const MAX_UNSENT_BYTES = 128 * 1024 * 1024;
const MAX_STREAMS = 8192;
/** How long a connection that is being closed has to take its last message. */
const LINGER_MS = 1000;

export interface Stream {
  acknowledge(bytes: number): void;
  /** Ends the stream without a word to the client. */
  close(): void;
}

/** One connection. */
export class Peer {
  /** Set by the hello. */
  client: Client | undefined;
  readOnly = false;
  /** Set by a relay, on behalf of a client that may be on another machine. */
  relayOrigin: Origin | undefined;
  readonly streams = new Map<number, Stream>();
  readonly closed = new Listeners();
  readonly #socket: Socket;
  readonly #daemon: Daemon;
  readonly #ended = deferred();
  /** Sessions whose events wait for the congestion to clear, by id. Undefined is a removal. */
  readonly #unannounced = new Map<string, Session | undefined>();
  #isOpen = true;

  constructor(socket: Socket, daemon: Daemon) {
    this.#socket = socket;
    this.#daemon = daemon;
    const inbox = new Inbox(socket, this, daemon);
    socket.on('drain', () => {
      const waiting = [...this.#unannounced];
      this.#unannounced.clear();
      for (const [id, session] of waiting) this.announce(id, session);
      inbox.read();
    });
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.#leave(false);
      this.#ended.resolve();
    });
    daemon.peers.add(this);
    daemon.usageChanged();
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get congested(): boolean {
    return this.#socket.writableLength > CONGESTED_BYTES;
  }

  send(frame: Frame): void {
    if (!this.#socket.writable) return;
    if (this.#socket.writableLength > MAX_UNSENT_BYTES) this.#socket.destroy();
    else this.#socket.write(encodeFrame(frame));
  }

  notify<Name extends keyof Notifications>(method: Name, params: Notifications[Name]): void {
    this.send({ type: 'control', message: { jsonrpc: '2.0', method, params } });
  }

  /** Tells of a session's new state, or without `session` of its removal. */
  announce(id: string, session: Session | undefined, info?: SessionInfo): void {
    if (this.congested || this.#unannounced.size > 0) this.#unannounced.set(id, session);
    else if (session) this.notify('session.changed', { session: info ?? session.status.describe() });
    else this.notify('session.removed', { sessionId: id });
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
      // Closing with input unread would reset the connection, and lose the message.
      this.#socket.resume().end();
      setTimeout(() => this.#socket.destroy(), LINGER_MS).unref();
    }
    return this.#ended.promise;
  }

  #leave(forGood: boolean): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#daemon.peers.delete(this);
    this.closeStreams();
    this.closed.emit();
    this.#daemon.clients.leave(this, forGood);
    this.#daemon.usageChanged();
  }
}
