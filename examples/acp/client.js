// An ACP client, as an editor would be: it starts agent.js, sends it one prompt, and shows the terminal that the
// agent's tool call embeds.   node examples/acp/client.js 'ls --color'
import { spawn } from 'node:child_process';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import * as acp from '@agentclientprotocol/sdk';
import { TerminalHost } from '@termyard/acp';

const text = process.argv[2] ?? 'node --version';
const agentFile = fileURLToPath(new URL('agent.js', import.meta.url));
const child = spawn(process.execPath, [agentFile], { stdio: ['pipe', 'pipe', 'inherit'] });
const stream = acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
const host = new TerminalHost();

function show({ params: { update } }) {
  if (update.sessionUpdate === 'agent_message_chunk') console.log(`agent: ${update.content.text}`);
  if (update.sessionUpdate !== 'tool_call') return;
  console.log(`$ ${update.title}`);
  for (const { terminalId } of update.content) {
    host.getTerminal(terminalId)?.subscribe((bytes) => process.stdout.write(bytes));
  }
}

try {
  await host
    .register(acp.client({ name: 'example-client' }))
    .onNotification('session/update', show)
    .connectWith(stream, async (agent) => {
      await agent.request('initialize', {
        protocolVersion: acp.PROTOCOL_VERSION,
        clientCapabilities: { terminal: true },
      });
      const { sessionId } = await agent.request('session/new', { cwd: process.cwd(), mcpServers: [] });
      await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
    });
} finally {
  child.kill();
  await host.dispose();
}
