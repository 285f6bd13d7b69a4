import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';

/** An SDK's `RequestError` class. */
export type RequestErrorClass = new (code: number, message: string, data?: unknown) => Error;

const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const RESOURCE_NOT_FOUND = -32002;

const codes: Partial<Record<string, number>> = {
  TERMINAL_INVALID_ARGUMENT: INVALID_PARAMS,
  TERMINAL_SPAWN_ERROR: INVALID_PARAMS,
  TERMINAL_NOT_FOUND: RESOURCE_NOT_FOUND,
};

/**
 * An SDK sends the code and message only of its own `RequestError`, and "Internal error" for any other. So that
 * class is used: the one given, or else the installed SDK's. With no SDK, an `Error` carries the `code`.
 */
export async function toRequestError(error: unknown, given: RequestErrorClass | undefined): Promise<Error> {
  const code = (error instanceof TerminalError ? codes[error.code] : undefined) ?? INTERNAL_ERROR;
  const message = messageOf(error);
  const RequestError = given ?? (await installedRequestError());
  return RequestError ? new RequestError(code, message) : Object.assign(new Error(message), { code });
}

async function installedRequestError(): Promise<RequestErrorClass | undefined> {
  try {
    return (await import('@agentclientprotocol/sdk')).RequestError;
  } catch {
    return undefined;
  }
}
