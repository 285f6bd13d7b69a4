// An agent that tries each part of our handle on its client, and answers with what it saw as JSON.
import { Readable, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import * as acp from '@agentclientprotocol/sdk';
import { createTerminal } from '../../dist/index.js';

let capabilities;

async function exercise(client, sessionId) {
  const start = (script) =>
    createTerminal(client, { sessionId, command: 'sh', args: ['-c', script] }, capabilities);
  const short = await start('echo done; exit 3');
  const exit = await short.waitForExit();
  const ended = await short.currentOutput();
  await short.release();
  await short.dispose();

  const long = await start('echo started; exec sleep 600');
  let running;
  while (!(running = await long.currentOutput()).output) await setTimeout(20);
  const aborted = await long.waitForExit(AbortSignal.timeout(1)).catch((error) => error.name);
  await long.kill();
  await long.waitForExit();
  const killed = await long.currentOutput();
  await long[Symbol.asyncDispose]();
  return { exit, ended, running, aborted, killed };
}

acp
  .agent()
  .onRequest('initialize', ({ params }) => {
    capabilities = params.clientCapabilities;
    return { protocolVersion: acp.PROTOCOL_VERSION };
  })
  .onRequest('session/new', () => ({ sessionId: 's' }))
  .onRequest('session/prompt', async ({ client, params: { sessionId } }) => {
    const seen = await exercise(client, sessionId).catch(({ message }) => ({ message }));
    const content = { type: 'text', text: JSON.stringify(seen) };
    await client.notify('session/update', {
      sessionId,
      update: { sessionUpdate: 'agent_message_chunk', content },
    });
    return { stopReason: 'end_turn' };
  })
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
