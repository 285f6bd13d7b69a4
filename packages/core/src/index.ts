export type {
  Asks,
  Command,
  CommandOptions,
  CommandResult,
  CommandUpdate,
  EnterOptions,
  RunningCommand,
  WaitOptions,
  WaitResult,
} from './command.js';
export { TerminalCommandError, TerminalError, TerminalSpawnError } from './errors.js';
export type { TerminalErrorCode, TerminalErrorOptions } from './errors.js';
export type { IEventBus, ILogger, PoolHealthStatus, TerminalEvents } from './events.js';
export type {
  AgentMetadata,
  AgentProfile,
  ITerminalAdapter,
  ShellConfig,
  Terminal,
  TerminalCommandOptions,
} from './terminal.js';
