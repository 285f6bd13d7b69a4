import type { Socket } from 'node:net';
import { Peer } from '../clients/peer.js';
import type { Daemon } from '../daemon.js';
import { lackOfDescriptors } from '../lack-of-descriptors.js';
import { dispatch } from '../requests/dispatch.js';
import { Inbox } from './inbox.js';

/** Serves one new connection until it closes. */
export function serve(socket: Socket, daemon: Daemon): void {
  const peer = new Peer(socket);
  const refusal = lackOfDescriptors('connection');
  if (refusal) return void peer.close(refusal);
  const inbox = new Inbox(socket, peer, (method, params) => dispatch(daemon, peer, method, params));
  socket.on('data', (bytes) => {
    daemon.clients.heardFrom(peer);
    inbox.push(bytes);
  });
  // Added after the peer's own listener, so that news held back by congestion goes out before any new reply.
  socket.on('drain', () => inbox.read());
  socket.prependListener('close', () => inbox.finish());
  daemon.admit(peer);
}
