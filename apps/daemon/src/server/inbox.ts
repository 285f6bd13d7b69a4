import type { Socket } from 'node:net';
import { TerminalError } from '@termyard/core';
import { FrameDecoder, toWireError, type Frame, type Message } from '@termyard/sessiond-protocol';
import type { Peer } from '../clients/peer.js';
import type { Outcome } from '../requests/dispatch.js';

/** Enough for a client to have several requests waiting on each of 2,048 sessions. */
const MAX_PENDING_REQUESTS = 16_384;
/** After this long with one connection's frames, the others get a turn. */
const TURN_MS = 10;

type Dispatch = (method: unknown, params: unknown) => Outcome;

/** Handles a connection's frames in order. While they have to wait, it stops reading, so that no queue grows. */
export class Inbox {
  readonly #socket: Socket;
  readonly #peer: Peer;
  readonly #dispatch: Dispatch;
  readonly #decoder = new FrameDecoder();
  readonly #unread: Iterator<Frame, void>[] = [];
  #pendingRequests = 0;
  #isWaiting = false;
  /** The wait is only to give other connections a turn. */
  #isOnlyYielding = false;

  constructor(socket: Socket, peer: Peer, dispatch: Dispatch) {
    this.#socket = socket;
    this.#peer = peer;
    this.#dispatch = dispatch;
  }

  push(bytes: Uint8Array): void {
    if (!this.#peer.isOpen) return;
    this.#unread.push(this.#decoder.push(bytes));
    this.read();
  }

  read(): void {
    const turnEnds = performance.now() + TURN_MS;
    try {
      while (this.#peer.isOpen && this.#unread[0]) {
        if (this.#isWaiting || this.#peer.congested) return void this.#socket.pause();
        const next = this.#unread[0].next();
        if (next.done) this.#unread.shift();
        else if (next.value.type === 'control') this.#answer(next.value.message);
        else if (next.value.type === 'data') this.#type(next.value.streamId, next.value.bytes);
        if (performance.now() > turnEnds) this.#yield();
      }
      this.#socket.resume();
    } catch (error) {
      void this.#peer.close(error);
    }
  }

  /** For a connection that is closing. A client may leave without waiting for answers, as a guest's does. */
  finish(): void {
    while (this.#isOnlyYielding && this.#peer.isOpen && !this.#peer.congested) {
      this.#isWaiting = this.#isOnlyYielding = false;
      this.read();
    }
  }

  #yield(): void {
    if (this.#isWaiting) return;
    this.#waitFor(new Promise((resolve) => setImmediate(resolve)));
    this.#isOnlyYielding = true;
  }

  #waitFor(work: Promise<unknown>): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    void work.then(() => {
      this.#isWaiting = this.#isOnlyYielding = false;
      this.read();
    });
  }

  #type(streamId: number, bytes: Uint8Array): void {
    // The stream may have ended while these bytes were on their way.
    this.#peer.streams.get(streamId)?.type?.(bytes);
  }

  #answer({ id, method, params }: Message): void {
    const reply = (outcome: Pick<Message, 'result' | 'error'>): void => {
      if (id !== undefined) this.#peer.send({ type: 'control', message: { jsonrpc: '2.0', id, ...outcome } });
    };
    const fail = (error: unknown): void => reply({ error: toWireError(error) });
    const succeed = (result: unknown = {}): void => reply({ result });
    try {
      if (this.#pendingRequests >= MAX_PENDING_REQUESTS && id !== undefined) {
        const message = `A connection may have ${MAX_PENDING_REQUESTS} unanswered requests at most.`;
        throw new TerminalError(message, { code: 'TERMINAL_LIMIT' });
      }
      const { result, afterReply } = this.#dispatch(method, params);
      if (result instanceof Promise) {
        this.#pendingRequests++;
        const answered = result
          .then((value) => {
            succeed(value);
            afterReply?.();
          })
          .catch(fail)
          .finally(() => this.#pendingRequests--);
        // A client may use a session without waiting for `create` to answer, so its next frames wait until it has.
        if (method === 'create') this.#waitFor(answered);
        // Its answer is large and comes at once. It has to count towards congestion before the next one is asked for.
        else if (method === 'command.read') this.#yield();
      } else {
        succeed(result);
        afterReply?.();
      }
    } catch (error) {
      fail(error);
    }
  }
}
