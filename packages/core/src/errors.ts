import type { CommandResult } from './command.js';

/** Later versions may add codes. */
export type TerminalErrorCode =
  | 'TERMINAL_ERROR'
  | 'TERMINAL_SPAWN_ERROR'
  | 'TERMINAL_COMMAND_ERROR'
  /** The terminal, shell or platform cannot do this. */
  | 'TERMINAL_UNSUPPORTED'
  | 'TERMINAL_INVALID_ARGUMENT'
  | 'TERMINAL_NOT_FOUND'
  /** The terminal has ended, or its owner has shut down. */
  | 'TERMINAL_CLOSED'
  /** A person's program is in the foreground. */
  | 'TERMINAL_BUSY'
  /** A stated limit on size or count was passed. */
  | 'TERMINAL_LIMIT'
  /** No terminal became free within `acquireTimeout`. */
  | 'TERMINAL_POOL_TIMEOUT'
  /** Another client holds the session's input lease. */
  | 'TERMINAL_LEASE_HELD'
  | 'TERMINAL_READ_ONLY'
  | 'TERMINAL_PROTOCOL_ERROR'
  | 'TERMINAL_DISCONNECTED';

export interface TerminalErrorOptions {
  details?: Record<string, unknown> | undefined;
  cause?: unknown;
}

// Registered symbols let `instanceof` recognise an error from another copy of this package.
const kindKey = Symbol.for('termyard.error.kind');
const kindsKey = Symbol.for('termyard.error.kinds');

function brand(type: { prototype: object }, name: string): void {
  const inherited = (Reflect.get(type.prototype, kindsKey) ?? []) as string[];
  Object.defineProperty(type, kindKey, { value: name });
  Object.defineProperties(type.prototype, {
    name: { value: name, writable: true, configurable: true },
    [kindsKey]: { value: [...inherited, name] },
  });
}

export class TerminalError extends Error {
  readonly code: TerminalErrorCode;
  readonly details: Record<string, unknown>;

  constructor(
    message: string,
    options: TerminalErrorOptions & { code?: TerminalErrorCode | undefined } = {},
  ) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = options.code ?? 'TERMINAL_ERROR';
    this.details = options.details ?? {};
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    if (typeof value !== 'object' || value === null) return false;
    if (!Object.hasOwn(this, kindKey)) return Object.prototype.isPrototypeOf.call(this.prototype, value);
    const kinds = Reflect.get(value, kindsKey) as unknown[] | undefined;
    return kinds?.includes(Reflect.get(this, kindKey)) ?? false;
  }

  static {
    brand(this, 'TerminalError');
  }
}

/** A terminal or session could not be started. */
export class TerminalSpawnError extends TerminalError {
  constructor(message: string, options: TerminalErrorOptions = {}) {
    super(message, { ...options, code: 'TERMINAL_SPAWN_ERROR' });
  }

  static {
    brand(this, 'TerminalSpawnError');
  }
}

/** A command failed, timed out or was cancelled. */
export class TerminalCommandError extends TerminalError {
  readonly result: CommandResult;

  constructor(message: string, options: TerminalErrorOptions & { result: CommandResult }) {
    super(message, { ...options, code: 'TERMINAL_COMMAND_ERROR' });
    this.result = options.result;
  }

  static {
    brand(this, 'TerminalCommandError');
  }
}

export function invalidArgument(message: string): TerminalError {
  return new TerminalError(message, { code: 'TERMINAL_INVALID_ARGUMENT' });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A bad value for a message. Text is quoted, or "5" would read as the number that was asked for. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
