import type { TerminalError } from '@termyard/core';
import { deferred } from '@termyard/core/internal';
import type { Frame, Notification } from '@termyard/sessiond-protocol';
import type { Channel, Connection } from './connection.js';

/** A stream's place on one connection. */
export interface Route {
  connection: Connection;
  streamId: number;
}

export interface StreamOwner {
  /** Makes the request that ties the stream to its session or command. */
  open(route: Route): Promise<unknown>;
  /** The same on a later connection, to carry on after `loss`. */
  reopen(route: Route, loss: TerminalError): Promise<unknown>;
  /** `acknowledge` tells the connection that brought the frame how many bytes have been used. */
  frame(frame: Exclude<Frame, { type: 'control' }>, acknowledge: (bytes: number) => void): void;
  notification(notification: Notification): void;
  /** The stream had opened, and cannot go on. */
  lost(error: TerminalError): void;
}

/** An attachment's or a follower's stream. It moves to the channel's next connection, where there is one. */
export class Stream {
  readonly #channel: Channel;
  readonly #owner: StreamOwner;
  readonly #opened = deferred();
  #hasOpened = false;
  #hasEnded = false;
  #route: Route | undefined;
  /** How many have come by the present route. */
  frames = 0;

  constructor(channel: Channel, owner: StreamOwner) {
    this.#channel = channel;
    this.#owner = owner;
  }

  /** Undefined between two connections, and after the end. */
  get route(): Route | undefined {
    return this.#route;
  }

  open(): Promise<void> {
    this.#begin((route) => this.#owner.open(route));
    return this.#opened.promise;
  }

  /** For a stream that the daemon has ended. */
  end(): void {
    this.#hasEnded = true;
    this.#route?.connection.closeStream(this.#route.streamId);
    this.#route = undefined;
  }

  /** Never fails, since a connection that is lost has detached already. */
  async detach(): Promise<void> {
    const route = this.#route;
    this.end();
    await route?.connection.request('detach', { streamId: route.streamId }).catch(() => undefined);
  }

  #begin(tie: (route: Route) => Promise<unknown>): void {
    const use = (connection: Connection): void => {
      if (this.#hasEnded) return;
      this.frames = 0;
      const streamId = connection.openStream({
        frame: (frame) => {
          this.frames++;
          this.#owner.frame(frame, acknowledge);
        },
        notification: (notification) => this.#owner.notification(notification),
        close: (loss) => {
          this.#route = undefined;
          this.#begin((route) => this.#owner.reopen(route, loss));
        },
      });
      const acknowledge = connection.acknowledger(streamId);
      tie((this.#route = { connection, streamId })).then(
        () => {
          this.#hasOpened = true;
          this.#opened.resolve();
        },
        // If the connection was lost meanwhile, `close` above has taken over.
        (error: unknown) => connection.isOpen && this.#fail(error as TerminalError),
      );
    };
    this.#channel.withConnection(use, (error) => this.#fail(error));
  }

  #fail(error: TerminalError): void {
    this.#opened.reject(error);
    if (this.#hasEnded) return;
    this.end();
    if (this.#hasOpened) this.#owner.lost(error);
  }
}
