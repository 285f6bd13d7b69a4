export { byAttention, type Attention, type AttentionReason } from './attention.js';
export type {
  CommandContext,
  CommandEnd,
  CommandInfo,
  CommandSettings,
  FoundLine,
  OutputPage,
  OutputQuery,
  OutputSearch,
} from './commands.js';
export { ACK_BYTES, encodeFrame, FrameDecoder, MAX_FRAME_BYTES, type Frame } from './frames.js';
export { freeName } from './free-name.js';
export type { Guest } from './guests.js';
export { MAX_HISTORY_PAGE, type HistoryEntry, type HistoryPage, type HistoryQuery } from './history.js';
export { PROTOCOL_VERSION } from './methods.js';
export type {
  Capability,
  DaemonConfig,
  DaemonInfo,
  Hello,
  MethodName,
  Methods,
  Notification,
  Notifications,
  Origin,
  Params,
  Result,
  Welcome,
} from './methods.js';
export { fromWireError, toWireError, type Message, type WireError } from './rpc.js';
export { MAX_SESSION_ID_CHARACTERS, parseSessionId, type SessionId } from './session-id.js';
export type {
  ClientKind,
  Colors,
  CommandMark,
  CreateOptions,
  CreateResult,
  Ending,
  Holder,
  Job,
  RecordingInfo,
  SavedSessionInfo,
  ScreenText,
  SessionInfo,
  Size,
  TerminalFeatures,
  TranscriptSize,
  TerminalLoan,
  ViewerOptions,
} from './sessions.js';
