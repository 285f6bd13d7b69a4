// All that the runner knows of the machine that a shell runs on. Two kinds of host shape it:
//
// - One that outlives the runner. Whatever it hands out can be saved as JSON and taken up by another process.
// - One that can only be typed to and read from. Every question about processes may be answered with "unknown",
//   and the runner then goes by the shell's marks alone.

import type { ILogger, TerminalError } from '@termyard/core';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Plain JSON, which only the host that made it reads. */
export type HostToken = unknown;

export interface Host {
  /** As in `process.platform`. */
  readonly platform: string | undefined;
  hasProgram(name: string, env: Environment): boolean;
  /** The directory itself, or the nearest one above it that can be entered. */
  nearestDirectory(directory: string): string;
  /** Throws `TerminalSpawnError`. `processes.end` or `disown` must be called, also after the program's exit. */
  start(spec: ProgramSpec, listener: ProgramListener): Program;
  /** Takes up a program that another runner saved. The listener gets all that it printed after `save`, but not yet. */
  adopt(saved: HostToken, listener: ProgramListener): Program;
  /** A new mailbox, or the one that was saved. */
  openMailbox(saved?: HostToken): Mailbox;
}

export interface ProgramSpec {
  program: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. */
  env: Environment;
  cols: number;
  rows: number;
  stdin?: 'closed' | 'terminal' | undefined;
  /** The default for both is what the process that starts the program has. */
  umask?: number | undefined;
  /** By the name after `RLIMIT_`, in lower case. */
  limits?: Readonly<Record<string, Limit>> | undefined;
  pty?: boolean | undefined;
  logger?: ILogger | undefined;
  /** Whether processes that detach themselves are left running at the end. */
  sparesDetached?: boolean;
  /** Called just before the start, with the pipes if there is no PTY. What it returns is laid over the spec. */
  prepare?: (pipes: PipePaths | undefined) => Pick<ProgramSpec, 'args' | 'env'>;
}

/** In bytes, seconds or items. Null is no limit. */
export interface Limit {
  soft: number | null;
  hard: number | null;
}

export interface PipePaths {
  inputPath: string;
  outputPath: string;
}

export interface ProcessExit {
  /** Null when a signal ended the process. */
  exitCode: number | null;
  /** A name such as `SIGTERM`, or null. */
  signal: string | null;
  /** Why the way to a far shell has closed, from a host that knows more than an exit code. */
  error?: TerminalError | undefined;
}

export interface ProgramListener {
  /** The listener may keep `bytes`. */
  data(bytes: Uint8Array): void;
  /** Comes once, after the last of the output, even if the channel is paused. */
  exit(exit: ProcessExit): void;
}

/** The program that a terminal was opened for. It leads a session of its own. */
export interface Program {
  readonly channel: Channel;
  readonly processes: Processes;
  save(): HostToken;
}

/** A program's input and output: a PTY, or pipes. */
export interface Channel {
  /** What `$$` is in the program. */
  readonly pid: number;
  readonly isTerminal: boolean;
  /** The file that reaches the channel's input, however the program has redirected its own descriptors. */
  readonly inputPath: string;
  /** Whether input is waiting for the kernel to take it. */
  readonly hasQueuedInput: boolean;
  /** Throws `TERMINAL_LIMIT`, and takes none of the bytes, if too much input is still unread. */
  write(bytes: Uint8Array): void;
  /** Drops the input that nothing has read yet. */
  discardInput(): void;
  /** Delivers the output that has arrived so far before it returns, even while paused. */
  drain(): void;
  /** As `drain`, but of much output only a part, which holds nothing up. Tells whether that was all. */
  drainPart?(): boolean;
  /** `cell` is in pixels, for programs that draw images. */
  resize(cols: number, rows: number, cell?: { width: number; height: number }): void;
  pause(): void;
  resume(): void;
  /** Signals the program itself. Does nothing once it has ended. */
  signal(name: string): void;
}

