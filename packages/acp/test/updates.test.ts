import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as acp from '@agentclientprotocol/sdk';
import * as v2 from '@agentclientprotocol/sdk/experimental/v2';
import * as acp0 from 'acp-sdk-0';
import { expect, test } from 'vitest';
import * as experimental from '../src/experimental.js';
import { reportTerminal } from '../src/index.js';
import { startHost } from './support/connect.js';

const SHOWS_TERMINALS = { _meta: { terminal_output: true } };
const UNKNOWN = { exitCode: null, signal: null };

function command(script) {
  const child = spawn('sh', ['-c', script]);
  const exited = once(child, 'close').then(([exitCode, signal]) => ({ exitCode, signal }));
  return { sessionId: 's', toolCallId: 'call', command: script, cwd: '/', output: child.stdout, exited };
}

/** Both ends of a connection, with each message as JSON. */
function streams(sdk) {
  const [there, back] = [new TransformStream(), new TransformStream()];
  return [sdk.ndJsonStream(there.writable, back.readable), sdk.ndJsonStream(back.writable, there.readable)];
}

function drawn(view) {
  const pieces = [];
  view.subscribe((bytes) => pieces.push(bytes));
  return () => Buffer.concat(pieces).toString();
}

const CONNECTIONS = {
  'SDK 0.x': (host) => {
    const [agent, client] = streams(acp0);
    new acp0.ClientSideConnection(
      () => ({ sessionUpdate: async (params) => void host.handleUpdate(params) }),
      client,
    );
    const connection = new acp0.AgentSideConnection(() => ({}), agent);
    return (reported) => reportTerminal(connection, reported, SHOWS_TERMINALS);
  },
  v1: (host) => {
    const [agent, client] = streams(acp);
    acp
      .client()
      .onNotification('session/update', ({ params }) => void host.handleUpdate(params))
      .connect(client);
    const connection = acp.agent().connect(agent);
    return (reported) => reportTerminal(connection.client, reported, SHOWS_TERMINALS);
  },
  v2: async (host) => {
    const [agent, client] = streams(v2);
    const info = { name: 'test', version: '1' };
    const connection = v2
      .agent()
      .onRequest('initialize', () => ({ protocolVersion: 2, info }))
      .connect(agent);
    await v2
      .client()
      .onNotification('session/update', ({ params }) => void experimental.handleUpdate(host, params))
      .connect(client)
      .agent.request('initialize', { protocolVersion: 2, info });
    return (reported) => experimental.reportTerminal(connection.client, reported);
  },
};

test.for(Object.keys(CONNECTIONS))(
  "over %s, an agent's own command becomes a terminal view",
  async (name) => {
    const views = [];
    const { host } = startHost({ onTerminal: (view) => views.push([view, drawn(view)]) });
    const report = await CONNECTIONS[name](host);
    // The é is split between two writes, and the query is not for the editor's terminal.
    const script = String.raw`printf '1%%\r\033[1mcaf\303'; sleep 0.1; printf '\251\033[6n\r\n'; exit 3`;
    expect(await report(command(script))).toEqual({ exitCode: 3, signal: null });
    await expect.poll(() => views.length).toBe(1);
    const [[view, screen]] = views;
    expect(await view.exited).toEqual({ exitCode: 3, signal: null });
    expect(view).toMatchObject({ id: 'call', sessionId: 's', command: script });
    expect(host.getTerminal('call', 's')).toBe(view);
    expect(view.currentOutput().output).toBe('café\n');
    expect(screen()).toBe('1%\r\x1b[1mcafé\r\n');
  },
);

test('a client that shows no terminals gets text, also when the command fails to run', async () => {
  const sent = [];
  const client = { notify: async (_method, { update }) => void sent.push(update) };
  await reportTerminal(client, command("printf 'one\\n```\\n'"), {});
  expect(sent).toMatchObject([
    { sessionUpdate: 'tool_call', kind: 'execute' },
    { status: 'completed', content: [{ content: { text: '    one\n    ```' } }] },
  ]);
  const failing = {
    sessionId: 's',
    command: 'x',
    output: ['some'],
    exited: Promise.reject(new Error('no x')),
  };
  await expect(reportTerminal(client, failing, SHOWS_TERMINALS)).rejects.toThrow('no x');
  expect(sent.at(-1)).toMatchObject({ status: 'failed', _meta: { terminal_exit: { exit_code: null } } });
});

test("other agents' updates: a late command, a refusal, the same id in two sessions, and nonsense", async () => {
  const { host } = startHost();
  const send = (sessionId, fields) =>
    host.handleUpdate({ sessionId, update: { toolCallId: 'call', ...fields } });
  const begin = { title: 'Terminal', _meta: { terminal_info: { terminal_id: 't' } } };
  const [first, second, third] = ['a', 'b', 'c'].map((session) => send(session, begin));
  send('a', { rawInput: { command: ['git', 'commit', '-m', 'a b'] } });
  send('a', { _meta: { terminal_output_delta: { terminal_id: 't', data: 'one\ntwo\n' } } });
  for (const _meta of [null, 7, { terminal_output: { terminal_id: 't', data: 7 } }]) send('a', { _meta });
  send('a', { status: 'completed', _meta: { terminal_exit: { terminal_id: 't', exit_code: 0 } } });
  send('b', { status: 'failed' });
  await host.releaseSession('c');
  expect([first.command, drawn(first)()]).toEqual(["git commit -m 'a b'", 'one\r\ntwo\r\n']);
  expect(await Promise.all([first, second, third].map(({ exited }) => exited))).toEqual([
    { exitCode: 0, signal: null },
    UNKNOWN,
    UNKNOWN,
  ]);
  expect(send('d', { title: 'Read a file' })).toBeUndefined();

  for (let count = 0; count < 1024; count++) send(`more ${count}`, begin);
  expect(host.getTerminal('t', 'a')).toBeUndefined();
});

test("v2's snapshot replaces the output, also after the exit", () => {
  const { host } = startHost();
  const send = (update) =>
    experimental.handleUpdate(host, {
      sessionId: 's',
      update: { sessionUpdate: 'terminal_update', terminalId: 't', ...update },
    });
  const view = send({ sessionUpdate: 'terminal_output_chunk', data: btoa('old\r\n') });
  const screen = drawn(view);
  send({ command: 'make', output: { data: btoa('new\r\n') }, exitStatus: { signal: 'SIGINT' } });
  expect([view.command, screen()]).toEqual(['make', 'old\r\n\x1bcnew\r\n']);
  send({ output: { data: btoa('replayed\r\n') } });
  expect(view.currentOutput()).toEqual({
    output: 'replayed\n',
    truncated: false,
    exitStatus: { exitCode: null, signal: 'SIGINT' },
  });
});

test('registering on a v2 client says what to do instead', () => {
  expect(() => startHost().host.register(v2.client())).toThrow(
    expect.objectContaining({
      code: 'TERMINAL_UNSUPPORTED',
      message: expect.stringContaining('@termyard/acp/experimental'),
    }),
  );
});
