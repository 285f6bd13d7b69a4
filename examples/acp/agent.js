// An ACP agent with no model: it runs each prompt as a command in its client's terminal, and reports how it ended.
import { Readable, Writable } from 'node:stream';
import * as acp from '@agentclientprotocol/sdk';
import { createTerminal } from '@termyard/acp';

const TIME_LIMIT_MS = 30_000;

let clientCapabilities;
const sessions = new Map();

async function prompt({ client, params: { sessionId, prompt } }) {
  const session = sessions.get(sessionId);
  session.turn = new AbortController();
  const update = (update) => client.notify('session/update', { sessionId, update });
  const command = prompt.map((block) => block.text ?? '').join('');

  const terminal = await createTerminal(client, { sessionId, command, cwd: session.cwd }, clientCapabilities);
  try {
    const toolCallId = terminal.id;
    const content = [{ type: 'terminal', terminalId: terminal.id }];
    await update({
      sessionUpdate: 'tool_call',
      toolCallId,
      title: command,
      kind: 'execute',
      status: 'in_progress',
      content,
    });

    const timer = setTimeout(() => session.turn.abort('time'), TIME_LIMIT_MS);
    const { exitCode, signal } = await terminal
      .waitForExit(session.turn.signal)
      .catch(() => terminal.kill().then(() => terminal.waitForExit()))
      .finally(() => clearTimeout(timer));
    const { output } = await terminal.currentOutput();

    await update({
      sessionUpdate: 'tool_call_update',
      toolCallId,
      status: exitCode === 0 ? 'completed' : 'failed',
    });
    const text = `It ended with ${signal ?? `code ${exitCode}`}, after ${output.length} characters.`;
    await update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
    return { stopReason: session.turn.signal.reason === 'cancel' ? 'cancelled' : 'end_turn' };
  } finally {
    await terminal.dispose();
  }
}

acp
  .agent({ name: 'example-agent' })
  .onRequest('initialize', ({ params }) => {
    clientCapabilities = params.clientCapabilities;
    return { protocolVersion: acp.PROTOCOL_VERSION };
  })
  .onRequest('session/new', ({ params }) => {
    const sessionId = crypto.randomUUID();
    sessions.set(sessionId, { cwd: params.cwd });
    return { sessionId };
  })
  .onRequest('session/prompt', prompt)
  .onNotification('session/cancel', ({ params }) => sessions.get(params.sessionId)?.turn?.abort('cancel'))
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
