import { TerminalError } from '@termyard/core';
import { Listeners } from '@termyard/core/adapter';
import { deferred, messageOf, type Deferred } from '@termyard/core/internal';
import { ACK_BYTES, encodeFrame, FrameDecoder, fromWireError } from '@termyard/sessiond-protocol';
import type {
  Frame,
  Message,
  MethodName,
  Notification,
  Params,
  Result,
  WireError,
} from '@termyard/sessiond-protocol';
import { OutdatedDaemonError } from './outdated-daemon.js';
import type { Transport } from './transport.js';

/** When the other end is not a daemon, the error quotes this much of what it said. */
const QUOTED_BYTES = 200;
const END_TIMEOUT_MS = 1000;

export interface StreamHandler {
  frame(frame: Exclude<Frame, { type: 'control' }>): void;
  notification(notification: Notification): void;
  close(error: TerminalError): void;
}

/** What a client talks through: one `Connection`, or a link's series of them. */
export interface Channel {
  /** Those that belong to no stream. */
  readonly notifications: Listeners<Notification>;
  readonly isOpen: boolean;
  readonly closed: Promise<TerminalError>;
  /** `onResult` is called before any frame that follows the answer, which a promise cannot offer. */
  request<Name extends MethodName>(
    method: Name,
    params: Params<Name>,
    onResult?: (result: Result<Name>) => void,
  ): Promise<Result<Name>>;
  notify<Name extends MethodName>(method: Name, params: Params<Name>): void;
  /** Calls `use` with an open connection, at once if there is one. Calls `fail` when none will come. */
  withConnection(use: (connection: Connection) => void, fail: (error: TerminalError) => void): void;
  /** Gives up the client's leases and closes. */
  leave(): Promise<void>;
}

/** Requests, notifications and streams over one transport. */
export class Connection implements Channel {
  readonly notifications = new Listeners<Notification>();
  /** Comes before any request or stream hears of the end. `wasCut` means that neither side chose it. */
  readonly closing = new Listeners<{ reason: TerminalError; wasCut: boolean }>();
  readonly #transport: Transport;
  readonly #decoder = new FrameDecoder();
  readonly #requests = new Map<unknown, Pick<Deferred<never>, 'resolve' | 'reject'>>();
  readonly #streams = new Map<number, StreamHandler>();
  readonly #closed = deferred<TerminalError>();
  readonly #ended = deferred();
  #lastId = 0;
  #reads = 0;
  #hasAnswered = false;
  #error: TerminalError | undefined;

  constructor(transport: Transport) {
    this.#transport = transport;
    transport.listen({
      data: (bytes) => this.#receive(bytes),
      close: (cause) => {
        this.close(disconnected(cause), true);
        this.#ended.resolve();
      },
    });
  }

  get closed(): Promise<TerminalError> {
    return this.#closed.promise;
  }

  get isOpen(): boolean {
    return !this.#error;
  }

  /** Grows whenever anything arrives. */
  get reads(): number {
    return this.#reads;
  }

  /** Whether a request failed because the connection ended, and not because the daemon refused it. */
  endedWith(error: unknown): boolean {
    return error === this.#error;
  }

