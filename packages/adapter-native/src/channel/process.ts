export interface ProcessExit {
  /** Null when a signal ended the process. */
  exitCode: number | null;
  /** A name such as `SIGTERM`, or null. */
  signal: string | null;
}

export interface ProcessListener {
  /** The listener may keep `bytes`. */
  data(bytes: Uint8Array): void;
  /** Comes once, after the last of the output, even if the process is paused. */
  exit(exit: ProcessExit): void;
}

/** A process behind a stream of bytes: all that the layers above know of a PTY. */
export interface TerminalProcess {
  readonly pid: number;
  /** Throws `TERMINAL_LIMIT`, and takes none of the bytes, if too much input is still unread. */
  write(bytes: Uint8Array): void;
  /** Drops the input that nothing has read yet. */
  discardInput(): void;
  resize(cols: number, rows: number): void;
  pause(): void;
  resume(): void;
  /** Signals the process itself. Does nothing once it has ended. */
  signal(name: string): void;
}
