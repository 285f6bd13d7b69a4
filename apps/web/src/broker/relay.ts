import type { IncomingMessage } from 'node:http';
import { pipeline, type Duplex } from 'node:stream';
import { messageOf } from '@termyard/core/internal';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { MAX_PASTE_BYTES, SUBPROTOCOL, type Role } from '../contract.js';
import { refuseUpgrade } from './responses.js';

/** For each role, so that watchers cannot crowd out the owner. */
const MAX_PAGES = 64;
/** The page sends one frame a message, and its largest is a paste. */
const MAX_MESSAGE_BYTES = 2 * MAX_PASTE_BYTES;

/** Proxies drop a connection that is quiet for 30 s or a minute, and a hidden tab's timers are too slow to prevent it. */
const PING_INTERVAL_MS = 15_000;

type DaemonConnector = (options: { readOnly: boolean }) => Promise<Duplex>;

/** Joins each page to its own connection to the daemon. The bytes pass unread, under backpressure both ways. */
export class Relay {
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
    // Never echo the other subprotocol: it holds the token.
    handleProtocols: () => SUBPROTOCOL,
  });
  readonly #pages: Record<Role, Set<Duplex>> = { control: new Set(), watch: new Set() };
  readonly #connect: DaemonConnector;
  readonly #onCount: (pages: number) => void;

  constructor(connect: DaemonConnector, onCount: (pages: number) => void) {
    this.#connect = connect;
    this.#onCount = onCount;
  }

  async accept(request: IncomingMessage, socket: Duplex, head: Buffer, role: Role): Promise<void> {
    const pages = this.#pages[role];
    if (pages.size >= MAX_PAGES) {
      refuseUpgrade(socket, {
        status: 503,
        reason: `${MAX_PAGES} pages are open, which is the limit.`,
      });
      return;
    }
    pages.add(socket);
    this.#count();
    socket.once('close', () => {
      pages.delete(socket);
      this.#count();
    });

    let daemon: Duplex;
    try {
      daemon = await this.#connect({ readOnly: role === 'watch' });
    } catch (error) {
      refuseUpgrade(socket, { status: 502, reason: messageOf(error) });
      return;
    }
    if (socket.destroyed) return void daemon.destroy();
    socket.once('close', () => daemon.destroy());
    daemon.on('error', () => socket.destroy());

    this.#server.handleUpgrade(request, socket, head, (webSocket) => {
      const pinger = setInterval(() => webSocket.ping(), PING_INTERVAL_MS);
      socket.once('close', () => clearInterval(pinger));
      const page = createWebSocketStream(webSocket);
      pipeline(page, daemon, page, () => socket.destroy());
    });
  }

  close(): void {
    for (const socket of [...this.#pages.control, ...this.#pages.watch]) socket.destroy();
  }

  #count(): void {
    this.#onCount(this.#pages.control.size + this.#pages.watch.size);
  }
}