  withConnection(use: (connection: Connection) => void, fail: (error: TerminalError) => void): void {
    if (this.#error) fail(this.#error);
    else use(this);
  }

  request<Name extends MethodName>(
    method: Name,
    params: Params<Name>,
    onResult?: (result: Result<Name>) => void,
  ): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      if (this.#error) throw this.#error;
      const id = ++this.#lastId;
      const bytes = encodeFrame({ type: 'control', message: { jsonrpc: '2.0', id, method, params } });
      this.#requests.set(id, {
        resolve(result) {
          resolve(result);
          onResult?.(result);
        },
        reject,
      });
      this.#transport.send(bytes);
    });
  }

  notify<Name extends MethodName>(method: Name, params: Params<Name>): void {
    this.send({ type: 'control', message: { jsonrpc: '2.0', method, params } });
  }

  send(frame: Frame): void {
    if (!this.#error) this.#transport.send(encodeFrame(frame));
  }

  openStream(handler: StreamHandler): number {
    this.#streams.set(++this.#lastId, handler);
    return this.#lastId;
  }

  closeStream(streamId: number): void {
    this.#streams.delete(streamId);
  }

  /** Returns a function that counts bytes as consumed, and tells the daemon in batches. */
  acknowledger(streamId: number): (bytes: number) => void {
    let unreported = 0;
    return (bytes) => {
      unreported += bytes;
      if (unreported < ACK_BYTES || !this.#streams.has(streamId)) return;
      this.notify('stream.ack', { streamId, bytes: unreported });
      unreported = 0;
    };
  }

  /** Resolves once the other end has closed too, and so has handled all that was sent, or else after a while. */
  async leave(): Promise<void> {
    this.notify('goodbye', {});
    this.close(closedByClient());
    const timer = setTimeout(this.#ended.resolve, END_TIMEOUT_MS);
    await this.#ended.promise;
    clearTimeout(timer);
  }

  /** Fails everything that is pending with `error`. */
  close(error: TerminalError, wasCut = false): void {
    if (this.#error) return;
    this.#error = error;
    this.#transport.close();
    this.closing.emit({ reason: error, wasCut });
    for (const request of this.#requests.values()) request.reject(error);
    for (const stream of this.#streams.values()) isolate(() => stream.close(error));
    this.#requests.clear();
    this.#streams.clear();
    this.#closed.resolve(error);
  }

  #receive(bytes: Uint8Array): void {
    this.#reads++;
    try {
      for (const frame of this.#decoder.push(bytes)) {
        if (this.#error) return;
        this.#hasAnswered = true;
        isolate(() => {
          if (frame.type === 'control') this.#dispatch(frame.message);
          else this.#streams.get(frame.streamId)?.frame(frame);
        });
      }
    } catch (cause) {
      const greeting = JSON.stringify(new TextDecoder().decode(bytes.subarray(0, QUOTED_BYTES)));
      const message = this.#hasAnswered
        ? `The daemon sent something unreadable. ${messageOf(cause)}`
        : `The other end is not a Termyard daemon: it said ${greeting}.`;
      this.close(new TerminalError(message, { code: 'TERMINAL_PROTOCOL_ERROR', cause }));
    }
  }

  #dispatch(message: Message): void {
    if (message.method === undefined) {
      const request = this.#requests.get(message.id);
      this.#requests.delete(message.id);
      if (message.error) request?.reject(refusal(message.error));
      else request?.resolve(message.result as never);
      return;
    }
    const notification = { method: message.method, params: message.params ?? {} } as Notification;
    if (notification.method === 'ping') this.notify('heartbeat', {});
    else if (notification.method === 'closing') this.close(fromWireError(notification.params.error));
    else if ('streamId' in notification.params)
      this.#streams.get(notification.params.streamId)?.notification(notification);
    else this.notifications.emit(notification);
  }
}

export function closedByClient(): TerminalError {
  return new TerminalError('The client is closed.', { code: 'TERMINAL_CLOSED' });
}

function refusal(wireError: WireError): TerminalError {
  const error = fromWireError(wireError);
  const { method } = error.details;
  return error.code === 'TERMINAL_UNSUPPORTED' && typeof method === 'string'
    ? new OutdatedDaemonError(method, error.details)
    : error;
}

function disconnected(cause: Error | undefined): TerminalError {
  return new TerminalError(`The connection to the daemon was lost${cause ? `: ${cause.message}` : '.'}`, {
    code: 'TERMINAL_DISCONNECTED',
    cause,
  });
}

/** A caller's callback that throws must not cost the other streams their frames. */
function isolate(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.error('A Termyard callback threw:', error);
  }
}
