import type { Asks, CommandResult } from '@termyard/core';
import type {
  CommandContext,
  CommandEnd,
  CommandInfo,
  CommandSettings,
  OutputPage,
  OutputQuery,
  OutputSearch,
} from './commands.js';
import type { Guest } from './guests.js';
import type { HistoryEntry, HistoryPage, HistoryQuery } from './history.js';
import type { WireError } from './rpc.js';
import type {
  ClientKind,
  CommandMark,
  CreateOptions,
  CreateResult,
  Job,
  RecordingInfo,
  SavedSessionInfo,
  ScreenText,
  SessionInfo,
  Size,
  TranscriptSize,
  TerminalLoan,
  ViewerOptions,
} from './sessions.js';

export const PROTOCOL_VERSION = 1;

/** The local process that asks for a session. */
export interface Origin {
  env: Record<string, string | undefined>;
  cwd?: string | undefined;
  umask?: number | undefined;
  /** By the name after `RLIMIT_`, in lower case. Null is no limit. */
  limits?: Record<string, { soft: number | null; hard: number | null }> | undefined;
}

export interface Hello {
  version: number;
  capabilities?: readonly string[] | undefined;
  /** A client that comes back with the same id is the same client. */
  client: { id?: string | undefined; name: string; kind?: ClientKind | undefined };
  readOnly?: boolean | undefined;
}

export interface Welcome {
  version: number;
  /** Each is a `Capability`, or one that a later version has added. */
  capabilities: string[];
  clientId: string;
  pid: number;
  readOnly: boolean;
  /** Those that no client has been told yet, such as the ones about config.yaml. */
  warnings: string[];
}

export interface DaemonInfo {
  pid: number;
  /** The process that lets sessions outlive the daemon. Null if there is none, and absent if the daemon is too old. */
  keeperPid?: number | null;
  /** Why there is no keeper. */
  keeperProblem?: string | null;
  /** The release of Termyard. */
  version: string;
  protocolVersion: number;
  socket: string;
  stateDirectory: string;
  /** The user's home directory, which `~` in a `cwd` stands for. */
  home: string;
  startedAt: number;
  sessions: number;
  clients: number;
  memoryBytes: number;
  /** The most recent, oldest first. */
  warnings: string[];
}

/** The `defaults` of config.yaml. */
export interface DaemonConfig {
  /** 0 is off. */
  idleTimeoutMs: number;
  transcript: boolean;
  /** Missing from a daemon that keeps no history. */
  history?: boolean;
  record: boolean;
  protocolLog: boolean;
  debugOverlay: boolean;
  agent: 'codex' | 'claude' | 'gemini';
}

type Empty = Record<string, never>;
interface Method<Params, Result = Empty> {
  params: Params;
  result: Result;
}
interface OfSession {
  sessionId: string;
}
interface OfStream {
  streamId: number;
}
interface OfCommand {
  commandId: string;
}
interface Pace {
  /** Pauses the command while this follower lags. */
  lossless?: boolean | undefined;
  /** Tells this follower of lines that are drawn over, and spares it those that it has not had yet. */
  redraws?: boolean | undefined;
}
type NewCommand = OfSession &
  CommandSettings &
  CommandContext & {
    command: string;
    commandId?: string | undefined;
    /** Gives the result of a cancelled command, without running it. */
    cancelled?: boolean | undefined;
    /** Needs the capability `enter`. Later commands run in the shell that it leads to; if it is empty, in the one that runs. */
    enters?: boolean | undefined;
  };
type NewSession = CreateOptions & { origin?: Origin | undefined };

/** What a client can ask. Any of these may also be sent as a notification. Bytes in JSON are base64. */
export interface Methods {
  hello: Method<Hello, Welcome>;
  relay: Method<{ origin: Origin; readOnly?: boolean | undefined }>;
  goodbye: Method<Empty>;
  heartbeat: Method<Empty>;
  info: Method<Empty, DaemonInfo>;
  config: Method<Empty, DaemonConfig>;
  shutdown: Method<Empty>;
  /** The daemon answers and exits, and a successor goes on with its sessions. That is `command`, or its own again. */
  restart: Method<{ command?: readonly string[] | undefined }>;

  create: Method<OfSession & NewSession, CreateResult>;
  createSpare: Method<NewSession, SessionInfo>;
  adopt: Method<OfSession & { as: string }, SessionInfo>;
  get: Method<OfSession, SessionInfo>;
  list: Method<{ exited?: boolean | undefined }, SessionInfo[]>;
  'saved.list': Method<Empty, SavedSessionInfo[]>;
  subscribe: Method<Empty, SessionInfo[]>;
  send: Method<
    OfSession & {
      data?: string | undefined;
      keys?: readonly string[] | undefined;
      /** Pastes text of several lines where the program asks for that, and presses each key after the program has had what came before. */
      paced?: boolean | undefined;
    }
  >;
  resize: Method<OfSession & Size>;
  interrupt: Method<OfSession, { result: CommandResult | null }>;
  label: Method<OfSession & { label: string }, SessionInfo>;
  jobs: Method<OfSession, Job[]>;
  finish: Method<OfSession & { failure?: string | undefined }>;
  stop: Method<OfSession>;
  screen: Method<
    OfSession & {
      scrollback?: boolean | undefined;
      after?: number | undefined;
      timeoutMs?: number | undefined;
    },
    ScreenText
  >;
  transcript: Method<
    OfSession & { offset?: number | undefined },
    { data: string; nextOffset: number; done: boolean; sizes?: TranscriptSize[] | undefined }
  >;

