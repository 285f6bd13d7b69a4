// The params and results of ACP v1's terminal requests. They are written out so that no SDK is needed.

export interface CreateTerminalRequest {
  sessionId: string;
  /** A program, or with no `args` a shell line. */
  command: string;
  args?: string[];
  env?: { name: string; value: string }[];
  /** An absolute path. */
  cwd?: string | null;
  /** Past this many bytes, the beginning of the output is dropped. */
  outputByteLimit?: number | null;
}

export interface CreateTerminalResponse {
  terminalId: string;
}

/** The params of every request but `terminal/create`. */
export interface TerminalRequest {
  sessionId: string;
  terminalId: string;
}

export interface TerminalExitStatus {
  exitCode?: number | null;
  signal?: string | null;
}

export interface TerminalOutputResponse {
  /** All the output so far. */
  output: string;
  truncated: boolean;
  /** Present once the command has ended. */
  exitStatus?: TerminalExitStatus | null;
}

export interface EmptyResponse {
  _meta?: Record<string, unknown> | null;
}

/** The params of `session/update`. */
export interface UpdateNotification {
  sessionId: string;
  update: object;
}
