import type { ILogger } from '@termyard/core';
import type { TerminalProcess } from './process.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ProcessSpec {
  program: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. */
  env: Environment;
  cols: number;
  rows: number;
  stdin?: 'closed' | 'terminal' | undefined;
  pty?: boolean | undefined;
  logger?: ILogger | undefined;
}

export interface ChannelSpec extends ProcessSpec {
  /** Whether processes that detach themselves are left running at the end. */
  sparesDetached?: boolean;
  /** Called just before the start, with the pipes if there is no PTY. What it returns is laid over the spec. */
  prepare?: (pipes: PipePaths | undefined) => Pick<ProcessSpec, 'args' | 'env'>;
}

export interface PipePaths {
  inputPath: string;
  outputPath: string;
}

/** A process on a PTY or on pipes. It leads a session of its own. */
export interface Channel extends TerminalProcess {
  readonly isTerminal: boolean;
  /** The file that reaches the channel's input, however the process has redirected its own descriptors. */
  readonly inputPath: string;
  /** Whether input is waiting for the kernel to take it. */
  readonly hasQueuedInput: boolean;
  /** Delivers the output that has been written so far, even while paused. */
  drain(): void;
}