export interface Readers {
  state: 'reading' | 'not-reading' | 'unknown';
  /** Changes whenever one of the threads in question has woken. Empty where that cannot be seen. */
  fingerprint: string;
  /** The reader's program. */
  name?: string | undefined;
  /** Nothing but this input can wake the reader: it has no other descriptor, timer or thread. */
  dedicated?: boolean;
}

/**
 * `secret`: whole lines are read with echo off, as for a password. `editing`: keys are read one by one. `raw`: output
 * is passed on untouched too, as ssh and sudo do for a terminal of their own.
 */
export type TerminalMode = 'lines' | 'secret' | 'editing' | 'raw';

export interface CommandProcess {
  pid: number;
  inForeground: boolean;
}

/** A process in the foreground, and whether it is getting anywhere. */
export interface Worker {
  pid: number;
  argv: string[];
  /** Grows as it computes. */
  cpu: number;
  /** It runs, or waits only for a processor or the disk. */
  runnable: boolean;
}

/** A program and all that it started. Undefined is the answer of a host that cannot know. */
export interface Processes {
  /** The name of the program's own process, which `exec` changes. */
  name(): string | undefined;
  directory(): string | undefined;
  /** The leader of the foreground job: the program itself when it has started none. */
  foreground(): { pid: number; name: string } | undefined;
  /** Whether anything in the foreground, or a helper of it, is asleep on the channel's input. */
  readers(): Readers;
  terminalMode(): TerminalMode | undefined;
  /**
   * What the foreground job can be seen to do, also as another user. `pausing`: it runs the program `sleep`.
   * `pending`: the host is finding out, so ask again.
   */
  work?(): 'computing' | 'pausing' | 'pending' | undefined;
  /** The foreground job, oldest first. Empty where that cannot be seen. */
  workers?(): Worker[];
  /**
   * The shell has read its rc file, during which `TERMYARD_FAMILY` had `rc-` before it. `sshAgent` is the pid in
   * `SSH_AGENT_PID`, which is the only way to find that program: it hides its environment.
   */
  noteRcRead?(sshAgent: number | undefined): void;
  /** Whether anything runs beside the program. */
  hasJobs(): Promise<boolean>;
  /** What runs beside the program. Absent where that cannot be seen. */
  jobs?(): Promise<{ pid: number; name: string; argv: string[] }[]>;
  /** This moment, by which a command's processes are later told from earlier jobs. */
  epoch(): HostToken;
  startedSince(epoch: HostToken): Promise<CommandProcess[]>;
  /** Signals one of those. False if it belongs to another user. */
  signal(pid: number, name: string): boolean;
  /** What closing a terminal does: SIGHUP, which `nohup` survives. Tells whether anyone was there. */
  hangUp(): Promise<boolean>;
  /** Leaves what is left to live on, also after the runner's own process. */
  disown(): Promise<void>;
  /** Resolves when all have gone and the program's exit has been reported. */
  end(): Promise<void>;
}

/** The private way by which a shell gets our code, and gives back its stderr and its variables. */
export interface Mailbox {
  /** Where the shell finds the files below. */
  readonly directory: string;
  put(name: string, content: string | Uint8Array): void;
  /** As `put`, for a script that is run by its path. False if no program can run from here. */
  putProgram?(name: string, script: string): boolean;
  remove(name: string): void;
  /** Undefined if a command has deleted it. */
  read(name: string): Uint8Array | undefined;
  /** Holds the next command's script under this name. It may have secrets, so `withdraw` follows soon. */
  post(name: string, script: string): void;
  withdraw(): void;
  /** A command may empty the temporary folder. Tells whether everything has to be put again. */
  reopen(): boolean;
  /** The path of a stream that stays open, because a background job may go on writing to it. */
  openStderr(onData: (bytes: Uint8Array) => void): string;
  drainStderr(): void;
  setPaused(paused: boolean): void;
  save(): HostToken;
  dispose(): Promise<void>;
}
