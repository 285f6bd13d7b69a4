import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { METHOD_NAMES } from '@termyard/sessiond-protocol/internal';
import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { setUp, shell, wire } from './support/daemon.js';

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');

// Every later daemon must take these requests, and answer with at least these fields.
test('a version 1 client is understood', async () => {
  const connection = wire((await setUp()).socket);
  for (const [method, params, result] of JSON.parse(read('fixtures/conversation-v1.json'))) {
    expect(await connection.request(method, params), method).toMatchObject({ result });
  }
});

test('a newer client finds the sessions, and what the daemon does not know fails alone', async () => {
  const { client, socket } = await setUp();
  const { pid } = await shell(client, 'a');
  const newer = wire(socket);
  const welcome = await newer.hello({ novel: 1 }, { version: 99, capabilities: ['novel'], novel: 1 });
  expect(welcome.result).toMatchObject({ version: 1, capabilities: expect.arrayContaining(['attach']) });
  newer.socket.write(Uint8Array.of(0, 0, 0, 2, 99, 1));
  newer.send({ method: 'novel.notification' });
  expect((await newer.request('novel.method')).error.code).toBe(-32601);
  expect((await newer.request('create', { sessionId: 'a', novel: 1 })).result.session.pid).toBe(pid);
  expect(newer.messages().filter(({ error }) => error)).toHaveLength(1);
});

test('the manual has every method, and its Python client works', async (context) => {
  const python = needs(context, 'python3');
  const manual = read('../../../docs/protocol.md');
  expect(METHOD_NAMES.filter((name) => !manual.includes(`| \`${name}\``))).toEqual([]);
  const { env } = await setUp();
  const [, program] = /```python\n(.*?)```/s.exec(manual);
  expect(execFileSync(python, ['-c', program], { env, encoding: 'utf8' })).toBe('0 hello\n\n');
});
