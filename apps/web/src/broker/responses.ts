import { STATUS_CODES, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Refusal } from './gate.js';

const POLICY = [
  "default-src 'none'",
  // The replay's player has its terminal in WebAssembly. This allows no `eval`.
  "script-src 'self' 'wasm-unsafe-eval'",
  // xterm.js writes its colours and cell sizes into style elements and attributes, and takes no nonce.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // The browser itself then refuses to turn any string into HTML or script.
  "require-trusted-types-for 'script'",
];

/** Sent with every response. */
export const SECURITY_HEADERS = new Map([
  ['Content-Security-Policy', POLICY.join('; ')],
  ['X-Frame-Options', 'DENY'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
]);

export const NOT_FOUND: Refusal = { status: 404, reason: 'There is nothing at this address.' };

export function refuseRequest(response: ServerResponse, { status, reason }: Refusal): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

export function refuseUpgrade(socket: Duplex, { status, reason }: Refusal): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\nContent-Type: text/plain`;
  socket.end(`${head}\r\n\r\n${reason}\n`, () => socket.destroy());
}
