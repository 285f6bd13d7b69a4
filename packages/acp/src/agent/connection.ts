import { invalidArgument } from '@termyard/core/adapter';

/**
 * An agent's way to its client: the `client` that an SDK handler is given, an `AgentSideConnection`, or any
 * JSON-RPC connection.
 */
export type TerminalConnection =
  | { request(method: string, params: Record<string, unknown>): Promise<unknown> }
  | { sendRequest(method: string, params: Record<string, unknown>): Promise<unknown> }
  | { extMethod(method: string, params: Record<string, unknown>): Promise<unknown> };

export type Send = (method: string, params: Record<string, unknown>) => Promise<unknown>;

export function senderOf(connection: TerminalConnection): Send {
  if ('request' in connection) return (method, params) => connection.request(method, params);
  if ('sendRequest' in connection) return (method, params) => connection.sendRequest(method, params);
  if ('extMethod' in connection) return (method, params) => connection.extMethod(method, params);
  throw invalidArgument(
    "The connection has no request method. Pass the SDK's client context or AgentSideConnection.",
  );
}
