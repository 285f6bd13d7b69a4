export interface CommandOptions {
  /** Counts from the call, so time spent behind other commands is part of it. `Infinity` is no limit. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Output past this many bytes is cut from the middle. The default is 1 MiB. */
  maxOutputBytes?: number | undefined;
  separateStderr?: boolean | undefined;
}

export interface CommandResult {
  status: 'exited' | 'timed-out' | 'cancelled';
  /** As the shell reports it; null when there is none. */
  exitCode: number | null;
  /** Plain text: stdout and stderr in order, or stdout alone with `separateStderr`. */
  output: string;
  stderr?: string;
  /** How much was cut from the middle. The text marks the cut. */
  omittedBytes: number;
  cwd: string;
  durationMs: number;
  /** The command ended the shell, and the terminal goes on in a new one. */
  shellRestarted: boolean;
  /** Present when the command was stopped while it waited for input. */
  waitingForInput?: true;
}

export interface WaitOptions {
  /** When it passes, `wait` reports `running`. The command is left alone. */
  timeoutMs?: number | undefined;
  /** Ends the wait once it matches the new output. */
  pattern?: RegExp | undefined;
  /** Goes on while the command waits for input, as a server with keyboard shortcuts always does. */
  ignoreInput?: boolean | undefined;
}

export interface CommandUpdate {
  status: 'running' | 'waiting-for-input';
  output: string;
  omittedBytes: number;
}

/** `output` is what is new since the last wait. */
export type WaitResult = (CommandResult | CommandUpdate) & { matched: boolean };

export interface RunningCommand {
  /** Types into the command's terminal. */
  write(data: string): void;
  /** Returns when the command ends or waits for input, the pattern matches, or the time is up. */
  wait(options?: WaitOptions): Promise<WaitResult>;
  /** The result, with the whole output. */
  readonly result: Promise<CommandResult>;
  /** Ends the command and its children, and keeps the shell. */
  interrupt(): Promise<CommandResult>;
}
