import type { Size } from './sessions.js';

/** A program that the client runs itself, and shows in a session. */
export interface Guest {
  /** The first choice. If that is busy, or is an ordinary session, it gets a suffix such as `-2`. */
  sessionId: string;
  /** Unique for the run. A client that has reconnected gives the same one, and goes on. */
  runId: string;
  /** The command, for the screen and the history. */
  text: string;
  /** The name of the program in lists. */
  program: string;
  cwd: string;
  /** With `terminal`, the leader of that terminal's session. The daemon only reads about it, and never signals it. */
  pid: number;
  /**
   * The PTY that keys reach, in which the daemon looks for questions. `device` is its `st_dev:st_rdev`. With
   * `neverEchoes`, its echo is off all along, and so is no sign of a password.
   */
  terminal?: { path: string; device: string; neverEchoes?: boolean | undefined } | undefined;
  /** For output that was made for a terminal of this size. */
  size?: Size | undefined;
}
