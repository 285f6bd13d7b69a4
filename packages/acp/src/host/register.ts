import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import type {
  CreateTerminalRequest,
  CreateTerminalResponse,
  EmptyResponse,
  TerminalExitStatus,
  TerminalOutputResponse,
  TerminalRequest,
} from '../protocol.js';

type Handler<Params, Result> = (context: { params: Params; agent: object }) => Promise<Result>;

/** What an SDK's `client()` returns. */
export interface TerminalClientApp {
  onRequest: ((
    method: 'terminal/create',
    handler: Handler<CreateTerminalRequest, CreateTerminalResponse>,
  ) => unknown) &
    ((method: 'terminal/output', handler: Handler<TerminalRequest, TerminalOutputResponse>) => unknown) &
    ((method: 'terminal/wait_for_exit', handler: Handler<TerminalRequest, TerminalExitStatus>) => unknown) &
    ((
      method: 'terminal/kill' | 'terminal/release',
      handler: Handler<TerminalRequest, EmptyResponse>,
    ) => unknown);
  onConnect(handler: (connection: { signal: AbortSignal; agent: AgentCaller }) => void): unknown;
}

interface AgentCaller {
  request(method: string, params?: unknown, ...rest: never[]): Promise<unknown>;
}

/** A connection, known by the signal that tells of its end. Calls made directly on the host have none. */
export type Owner = AbortSignal | undefined;

export interface Requests {
  create(params: CreateTerminalRequest, owner: Owner): Promise<CreateTerminalResponse>;
  output(params: TerminalRequest, owner: Owner): Promise<TerminalOutputResponse>;
  waitForExit(params: TerminalRequest, owner: Owner): Promise<TerminalExitStatus>;
  kill(params: TerminalRequest, owner: Owner): Promise<EmptyResponse>;
  release(params: TerminalRequest, owner: Owner): Promise<EmptyResponse>;
}

/** Releases a connection's terminals: those of one session, or all. */
type Close = (owner: AbortSignal, sessionId?: string) => Promise<void>;

export function register(app: TerminalClientApp, requests: Requests, close: Close): void {
  let latest: Owner;
  // One app can have several connections. The SDK tells a handler which is its own only in this undeclared field.
  const owner = (agent: { connectionContext?: { signal?: AbortSignal } }): Owner =>
    agent.connectionContext?.signal ?? latest;
  try {
    app.onRequest('terminal/create', ({ params, agent }) => requests.create(params, owner(agent)));
  } catch (cause) {
    if (!messageOf(cause).startsWith('Unknown ACP request method')) throw cause;
    throw new TerminalError(
      "This app has no terminal/create, so it is not a client of ACP v1. In v2 an agent runs its commands itself: give each session/update to handleUpdate from '@termyard/acp/experimental'.",
      { code: 'TERMINAL_UNSUPPORTED', cause },
    );
  }
  app.onRequest('terminal/output', ({ params, agent }) => requests.output(params, owner(agent)));
  app.onRequest('terminal/wait_for_exit', ({ params, agent }) => requests.waitForExit(params, owner(agent)));
  app.onRequest('terminal/kill', ({ params, agent }) => requests.kill(params, owner(agent)));
  app.onRequest('terminal/release', ({ params, agent }) => requests.release(params, owner(agent)));
  app.onConnect(({ signal, agent }) => {
    latest = signal;
    signal.addEventListener('abort', () => void close(signal), { once: true });
    afterSessionEnd(agent, (sessionId) => close(signal, sessionId));
  });
}

/** It is the client that ends a session, and the SDK has no event for a request that goes out. */
function afterSessionEnd(agent: AgentCaller, ended: (sessionId: string) => Promise<void>): void {
  const request = agent.request.bind(agent);
  agent.request = (method, params, ...rest) => {
    const response = request(method, params, ...rest);
    if (method !== 'session/close' && method !== 'session/delete') return response;
    return response.then(async (result) => {
      await ended((params as { sessionId: string }).sessionId);
      return result;
    });
  };
}
