/** What the page and the broker agree on. Everything else that passes between them is the daemon's protocol. */

export const ACCESS_PATH = '/api/access';
/** The relay to another machine is at this path, a slash and its name. */
export const RELAY_PATH = '/api/relay';

/** A browser cannot set headers on a WebSocket, so it offers its token as a second subprotocol. */
export const SUBPROTOCOL = 'termyard';
export const TOKEN_SUBPROTOCOL_PREFIX = 'token.';

/** The body of the 401 that a replaced token gets. */
export const REVOKED = 'This link has been revoked by "termyard web --new-token".';

export type Role = 'control' | 'watch';

/** The most that the page sends in one piece. The daemon holds about this much unread input for a session. */
export const MAX_PASTE_BYTES = 1_000_000;

export interface Access {
  role: Role;
  /** The token to use from now on. It differs from the one sent only when that was a ticket. */
  token: string;
  watchToken: string;
}

/** The answer at ACCESS_PATH. */
export interface Admission extends Access {
  /** The user's home directory, which the page writes as `~`. */
  home: string;
  /** The names of the other machines. */
  hosts: string[];
  /** Why the daemon cannot be reached. A browser would not show this if it came with a refused upgrade. */
  problem?: string | undefined;
}

/** The token rides in the fragment, which a browser sends to no server. */
export function linkTo(origin: string, token: string): string {
  return `${origin}/#token=${token}`;
}
