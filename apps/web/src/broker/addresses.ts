import { BlockList, isIPv6, type AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { invalidArgument } from '@termyard/core/adapter';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

function isLoopback(address: string): boolean {
  return loopback.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
}

export function exposureWarnings({ address }: AddressInfo): string[] {
  if (isLoopback(address)) return [];
  return [
    `Listening on ${address}, where other machines can connect, without encryption. Anyone who can read that traffic ` +
      'can take the token and get a shell as you. An SSH tunnel or a TLS proxy in front of 127.0.0.1 is safer.',
  ];
}

/** Checks the address of a proxy or tunnel, and spells it as a browser's Origin header does. */
export function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw invalidArgument(
      `An origin is a scheme, a host and perhaps a port, like https://box.example:8443, not "${text}".`,
    );
  }
  return url.origin;
}

/** The origins at which a browser reaches a server that was asked to listen on `host`. The best comes first. */
export function originsOf(host: string, { address, port }: AddressInfo): string[] {
  const names = address === '0.0.0.0' || address === '::' ? machineNames(address) : [host, address];
  if (names.some(isLoopback)) names.push('localhost');
  const urls = names.map((name) => URL.parse(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`));
  return [...new Set(urls.flatMap((url) => url?.origin ?? []))];
}

function machineNames(wildcard: string): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family }) => family === 'IPv4' || wildcard === '::')
    .sort((a, b) => Number(a.internal) - Number(b.internal) || a.family.localeCompare(b.family));
  return [...addresses.map(({ address }) => address), hostname()];
}
