import type { CommandResult, TerminalCommandOptions } from '@termyard/core';
import type { Waiting } from '../input/asks.js';

/** What a caller hears of a command. A caller that adopts the command passes these again. */
export interface CommandObservers {
  signal?: AbortSignal | undefined;
  /** The line that starts the command is about to be typed. A state that is saved now never runs it twice. */
  onTrigger?: (() => void) | undefined;
  /** It has timed out or been interrupted, and is about to be signalled. */
  onStop?: (() => void) | undefined;
  onStart?: (() => void) | undefined;
  /** The shell has been entered. A state that is saved now sends no later command to the outer one. */
  onEntered?: (() => void) | undefined;
  /** Takes the arguments of `CommandProgress.append`. */
  onText?: ((settled: string, unfinished: string, redrawnBytes: number) => void) | undefined;
  /** Each call is a new state: another question, or the same one after input. Undefined once it no longer waits. */
  onWaiting?: ((waiting: Waiting | undefined) => void) | undefined;
}

export interface ExecutionOptions extends TerminalCommandOptions, CommandObservers {
  stdin: 'closed' | 'terminal';
  /** Queues it as if `setSuspended(true)` had been called. */
  suspended?: boolean | undefined;
  /** How long it has already waited, in another process's queue. */
  ageMs?: number | undefined;
  /** It leads to a shell, and ends when that has been entered. If it is empty, the foreground has led there already. */
  enters?: boolean | undefined;
  /** How many shells deep it is meant to run. The default is where the commands before it will have led. */
  depth?: number | undefined;
}

export interface Execution {
  /** Rejects with `TERMINAL_BUSY` if a person's program has the terminal, or with `TERMINAL_CLOSED`. */
  readonly result: Promise<CommandResult>;
  /** The options with which another process would queue it in its place: what is left of its limit, and its age. */
  readonly clock: { timeoutMs: number | undefined; ageMs: number; depth?: number | undefined };
  write(bytes: Uint8Array): void;
  interrupt(): Promise<CommandResult>;
  /** Stops the command's clock. While it is still queued, later commands pass it. */
  setSuspended(suspended: boolean): void;
}
