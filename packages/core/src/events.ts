export interface PoolHealthStatus {
  healthy: boolean;
  size: number;
  available: number;
  recycled: number;
}

/** The manager's events, and what each carries. */
export interface TerminalEvents {
  'terminal:created': { sessionId: string; agentId: string; terminalId: string };
  'terminal:closed': { sessionId: string; agentId: string; terminalId: string };
  'terminal:maintenance': { deadSessions: number; activeSessions: number; poolStatus: PoolHealthStatus };
}

/** Node's `EventEmitter` fits. */
export interface IEventBus {
  emit(event: string, data?: unknown): unknown;
}

/** `console` fits. */
export interface ILogger {
  debug(message: string, meta?: unknown): void;
  info(message: string, meta?: unknown): void;
  warn(message: string, meta?: unknown): void;
  error(message: string, meta?: unknown): void;
}
