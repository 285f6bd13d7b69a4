import { encodeFrame, FrameDecoder } from '@termyard/sessiond-protocol';
import { expect, test, vi } from 'vitest';
import { OutdatedDaemonError, SessiondClient } from '../src/index.js';
import { connect } from '../src/node/index.js';

// These are the things that a real daemon cannot be made to do.

/** A daemon that gives these results, and has no other method. */
async function scripted(results) {
  const decoder = new FrameDecoder();
  const received = [];
  let listener;
  const say = (message) =>
    listener.data(encodeFrame({ type: 'control', message: { jsonrpc: '2.0', ...message } }));
  const known = {
    hello: { version: 1, capabilities: [], clientId: 'me', pid: 2, warnings: [], novel: 1 },
    ...results,
  };
  const transport = {
    listen: (given) => (listener = given),
    close: () => queueMicrotask(() => listener.close()),
    send(bytes) {
      for (const { message } of decoder.push(bytes)) {
        received.push(message);
        const error = {
          code: -32601,
          message: 'No such method.',
          data: { code: 'TERMINAL_UNSUPPORTED', details: { method: message.method } },
        };
        const result = known[message.method];
        if (message.id && result !== 'never')
          queueMicrotask(() => say({ id: message.id, ...(result ? { result } : { error }) }));
      }
    },
  };
  const client = await SessiondClient.connect(transport);
  return { client, received, say, listener };
}

test('with an older or newer daemon, what is unknown is ignored or fails alone', async () => {
  const { client, received, say, listener } = await scripted({ list: [] });
  say({ method: 'novel', params: { streamId: 99 } });
  say({ method: 'novel' });
  listener.data(Uint8Array.of(0, 0, 0, 2, 99, 1));
  await expect(client.config()).rejects.toMatchObject({ code: 'TERMINAL_UNSUPPORTED' });
  expect(await client.list()).toEqual([]);
  await client.close();
  expect(received.map(({ method }) => method)).toEqual(['hello', 'config', 'list', 'goodbye']);
});

test('a method or feature that the daemon lacks is one typed error, which says to restart it', async () => {
  const { client } = await scripted();
  const error = await client.config().catch((error) => error);
  expect(error).toBeInstanceOf(OutdatedDaemonError);
  expect(error).toMatchObject({ capability: 'config', details: { method: 'config' } });
  expect(error.message).toMatch(/newer daemon.*termyard daemon stop/);
  expect(() => client.require('successor')).toThrow(OutdatedDaemonError);
  client.daemon.capabilities.push('successor');
  expect(client.supports('successor')).toBe(true);
});

test.each([
  ['manual', (_bytes, drawn = undefined) => drawn, 0],
  ['manual', (...args) => args[1](), 1],
  ['automatic', (_bytes, drawn) => drawn, 1],
  ['automatic', (_bytes, drawn) => drawn(), 1],
  [undefined, (_bytes, drawn) => drawn, 0],
  [undefined, (bytes) => bytes, 1],
])('with flowControl %s, %s acknowledges %i times', async (flowControl, callback, count) => {
  const { client, received, listener } = await scripted({ attach: {}, 'command.follow': {} });
  await client.attach('a', { flowControl, onData: callback });
  await client.follow('c', { flowControl, onOutput: callback });
  const [viewer, follower] = received.slice(1).map(({ params }) => params.streamId);
  const bytes = new Uint8Array(64 * 1024).fill(97);
  listener.data(encodeFrame({ type: 'data', streamId: viewer, bytes }));
  listener.data(
    encodeFrame({ type: 'text', streamId: follower, settled: bytes, unfinished: Uint8Array.of() }),
  );
  expect(received.filter(({ method }) => method === 'stream.ack')).toHaveLength(2 * count);
  await expect(client.attach('a', { flowControl: true, onData: callback })).rejects.toThrow('flowControl');
});

test('no environment is sent over a transport that may lead to another machine', async () => {
  const { client, received } = await scripted({ create: {} });
  await client.create('a');
  expect(received.at(-1).params).toEqual({ sessionId: 'a' });
});

test('a lost connection fails requests and commands with its cause', async () => {
  const { client, listener } = await scripted({ run: 'never', 'command.start': {} });
  const running = await client.start('a', 'true');
  const pending = [client.run('a', 'true'), running.result, running.wait()];
  listener.close(new Error('the cable was cut'));
  const reason = await client.closed;
  expect(reason).toMatchObject({ code: 'TERMINAL_DISCONNECTED', message: expect.stringContaining('cable') });
  for (const promise of [...pending, client.list()]) await expect(promise).rejects.toBe(reason);
});

test('a bare number is refused as the options of wait', async () => {
  const { client } = await scripted({ 'command.start': {} });
  const running = await client.start('a', 'true');
  await expect(running.wait(5000)).rejects.toMatchObject({ code: 'TERMINAL_INVALID_ARGUMENT' });
});

test('a callback that throws costs no other stream its bytes', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { client, received, listener } = await scripted({ attach: {} });
  const seen = [];
  await client.attach('a', { onData: () => JSON.parse('{') });
  await client.attach('a', { onData: (bytes) => seen.push(...bytes) });
  const frames = received
    .slice(1)
    .map(({ params }) => encodeFrame({ type: 'data', ...params, bytes: Uint8Array.of(7) }));
  listener.data(Buffer.concat(frames));
  expect(seen).toEqual([7]);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('a via command that fails, or prints something else, is quoted', async () => {
  await expect(connect({ via: 'echo no route >&2; false' })).rejects.toThrow(/no route/);
  await expect(connect({ via: 'echo Welcome to the host; cat >/dev/null; :' })).rejects.toThrow(
    /Welcome to the host/,
  );
});

test('warnings that come before anyone listens go to the first listener, up to a limit', async () => {
  const { client, say } = await scripted();
  const sent = Array.from({ length: 60 }, (_, index) => `warning ${index}`);
  for (const message of sent) say({ method: 'warning', params: { message } });
  const heard = [];
  client.on('warning', (warning) => heard.push(warning));
  say({ method: 'warning', params: { message: 'late' } });
  expect(heard).toEqual([...sent.slice(0, 50), 'late']);
});
