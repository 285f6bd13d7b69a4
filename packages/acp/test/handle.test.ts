import { getEventListeners } from 'node:events';
import * as acp from '@agentclientprotocol/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { createTerminal, TerminalHandle } from '../src/index.js';
import { startHost } from './support/connect.js';

/** An agent's connection to our host, which notes each request. */
function open() {
  const connection = acp.agent().connect(startHost().host.register(acp.client()));
  onTestFinished(() => connection.close());
  const sent = [];
  const client = {
    request(method, params) {
      sent.push(method);
      return connection.client.request(method, params);
    },
  };
  const create = (command) => createTerminal(client, { sessionId: 's', command }, { terminal: true });
  return { connection, client, sent, create };
}

test('an aborted wait leaves the command running, and no request or listener behind', async () => {
  const { create, sent } = open();
  const terminal = await create('sleep 600');
  for (const wrap of [(signal) => signal, (signal) => ({ signal })]) {
    const controller = new AbortController();
    const waiting = terminal.waitForExit(wrap(controller.signal));
    controller.abort(new Error('enough'));
    await expect(waiting).rejects.toThrow('enough');
    await expect(terminal.waitForExit(wrap(controller.signal))).rejects.toThrow('enough');
  }
  expect(await terminal.currentOutput()).toEqual({ output: '', truncated: false });

  const { signal } = new AbortController();
  const [status] = await Promise.all([terminal.waitForExit(signal), terminal.kill()]);
  expect(status.exitCode).toBeNull();
  expect(sent.filter((method) => method === 'terminal/wait_for_exit')).toHaveLength(1);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('release is sent once, and makes the handle invalid', async () => {
  const { create, sent } = open();
  const terminal = await create('sleep 600');
  await Promise.all([terminal.release(), terminal.release(), terminal.dispose()]);
  await terminal[Symbol.asyncDispose]();
  for (const method of ['currentOutput', 'waitForExit', 'kill']) {
    await expect(terminal[method]()).rejects.toMatchObject({
      code: 'TERMINAL_NOT_FOUND',
      message: expect.stringContaining('released'),
    });
  }
  expect(sent).toEqual(['terminal/create', 'terminal/release']);
});

test('when the connection closes, a wait and release fail, and dispose does not', async () => {
  const { create, connection } = open();
  const terminal = await create('sleep 600');
  const waiting = terminal.waitForExit();
  connection.close();
  await expect(waiting).rejects.toThrow(/closed/);
  await expect(terminal.release()).rejects.toThrow(/closed/);
  await expect(terminal.dispose()).resolves.toBeUndefined();
});

test('a handle can be made from an id, on a bare JSON-RPC connection', async () => {
  const { client } = open();
  const { terminalId } = await client.request('terminal/create', { sessionId: 's', command: 'exit 4' });
  const terminal = new TerminalHandle(terminalId, 's', { sendRequest: client.request });
  expect(await terminal.waitForExit()).toEqual({ exitCode: 4, signal: null });
  expect(() => new TerminalHandle(terminalId, 's', {})).toThrow(/no request method/);
});

test.each([undefined, {}, { terminal: false }])(
  'a client with capabilities %j is not asked',
  async (capabilities) => {
    const { client, sent } = open();
    const creating = createTerminal(client, { sessionId: 's', command: 'true' }, capabilities);
    await expect(creating).rejects.toMatchObject({ code: 'TERMINAL_UNSUPPORTED' });
    expect(sent).toEqual([]);
  },
);
