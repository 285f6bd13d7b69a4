import type { Asks } from '@termyard/core';
import type { CommandEnd, CommandInfo } from './commands.js';
import type { Attention } from './attention.js';

export interface Size {
  cols: number;
  rows: number;
}

export type ClientKind = 'person' | 'agent';

export interface Holder {
  /** The id of the holder's client. */
  id: string;
  name: string;
  kind: ClientKind;
  /** False while the daemon waits for it to come back. */
  connected: boolean;
}

/** Which client has ended a session, and why. */
export interface Ending {
  /** `finished` and `failed` come from `finish`, and `stopped` from `stop`. */
  how: 'finished' | 'failed' | 'stopped';
  /** The client's name. */
  by: string;
  /** With `failed`: what went wrong, in one line. Otherwise empty. */
  text: string;
}

/** A process that would end with its session. */
export interface Job {
  pid: number;
  name: string;
  /** Its command line, cut to 200 characters. Where the system does not give that, its name. */
  command: string;
}

export interface SessionInfo extends Size {
  /** `workspaceId::terminalId` */
  id: string;
  workspaceId: string;
  terminalId: string;
  /** What a person has called it. Show it in the place of `terminalId`. */
  label?: string;
  pid: number;
  cwd: string;
  /** The commands that lead to the shell that runs commands now, such as `ssh box › sudo -i`. `cwd` is that shell's. */
  where?: string | undefined;
  /** As it was created. */
  in?: string | undefined;
  /** The directory that the session was created in. */
  root: string;
  mode: ClientKind;
  title: string;
  state: 'idle' | 'running' | 'waiting-for-input' | 'exited';
  /** With `waiting-for-input`: a question, or a program that only listens. */
  asks?: Asks | undefined;
  /** Null unless a person should look. Absent if the daemon is too old to tell. */
  attention?: Attention | null;
  /** Present while a program has the alternate screen, as vim does. */
  alternateScreen?: true | undefined;
  /** The program in the foreground; null at the prompt. */
  foreground: string | null;
  /** The command that a client started and that has not ended. Its text is cut to 200 characters. */
  command: { id: string; text: string } | null;
  /** Present while a command with `queue` waits for a typed program to end: that program's name. */
  blockedBy?: string | undefined;
  /** Present once a client has ended the session. After `finish`, it runs on for as long as someone holds it. */
  ending?: Ending | undefined;
  /** The session's own exit; both are null until it has exited. */
  exitCode: number | null;
  signal: string | null;
  /** The exit code of the last command, run or typed. */
  lastExitCode: number | null;
  holder: Holder | null;
  /** Who gets the lease back when the holder lets go, the next in line first. */
  displaced: Holder[];
  viewers: number;
  /** Milliseconds since 1970. */
  createdAt: number;
  lastActivity: number;
}

/** A session that has ended with its daemon, or for being idle. `create` brings it back, and `stop` forgets it. */
export interface SavedSessionInfo extends Pick<
  SessionInfo,
  'id' | 'workspaceId' | 'terminalId' | 'label' | 'cwd' | 'root' | 'mode' | 'cols' | 'rows'
> {
  state: 'saved';
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The last that was run or typed, cut to 200 characters. */
  lastCommand: string | null;
  /** The command, or else the program, that was running. Null at the prompt. */
  running: string | null;
}

export interface CreateOptions {
  /** The default, and the base of a relative path, is the directory of the local process that asks. */
  cwd?: string | undefined;
  size?: Size | undefined;
  program?: string | undefined;
  args?: readonly string[] | undefined;
  /** Laid over the environment of the local process that asks; null removes a variable. */
  env?: Readonly<Record<string, string | null>> | undefined;
  /** `person`, the default, starts `$SHELL` with its history. `agent` starts a shell that can run commands, without. */
  mode?: ClientKind | undefined;
  loadRc?: boolean | undefined;
  /**
   * A command that leads to a shell, such as `docker exec -it dev sh`. That is then the session's only shell, in the place
   * of `program`. It needs the capability `enter`.
   */
  in?: string | undefined;
  /** False ignores the screen and directory that an earlier daemon saved under this id. */
  restore?: boolean | undefined;
  /** Acquires the lease in the same step. */
  lease?: boolean | undefined;
  /** Stops the session once the clients that asked for this have gone, nothing runs in it and nobody views it. */
  temporary?: boolean | undefined;
  /** Those of the terminal that is about to attach, for a program that asks as it starts. */
  colors?: Colors | undefined;
  features?: TerminalFeatures | undefined;
}

export interface CreateResult {
  session: SessionInfo;
  /** False if the session was already running. */
  created: boolean;
  /** Whether it began with the screen and directory that an earlier daemon saved. */
  restored: boolean;
}

/** Each colour is `#rrggbb`. The daemon answers programs' colour queries with them. */
export interface Colors {
  foreground?: string | undefined;
  background?: string | undefined;
  cursor?: string | undefined;
  /** From colour 0 up. */
  palette?: readonly string[] | undefined;
}

/** What a viewer's terminal can do beyond xterm.js. The daemon answers programs' queries with it. */
export interface TerminalFeatures {
  kittyKeyboard?: boolean | undefined;
  kittyGraphics?: boolean | undefined;
  sixel?: boolean | undefined;
  /** In pixels. */
  cell?: { width: number; height: number } | undefined;
}

export interface ViewerOptions {
  /** A watcher never types, sets the size or slows the session. */
  watch?: boolean | undefined;
  /** The viewer's own size, which the session takes while this viewer is in control. */
  size?: Size | undefined;
  /** For a viewer that cannot take the session's size: while it is smaller, it gets cropped pictures. */
  crop?: boolean | undefined;
  /** Out of sight, as a tab behind another is. For attention, nobody looks through it until this is false. */
  away?: boolean | undefined;
  colors?: Colors | undefined;
  features?: TerminalFeatures | undefined;
}

/** Where a command stands on the terminal, and what has come of it. */
export interface CommandMark extends Pick<CommandInfo, 'id' | 'exitCode'> {
  status: 'running' | CommandEnd['status'];
  /**
   * Its first row, counted from the top of the normal screen once all earlier output is drawn, and negative in the
   * scrollback. Without it, the mark stays where it is.
   */
  row?: number | undefined;
}

/** One run of a session, or its part under one daemon, as an asciicast. Times are milliseconds since 1970. */
export interface RecordingInfo {
  /** Tells it from the session's others. */
  startedAt: number;
  writtenAt: number;
  bytes: number;
}

/** The output from `offset` on was made for a terminal of this size. */
export interface TranscriptSize extends Size {
  offset: number;
}

/** A local client's own terminal, which is its stdin. */
export interface TerminalLoan {
  pid: number;
  /** `st_dev:st_rdev` of the terminal, in decimal. */
  device: string;
  /** The control characters that are the client's own keys, which the daemon must not type. */
  reserved: string;
}

export interface ScreenText extends Size {
  /** The rows, joined by LF, without trailing blanks. */
  text: string;
  /** Counted from 0. */
  cursor: { row: number; col: number };
  /** Whether a full-screen program is up. An older daemon does not say. */
  alternateScreen?: boolean | undefined;
  /** Grows whenever the screen may have changed. */
  revision: number;
  /** The session has exited, so the screen will not change again. */
  exited: boolean;
}
