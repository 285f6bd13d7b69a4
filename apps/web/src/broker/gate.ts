import type { IncomingMessage } from 'node:http';
import { REVOKED, TOKEN_SUBPROTOCOL_PREFIX, type Access } from '../contract.js';
import type { Tokens } from './tokens.js';

export interface Refusal {
  status: number;
  reason: string;
}

/** `access` is absent only for the page's own files, which are the same for everyone and hold no secret. */
type Verdict = { refusal: Refusal } | { access?: Access };

/** The one check that every request and upgrade passes before anything else looks at it. */
export function gate(request: IncomingMessage, origins: readonly string[], tokens: Tokens): Verdict {
  const { host, origin, upgrade } = request.headers;

  // A site whose name has been pointed at this machine still sends its own name as the Host.
  const served = origins.filter((allowed) => new URL(allowed).host === host?.toLowerCase());
  if (served.length === 0) {
    return refuse(403, 'Termyard does not serve this host. Behind a proxy or tunnel, name it with --origin.');
  }

  const isApi =
    upgrade !== undefined || !/^(GET|HEAD)$/.test(request.method ?? '') || request.url?.startsWith('/api');
  if (origin === undefined ? isApi : !served.includes(origin)) {
    return refuse(403, "Termyard answers only its own page, and this request's Origin is not that page.");
  }
  if (!isApi) return {};

  const offered = offeredToken(request);
  const access = tokens.admit(offered);
  if (access) return { access };
  if (tokens.isRevoked(offered)) return refuse(401, REVOKED);
  return refuse(401, 'The token is missing or wrong. Use the URL that was printed.');
}

function refuse(status: number, reason: string): Verdict {
  return { refusal: { status, reason } };
}

function offeredToken({ headers }: IncomingMessage): string {
  if (headers.authorization?.startsWith('Bearer ')) return headers.authorization.slice('Bearer '.length);
  const subprotocols = headers['sec-websocket-protocol']?.split(',').map((name) => name.trim());
  const offered = subprotocols?.find((name) => name.startsWith(TOKEN_SUBPROTOCOL_PREFIX));
  return offered?.slice(TOKEN_SUBPROTOCOL_PREFIX.length) ?? '';
}
