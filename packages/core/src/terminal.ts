import type { CommandOptions, CommandResult, EnterOptions, RunningCommand } from './command.js';
import type { TerminalError } from './errors.js';

export interface AgentMetadata {
  workingDirectory?: string | undefined;
  initCommands?: readonly string[] | undefined;
  cleanupCommands?: readonly string[] | undefined;
  /** Exported in the session's shell, and never shown to viewers. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  [key: string]: unknown;
}

export interface AgentProfile {
  id: string;
  type: string;
  name?: string | undefined;
  metadata?: AgentMetadata | undefined;
}

export interface TerminalCommandOptions extends CommandOptions {
  /** Keeps the command and its output from listeners and viewers, and leaves `$?` alone. */
  hidden?: boolean | undefined;
  /** One of the profile's `cleanupCommands`, whose result says nothing of how the agent's work went. */
  cleanup?: boolean | undefined;
}

export interface Terminal {
  readonly id: string;
  /** True if `runCommand` and `startCommand` honour `cwd`, `env` and `input`. */
  readonly takesContext?: boolean | undefined;
  isAlive(): boolean;
  /** Resolves to stdout less one final newline, and rejects if the command fails. */
  executeCommand(command: string): Promise<string>;
  /** Listeners get what a person would see: decoded text, with its escapes. */
  addOutputListener?(callback: (data: string) => void): void;
  removeOutputListener?(callback: (data: string) => void): void;
  /** Runs a command with stdin closed. It has no time limit unless given one. */
  runCommand?(command: string, options?: TerminalCommandOptions): Promise<CommandResult>;
  /** Starts a command with stdin on the terminal. */
  startCommand?(command: string, options?: CommandOptions): Promise<RunningCommand>;
  /** Runs later commands in the shell that `command` leads to, or that the running command has led to. */
  enterShell?(command?: string, options?: EnterOptions): Promise<CommandResult>;
  /** Why it is no longer alive, if there is more to say than that its shell has ended. */
  readonly endCause?: TerminalError | undefined;
  /** True while someone else uses the shell, such as a person who has taken over. It is not probed then. */
  isBusy?(): boolean;
  /** Tells the terminal whose it now is. */
  lease?(profile: AgentProfile): void | Promise<void>;
  /** Ends the lease: its commands, processes and listeners. The caller waits for this, and `reset` follows. */
  release?(): Promise<void>;
  /** Makes the terminal as new for the next lease. The pool does this in the background. */
  reset?(): void | Promise<void>;
}

export interface ITerminalAdapter {
  initialize(): Promise<void>;
  shutdown(): Promise<void>;
  createTerminal(): Promise<Terminal>;
  destroyTerminal(terminal: Terminal): Promise<void>;
}

/** How an adapter starts its shells. */
export interface ShellConfig {
  /** bash, zsh, fish or a POSIX sh. The default is `$SHELL` if that is bash or zsh, else bash, else sh. */
  shell?: string | undefined;
  /** Laid over the host's environment; `undefined` removes a variable. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Whether the user's rc file is read. The default is true. */
  loadRc?: boolean | undefined;
  /** The default size is 120 by 40. */
  cols?: number | undefined;
  rows?: number | undefined;
  /** False runs shells over pipes, with no terminal. */
  pty?: boolean | undefined;
}
