import { encodeFrame } from '@termyard/sessiond-protocol';
import { METHOD_NAMES } from '@termyard/sessiond-protocol/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, setUp, shell, wire } from './support/daemon.js';

const frame = (...bytes) => Buffer.from([0, 0, 0, bytes.length, ...bytes]);

test('a malformed frame ends that connection with the reason, and nobody else notices', async () => {
  const { client, socket } = await setUp();
  await shell(client, 'a');
  for (const [bytes, reason] of [
    [Buffer.from('GET / HTTP/1.1\r\n\r\n'), /limit of 64 MiB/],
    [frame(), /empty/],
    [frame(1, ...Buffer.from('{"swordfish')), /^A frame is malformed: it is not JSON in UTF-8\.$/],
    [frame(1, ...Buffer.from('null')), /JSON-RPC/],
    [frame(2, 0), /header/],
  ]) {
    const connection = wire(socket);
    connection.socket.write(bytes);
    await connection.closed;
    expect(connection.messages()).toMatchObject([
      { method: 'closing', params: { error: { message: expect.stringMatching(reason) } } },
    ]);
  }
  expect((await client.run('a', 'echo fine')).output).toBe('fine\n');
});

test('a bad request fails alone, and names its cause', async () => {
  const { socket } = await setUp();
  const connection = wire(socket);
  const error = async (method, params) => (await connection.request(method, params)).error;
  expect(await error('list')).toMatchObject(failure(-32600, 'hello'));
  await connection.hello();
  expect(await error('constructor')).toMatchObject(failure(-32601, 'no method "constructor"'));
  expect(await error(7)).toMatchObject(failure(-32600));
  expect(await error('create', {})).toMatchObject(failure(-32602, 'sessionId is missing'));
  expect(await error('create', { sessionId: 'x'.repeat(300) })).toMatchObject(
    failure(-32000, '256 characters'),
  );
  for (const sessionId of ['', '::a', 'a::', 'a\nb', '\ud800']) {
    expect(await error('create', { sessionId })).toMatchObject(failure(-32602, 'session id'));
  }
  expect(await error('create', { sessionId: 'a', size: { cols: 1001, rows: 1 } })).toMatchObject(
    failure(-32602, 'size.cols must be a whole number from 2 to 1000'),
  );
  expect(await error('create', { sessionId: 'a', env: { 'A=B': '' } })).toMatchObject(
    failure(-32602, 'variable'),
  );
  expect(await error('create', { sessionId: 'a' })).toBeUndefined();
  expect(await error('run', { sessionId: 'a', command: 'a\0b' })).toMatchObject(failure(-32602, 'NUL'));
  expect((await error('send', { sessionId: 'a', data: 'sword fish!' })).message).toBe(
    'send: data must be base64.',
  );
  expect(await error('attach', { sessionId: 'a', streamId: 1 })).toBeUndefined();
  expect(await error('attach', { sessionId: 'a', streamId: 1 })).toMatchObject(failure(-32602, 'in use'));
});

test('seeded nonsense gets typed errors, and harms no session', async () => {
  const { client, socket } = await setUp();
  await shell(client, 'a');
  const connection = wire(socket);
  await connection.hello();
  await connection.request('create', { sessionId: 'target', program: 'cat' });
  const fields =
    'streamId commandId command cols rows size data keys offset bytes colors after timeoutMs as take'.split(
      ' ',
    );
  const value = fc.oneof(fc.nat(5), fc.jsonValue({ maxDepth: 2 }));
  const methods = METHOD_NAMES.filter((name) => !/^(goodbye|shutdown|restart|stop|finish|create)/.test(name));
  const requests = fc.sample(
    fc.tuple(fc.constantFrom(...methods), fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 4 })),
    { seed: 4, numRuns: 2000 },
  );
  requests.forEach(([method, params], id) =>
    connection.send({ id, method, params: { sessionId: 'target', timeoutMs: 1, ...params } }),
  );
  const answers = () => connection.messages().filter(({ id }) => typeof id === 'number');
  await expect.poll(() => answers().length).toBe(requests.length);
  expect(answers().filter(({ error }) => error?.data.code === 'TERMINAL_ERROR')).toEqual([]);

  for (const bytes of fc.sample(fc.uint8Array({ minLength: 1, maxLength: 40 }), { seed: 5, numRuns: 50 })) {
    const noisy = wire(socket);
    noisy.socket.end(frame(bytes[0] % 7, ...bytes));
    await noisy.closed;
  }
  expect((await client.run('a', 'echo fine')).output).toBe('fine\n');
});

test('a client that asks much and reads nothing is made to wait, and loses no answer', async () => {
  const { client, socket } = await setUp();
  await shell(client, 'a');
  await client.run('a', 'head -c 1000000 /dev/zero | tr "\\0" x');
  const { id: commandId } = await client.lastCommand('a');
  const greedy = wire(socket);
  await greedy.hello();
  greedy.socket.pause();
  const request = (id) =>
    encodeFrame({
      type: 'control',
      message: { jsonrpc: '2.0', id, method: 'command.read', params: { commandId } },
    });
  greedy.socket.write(Buffer.concat(Array.from({ length: 150 }, (_, id) => request(id))));
  greedy.send({ method: 'stop', params: { sessionId: 'a' } });
  expect((await client.run('a', 'sleep 0.5; echo fine')).output).toBe('fine\n');
  greedy.socket.resume();
  await expect.poll(() => greedy.messages().filter(({ result }) => result?.text).length).toBe(150);
});

test('past the limits on sessions and on unread input, the client is told', async () => {
  const entry = new URL('../dist/index.js', import.meta.url);
  const script = `await (await import('${entry}')).runDaemon({ maxSessions: 2 }); process.exit();`;
  const { client } = await setUp({ command: [process.execPath, '--input-type=module', '-e', script] });
  const deaf = { program: 'sh', args: ['-c', 'stty raw -echo; echo deaf; sleep 600'] };
  for (const id of ['a', 'b']) await client.create(id, deaf);
  await expect(client.create('c')).rejects.toMatchObject(failure('TERMINAL_LIMIT', '2 sessions'));
  await client.stop('b');
  await client.create('c');

  await client.waitForScreen('a', /deaf/);
  const sends = Promise.all(Array.from({ length: 10 }, () => client.send('a', 'x'.repeat(512 * 1024))));
  await expect(sends).rejects.toMatchObject(failure('TERMINAL_LIMIT'));
});
