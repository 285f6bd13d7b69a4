import type { HostToken } from '../host.js';
import type { SavedCursorLine } from '../input/cursor-line.js';
import type { SavedCapture } from './capture.js';
import type { CommandObservers, ExecutionOptions } from './execution.js';
import type { SavedFence } from './fenced-command.js';

export type StopCause = 'timed-out' | 'cancelled';

/** The decision to signal a command. It stands however the command then ends. */
export interface Halt {
  cause: StopCause;
  wasWaiting: boolean;
}

/** A command whose trigger has been typed, or was about to be. */
export interface SavedCommand {
  /** Only while viewers have yet to see it, and so never for a hidden one. */
  text: string;
  /** `timeoutMs` is what was left of the limit at `savedAt`. */
  options: Omit<ExecutionOptions, keyof CommandObservers>;
  /** By the wall clock, which is the one that two processes share. */
  savedAt: number;
  ageMs: number;
  runMs?: number | undefined;
  halt?: Halt | undefined;
  leaves?: boolean | undefined;
  epoch: HostToken;
  fence: SavedFence;
  cursor?: SavedCursorLine | undefined;
  stdout: SavedCapture;
  stderr?: SavedCapture | undefined;
}
