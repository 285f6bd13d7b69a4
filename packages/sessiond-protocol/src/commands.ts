import type { Asks, CommandResult } from '@termyard/core';

export interface CommandSettings {
  /** There is no limit by default. The clock stops while the client is displaced from the lease. */
  timeoutMs?: number | undefined;
  /** At most 16 MiB. It bounds the result, not the streamed text. */
  maxOutputBytes?: number | undefined;
  separateStderr?: boolean | undefined;
  /** The default is `closed` for `run`, and `terminal` for `start`. */
  stdin?: 'closed' | 'terminal' | undefined;
  /** Keeps the command and its output from viewers, and its result from other clients. */
  hidden?: boolean | undefined;
  /** While this client is displaced from the lease, the command waits for the hand-back instead of failing. */
  queue?: boolean | undefined;
}

/** A daemon without the capability `context` ignores these. */
export interface CommandContext {
  /** The shell goes there first. A relative path starts from the session's root. */
  cwd?: string | undefined;
  /** For this command alone; null removes a variable. */
  env?: Record<string, string | null> | undefined;
  /** The command's whole stdin, in base64. */
  input?: string | undefined;
}

export interface CommandInfo {
  id: string;
  sessionId: string;
  /** Cut to 200 characters. */
  text: string;
  /** `failed` is a command that has no result, such as one whose session was stopped. */
  status: 'queued' | 'running' | 'waiting-for-input' | 'failed' | CommandResult['status'];
  /** With `waiting-for-input`. */
  asks?: Asks | undefined;
  exitCode: number | null;
  /** The length of its settled text so far, in UTF-8. */
  outputBytes: number;
}

/** Offsets count bytes of UTF-8. Pages begin and end between characters. */
export interface OutputPage {
  text: string;
  /** Where `text` begins. It is past the offset that was asked for if that part is no longer kept. */
  offset: number;
  nextOffset: number;
  /** The line that is still being drawn, on the last page of a running command. */
  unfinished: string;
  command: CommandInfo;
}

export interface OutputQuery {
  /** A JavaScript regular expression, which is tried on each line. */
  pattern: string;
  ignoreCase?: boolean | undefined;
  /** Lines to give before and after each match: none by default, 200 at most. */
  context?: number | undefined;
  /** Where to begin: the `nextOffset` of the page before. */
  offset?: number | undefined;
  /** The size of a page: 1 MiB by default, and at most. */
  maxBytes?: number | undefined;
  /** Of a longer line, only the part around the match is given. */
  maxLineBytes?: number | undefined;
}

export interface FoundLine {
  /** From 1, among the lines that are kept. */
  number: number;
  text: string;
  /** False for a line of context. */
  matches: boolean;
}

export interface OutputSearch {
  lines: FoundLine[];
  /** The matching lines from `offset` on, also past this page. Counting stops at 1,000. */
  matchCount: number;
  countedAll: boolean;
  /** Null on the last page. */
  nextOffset: number | null;
  /** How much of the output's middle is no longer kept, and so was not searched. */
  lostBytes: number;
  command: CommandInfo;
}

/** A command that has just ended. Its text is cut to 200 characters. */
export interface CommandEnd extends Pick<CommandInfo, 'id' | 'sessionId' | 'text' | 'exitCode'> {
  /** Whether someone typed it at the prompt. */
  typed: boolean;
  status: Exclude<CommandInfo['status'], 'queued' | 'running' | 'waiting-for-input'>;
}
