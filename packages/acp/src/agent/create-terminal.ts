import { TerminalError } from '@termyard/core';
import type { CreateTerminalRequest, CreateTerminalResponse } from '../protocol.js';
import { senderOf, type TerminalConnection } from './connection.js';
import { TerminalHandle } from './terminal-handle.js';

/** What an SDK's own `createTerminal` gives. */
interface SdkHandle {
  id: string;
  currentOutput(): Promise<unknown>;
  waitForExit(): Promise<unknown>;
  kill(): Promise<unknown>;
  release(): Promise<unknown>;
}

/** Starts a command in the client. `clientCapabilities` are those of its `initialize` request. */
export async function createTerminal(
  connection: TerminalConnection,
  params: CreateTerminalRequest,
  clientCapabilities: { terminal?: boolean | undefined } | null | undefined,
): Promise<TerminalHandle> {
  if (!clientCapabilities?.terminal) {
    throw new TerminalError(
      'The client offers no terminals: the clientCapabilities of its initialize request lack `terminal: true`.',
      { code: 'TERMINAL_UNSUPPORTED' },
    );
  }
  // The earliest SDKs have no `request`, and put an underscore before the name that `extMethod` is given.
  if (!('request' in connection) && 'createTerminal' in connection) {
    const early = connection as { createTerminal(params: CreateTerminalRequest): Promise<SdkHandle> };
    const handle = await early.createTerminal(params);
    return new TerminalHandle(handle.id, params.sessionId, { request: (method) => forward(handle, method) });
  }
  const { terminalId } = (await senderOf(connection)('terminal/create', {
    ...params,
  })) as CreateTerminalResponse;
  return new TerminalHandle(terminalId, params.sessionId, connection);
}

function forward(handle: SdkHandle, method: string): Promise<unknown> {
  if (method === 'terminal/output') return handle.currentOutput();
  if (method === 'terminal/wait_for_exit') return handle.waitForExit();
  return method === 'terminal/kill' ? handle.kill() : handle.release();
}
