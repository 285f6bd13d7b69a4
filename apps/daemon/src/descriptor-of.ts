import type { Server, Socket } from 'node:net';

/** Node has no public way to ask for this. Undefined once the socket is closed. */
export function descriptorOf(socket: Socket | Server): number | undefined {
  return (socket as { _handle?: { fd: number } | null })._handle?.fd;
}
