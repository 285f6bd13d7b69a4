import * as acp2 from '@agentclientprotocol/sdk';
import * as acp0 from 'acp-sdk-0';
import * as acp1 from 'acp-sdk-1';
import * as v2 from '@agentclientprotocol/sdk/experimental/v2';
import * as experimental from '../../dist/experimental.js';
import { createTerminal, reportTerminal, TerminalHandle, TerminalHost } from '../../dist/index.js';
import type * as ours from '../../dist/index.js';

type Both<A, B> = [A, B] extends [B, A] ? true : false;

export const sameShapes: true[] = [
  true satisfies Both<ours.CreateTerminalRequest, acp2.CreateTerminalRequest>,
  true satisfies Both<ours.CreateTerminalResponse, acp2.CreateTerminalResponse>,
  true satisfies Both<ours.TerminalRequest, acp2.TerminalOutputRequest>,
  true satisfies Both<ours.TerminalOutputResponse, acp2.TerminalOutputResponse>,
  true satisfies Both<ours.TerminalExitStatus, acp2.WaitForTerminalExitResponse>,
  true satisfies Both<ours.EmptyResponse, acp2.KillTerminalResponse>,
];

const host = new TerminalHost({ RequestError: acp0.RequestError });
export const app2: acp2.ClientApp = host.register(acp2.client());
export const app1: acp1.ClientApp = host.register(acp1.client());
// @ts-expect-error An agent serves no terminals.
host.register(acp2.agent());

type TerminalMethod =
  'createTerminal' | 'terminalOutput' | 'waitForTerminalExit' | 'killTerminal' | 'releaseTerminal';
export const client0: Required<Pick<acp0.Client, TerminalMethod>> = host;
export const client1: Required<Pick<acp1.Client, TerminalMethod>> = host;

export async function agent(
  connection: acp0.AgentSideConnection | acp1.AgentSideConnection | acp1.AgentContext | acp2.AgentContext,
  initialize: acp0.InitializeRequest | acp1.InitializeRequest | acp2.InitializeRequest,
  params: acp0.CreateTerminalRequest | acp1.CreateTerminalRequest | acp2.CreateTerminalRequest,
): Promise<Pick<acp2.TerminalHandle, keyof acp2.TerminalHandle>> {
  await using created = await createTerminal(connection, params, initialize.clientCapabilities);
  return new TerminalHandle(created.id, params.sessionId, connection);
}

export async function updates(
  connection: acp0.AgentSideConnection | acp1.AgentSideConnection | acp1.AgentContext | acp2.AgentContext,
  next: v2.AgentContext,
  initialize: acp0.InitializeRequest | acp2.InitializeRequest,
  command: ours.ReportedCommand,
): Promise<void> {
  await reportTerminal(connection, command, initialize.clientCapabilities);
  await experimental.reportTerminal(next, command);
  acp2.client().onNotification('session/update', ({ params }) => void host.handleUpdate(params));
  v2.client().onNotification('session/update', ({ params }) => void experimental.handleUpdate(host, params));
}
