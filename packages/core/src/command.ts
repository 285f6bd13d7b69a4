/** Shell code, or a program and its arguments, each of which stays text. */
export type Command = string | readonly string[];

export interface CommandOptions {
  /** The shell goes there first, and stays there. A relative path starts from this process's directory. */
  cwd?: string | undefined;
  /** Variables for this command alone; `undefined` removes one. Their values are never shown or stored. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** The command's whole stdin, of at most 16 MiB. */
  input?: string | Uint8Array | undefined;
  /** Counts from the call, so time spent behind other commands is part of it. `Infinity` is no limit. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Output past this many bytes is cut from the middle. The default is 1 MiB. */
  maxOutputBytes?: number | undefined;
  separateStderr?: boolean | undefined;
}

export type EnterOptions = Pick<CommandOptions, 'timeoutMs' | 'signal'>;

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
  /** The commands that lead to the shell, such as `ssh box › sudo -i`. Absent for a terminal's own shell on its own machine. */
  where?: string;
  /** From the call to the result. */
  durationMs: number;
  /** The part of `durationMs` for which the command ran. Older daemons and other people's adapters leave it out. */
  runMs?: number;
  /** The shell has been replaced since the last result: by this command, unless `notices` says otherwise. */
  shellRestarted: boolean;
  /** Sentences on what Termyard did that the caller could not otherwise know. Each is given once. */
  notices?: string[];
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

/**
 * `line` is a question, and `secret` one whose answer is not shown. With `keys` the program listens to the keyboard,
 * and may well be working: ssh, a dev server, an editor, a menu.
 */
export type Asks = 'line' | 'secret' | 'keys';

export interface CommandUpdate {
  status: 'running' | 'waiting-for-input';
  /** With `waiting-for-input`. */
  asks?: Asks;
  output: string;
  omittedBytes: number;
}

/** `output` is what is new since the last wait. */
export type WaitResult = (CommandResult | CommandUpdate) & { matched: boolean };

export interface RunningCommand {
  /** Types into the command's terminal. */
  write(data: string): void;
  /** Returns when the command ends or begins to wait for input, the pattern matches, or the time is up. */
  wait(options?: WaitOptions): Promise<WaitResult>;
  /** The result, with the whole output. */
  readonly result: Promise<CommandResult>;
  /** Ends the command and its children, and keeps the shell. */
  interrupt(): Promise<CommandResult>;
}
