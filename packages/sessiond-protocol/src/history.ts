import type { CommandResult } from '@termyard/core';

/** A command that has run, or is running. */
export interface HistoryEntry {
  /** The command's id, as `command.read` takes it. */
  id: string;
  sessionId: string;
  /** All of it. */
  text: string;
  /** The name of the client that ran it or typed it. */
  by: string;
  /** It was typed at the shell's prompt. */
  typed: boolean;
  /** Where it started. */
  cwd: string;
  /** The commands that led to its shell, unless that was on the daemon's own machine. */
  where?: string | undefined;
  /** Milliseconds since 1970. */
  startedAt: number;
  endedAt: number | null;
  /**
   * `failed` is a command that has no result, such as one whose session was stopped. `lost` is one whose end was never
   * seen, because the daemon or the machine died.
   */
  status: 'running' | 'failed' | 'lost' | CommandResult['status'];
  exitCode: number | null;
  /** The length of its output in UTF-8, whether or not that is kept. */
  outputBytes: number;
}

/** An entry must pass every filter that is given. */
export interface HistoryQuery {
  sessionId?: string | undefined;
  workspaceId?: string | undefined;
  /** Only those that are over, and did not exit with 0. */
  failed?: boolean | undefined;
  /** Only those that ran at or after this time, in milliseconds since 1970. */
  since?: number | undefined;
  /** A JavaScript regular expression that a line of the command or of its output must match. */
  pattern?: string | undefined;
  ignoreCase?: boolean | undefined;
  /** The newest so many are given. The default is 50. */
  limit?: number | undefined;
  /** The `before` of a page, to get the one before it. */
  before?: string | undefined;
  /** The `revision` of a page. The answer waits until the history has changed since, for 30 s at most. */
  after?: number | undefined;
}

export interface HistoryPage {
  /** Oldest first. With a `pattern`, `match` is the beginning of the first line of output that matched. */
  entries: (HistoryEntry & { match?: string })[];
  /** Null once the beginning of the history has been reached. */
  before: string | null;
  /** Changes whenever a command begins, ends or is forgotten. */
  revision: number;
}

/** The highest `limit` of one `history.list`. */
export const MAX_HISTORY_PAGE = 10_000;