  attach: Method<
    OfSession & OfStream & ViewerOptions & { snapshot?: boolean | undefined; marks?: boolean | undefined },
    { status: 'ready'; session: SessionInfo }
  >;
  detach: Method<OfStream>;
  'stream.update': Method<OfStream & ViewerOptions & { repaint?: boolean | undefined }>;
  /** Answered when the loan ends. `frames` counts those that the client has drawn, and `unused` is keys not typed. */
  'stream.lend': Method<OfStream & TerminalLoan & { frames: number }, { unused: string }>;
  'stream.ack': Method<OfStream & { bytes: number }>;

  'lease.acquire': Method<OfSession & { take?: boolean | undefined; name?: string | undefined }, SessionInfo>;
  'lease.release': Method<OfSession, SessionInfo>;

  run: Method<NewCommand, CommandResult>;
  'command.start': Method<NewCommand & Pace & { streamId?: number | undefined }, CommandInfo>;
  'command.follow': Method<OfCommand & OfStream & Pace & { offset?: number | undefined }, CommandInfo>;
  'command.wait': Method<OfCommand, CommandResult>;
  'command.write': Method<OfCommand & { data: string }>;
  'command.interrupt': Method<OfCommand, CommandResult>;
  'command.read': Method<
    OfCommand & {
      offset?: number | undefined;
      maxBytes?: number | undefined;
      /** Leaves out lines that the command has since drawn over. They still count in the offsets. */
      lastFrames?: boolean | undefined;
    },
    OutputPage
  >;
  'command.search': Method<OfCommand & OutputQuery, OutputSearch>;
  'command.last': Method<OfSession, CommandInfo | null>;

  /** The guest's output follows in data frames, and keys come back in them. */
  'guest.begin': Method<Guest & OfStream, OfSession & Size & { paused: boolean }>;
  /** The next data frame begins at this byte of the guest's output. */
  'guest.seek': Method<OfStream & { offset: number }>;
  'guest.end': Method<OfStream & { exitCode: number | null }>;

  'attention.notify': Method<OfSession & { text: string }>;
  'attention.seen': Method<OfSession>;

  'recording.list': Method<OfSession, RecordingInfo[]>;
  'recording.read': Method<
    OfSession & { startedAt: number; offset?: number | undefined },
    { data: string; nextOffset: number; done: boolean }
  >;

  'history.list': Method<HistoryQuery, HistoryPage>;
  'history.get': Method<OfCommand, HistoryEntry>;
  'history.forget': Method<OfSession, { commands: number }>;
}

export type MethodName = keyof Methods;
/**
 * What a daemon may have: a method, or a feature that has no method of its own, such as a new option.
 *
 * - `attention`: sessions have `attention`, and subscribers get `session.commandEnded`.
 * - `marks`: a viewer that asks for them gets `stream.marks`.
 * - `successor`: if this daemon dies, another takes over its sessions, so a client should wait for that one.
 */
export type Capability = MethodName | 'attention' | 'context' | 'enter' | 'marks' | 'successor';
export type Params<Name extends MethodName> = Methods[Name]['params'];
export type Result<Name extends MethodName> = Methods[Name]['result'];

/** What the daemon says unasked. */
export interface Notifications {
  /** Answer with `heartbeat`. */
  ping: Empty;
  warning: { message: string };
  /** The last message on a connection that the daemon ends. */
  closing: { error: WireError };
  'session.changed': { session: SessionInfo };
  'session.removed': OfSession;
  /** Only for subscribers. */
  'session.commandEnded': { command: CommandEnd };
  'stream.resized': OfStream & Size;
  /** Output is being skipped. A repaint follows once the viewer has caught up. */
  'stream.behind': OfStream;
  'stream.marks': OfStream & { marks: CommandMark[] };
  /** Typing was refused. The stream goes on. */
  'stream.refused': OfStream & { error: WireError };
  'stream.exit': OfStream & { exitCode: number | null; signal: string | null };
  /** With `paused`, a viewer lags: hold the guest's output back. */
  'guest.changed': OfStream & Size & { paused: boolean };
  /** Its session is being stopped: end the guest. */
  'guest.stop': OfStream;
  'command.waiting': OfStream & { waiting: boolean; asks?: Asks | undefined };
  /** The next text frame replaces the last `bytes` of the settled text, and begins at `offset`. */
  'command.redrawn': OfStream & { bytes: number; offset: number };
  'command.skipped': OfStream & { bytes: number };
  'command.ended': OfStream & { result?: CommandResult; error?: WireError };
}

export type Notification = {
  [Name in keyof Notifications]: { method: Name; params: Notifications[Name] };
}[keyof Notifications];
