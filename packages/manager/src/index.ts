export { TerminalCommandError, TerminalError, TerminalSpawnError } from '@termyard/core';
export type {
  AgentMetadata,
  AgentProfile,
  Command,
  CommandOptions,
  CommandResult,
  CommandUpdate,
  EnterOptions,
  IEventBus,
  ILogger,
  ITerminalAdapter,
  PoolHealthStatus,
  RunningCommand,
  ShellConfig,
  Terminal,
  TerminalCommandOptions,
  TerminalErrorCode,
  TerminalErrorOptions,
  TerminalEvents,
  WaitOptions,
  WaitResult,
} from '@termyard/core';
export type { SessionConfig, TerminalManagerConfig } from './config.js';
export { type HealthStatus, TerminalManager } from './manager.js';
export { type AgentSession, TerminalSession } from './session/session.js';
