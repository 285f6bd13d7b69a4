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
