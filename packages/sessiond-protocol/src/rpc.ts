import { TerminalError, TerminalSpawnError, type TerminalErrorCode } from '@termyard/core';

/** A JSON-RPC 2.0 request, notification or response. */
export interface Message {
  jsonrpc: '2.0';
  id?: number | string | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: WireError;
}

export interface WireError {
  code: number;
  message: string;
  data?: { code: TerminalErrorCode; details?: Record<string, unknown> };
}

const RPC_CODES: Partial<Record<TerminalErrorCode, number>> = {
  TERMINAL_PROTOCOL_ERROR: -32600,
  TERMINAL_INVALID_ARGUMENT: -32602,
};
const SERVER_ERROR = -32000;
const UNKNOWN_METHOD = -32601;

export function toWireError(error: unknown): WireError {
  const { code, message, details } =
    error instanceof TerminalError
      ? error
      : new TerminalError(error instanceof Error ? error.message : String(error));
  const isUnknownMethod = code === 'TERMINAL_UNSUPPORTED' && 'method' in details;
  return {
    code: isUnknownMethod ? UNKNOWN_METHOD : (RPC_CODES[code] ?? SERVER_ERROR),
    message,
    data: { code, details },
  };
}

export function fromWireError({ message, data }: WireError): TerminalError {
  return data?.code === 'TERMINAL_SPAWN_ERROR'
    ? new TerminalSpawnError(message, { details: data.details })
    : new TerminalError(message, { code: data?.code, details: data?.details });
}
