import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { TerminalError } from '@termyard/core';
import { invalidArgument } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';

export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw invalidArgument(`A port is a whole number from 0 to 65535, not ${port}.`);
  }
  // Node would take an empty host for every address.
  if (host.trim() === '') throw invalidArgument('The host to listen on is empty.');

  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new TerminalError(explain(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  return server.address() as AddressInfo;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is already in use, perhaps by another "termyard web". Stop that, or choose another port with --port (0 picks a free one).`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `${host} is not an address of this machine. Check --host.`;
    default:
      return `Cannot listen on port ${port} of ${host}: ${messageOf(error)}`;
  }
}
