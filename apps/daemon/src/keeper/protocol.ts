// What a daemon and its keeper say to each other: one JSON value a line, on a Unix socket that also carries descriptors.
// The daemon asks and waits for each answer. The keeper speaks unasked only to tell of an exit.
//
// A keeper outlives upgrades, because it is the shells' parent. So a daemon must speak every earlier version, and the
// keeper knows nothing of sessions: it holds descriptors under keys that the daemon chooses.

import type { PtyProgram } from '@termyard/adapter-native/internal/libc';

export const KEEPER_PROTOCOL_VERSION = 1;

/** The descriptor on which either process, when the other starts it, finds its end of the socket. */
export const LINK_FD = 3;
/** Set for a daemon that a keeper has started. */
export const SUCCESSOR_VARIABLE = 'TERMYARD_SUCCESSOR';
/** The key of the daemon's listening socket. While it is held, clients wait for a successor and start none. */
export const LISTENER_KEY = 'listener';
/** The key of a PTY is this, and then its program's pid. */
export const PTY_PREFIX = 'pty ';

export interface ChildExit {
  exitCode: number | null;
  signal: string | null;
}

type Nothing = Record<string, never>;

export interface Calls {
  /** `quickDeaths` counts the latest daemons that each ended within moments of starting. `failedUpgrade` says why this daemon is not the one that `restart` asked for. */
  hello: (params: Nothing) => {
    version: number;
    pid: number;
    keys: string[];
    quickDeaths: number;
    failedUpgrade?: string | undefined;
  };
  /** The daemon is serving. From now on its death is answered by running `command`. */
  ready: (params: { command: readonly string[]; socket: string }) => Nothing;
  /** Holds, and sends, the PTY's master and its other side. */
  spawn: (params: PtyProgram & { cwd: string }) => { pid: number; path: string };
  /** After the answer, the daemon sends a line with the descriptors, and is answered again. */
  hold: (params: { key: string; count: number }) => Nothing;
  /** Sends copies of the descriptors. `isChild` tells whether this keeper will learn of the program's exit. */
  borrow: (params: { key: string }) => { count: number; isChild: boolean; exit?: ChildExit | undefined };
  release: (params: { key: string }) => Nothing;
  /** Reads from a file under /proc that only an ancestor of the process may open. The bytes are in base64. */
  peek: (params: { name: string; position: string; length: number }) => { bytes: string };
  /** The daemon is about to exit. `command` is tried in its place, and the usual one if that does not get ready. */
  restart: (params: { command: readonly string[] }) => Nothing;
  /** The daemon is shutting down. When it has gone, so does the keeper. */
  stop: (params: Nothing) => Nothing;
}

export type Params<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Result<Name extends keyof Calls> = ReturnType<Calls[Name]>;

export interface Request {
  call: keyof Calls;
  params: unknown;
}

export type KeeperMessage =
  | { result: unknown }
  | { error: { message: string; code?: string | undefined } }
  | { exited: string; exit: ChildExit };

/** Where a keeper that could start no daemon waits for one. Undefined if the system allows no path so long. */
export function waitingPath(socket: string): string | undefined {
  const path = `${socket}.k`;
  return Buffer.byteLength(path) <= (process.platform === 'linux' ? 107 : 103) ? path : undefined;
}
