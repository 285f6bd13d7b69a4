export { SessiondAdapter, type SessiondAdapterConfig } from './adapter/adapter.js';
export { byAttention, parseSessionId } from '@termyard/sessiond-protocol';
export type {
  Attention,
  AttentionReason,
  Capability,
  ClientKind,
  Colors,
  CommandEnd,
  CommandInfo,
  CommandMark,
  CommandSettings,
  CreateOptions,
  CreateResult,
  DaemonConfig,
  DaemonInfo,
  Ending,
  FoundLine,
  HistoryEntry,
  HistoryPage,
  HistoryQuery,
  Holder,
  Job,
  OutputPage,
  OutputQuery,
  OutputSearch,
  RecordingInfo,
  SavedSessionInfo,
  ScreenText,
  SessionInfo,
  Size,
  TerminalFeatures,
  ViewerOptions,
} from '@termyard/sessiond-protocol';
export type { Attachment, AttachOptions, Snapshot } from './attachment.js';
export { SessiondClient, type ClientEvents, type ClientOptions } from './client.js';
export type { OutputOptions, SessiondCommand } from './command.js';
export type { FlowControl } from './flow-control.js';
export type { HistoryOptions } from './history.js';
export {
  DaemonLink,
  type Dial,
  type LinkEvents,
  type LinkOptions,
  type LinkStatus,
} from './link/daemon-link.js';
export { OutdatedDaemonError } from './outdated-daemon.js';
export type { ScreenWaitOptions } from './screen-wait.js';
export {
  webSocketTransport,
  type Transport,
  type TransportListener,
  type WebSocketLike,
} from './transport.js';
export { workspaceFor } from './workspace.js';
export type { RunOptions } from './new-command.js';
