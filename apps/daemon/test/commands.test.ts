import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { checkCase, commandCases, prepareHome } from '@termyard/testing/command-cases';
import { expect, test } from 'vitest';
import { failure, setUp, shell, shows, view, wire } from './support/daemon.js';

const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join('');

test('every bash case passes in a person’s shell', async () => {
  const { client } = await setUp();
  for (const testCase of commandCases('bash')) {
    const home = temporaryDirectory();
    prepareHome(home, testCase);
    await client.create(testCase.name, { cwd: home, env: { HOME: home } });
    await checkCase(testCase, (command, options) => client.run(testCase.name, command, options));
    await client.stop(testCase.name);
  }
});

test('a viewer sees the command and its output before the result comes, but nothing of a hidden one', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const viewer = await view(client, 'a');
  expect((await client.run('a', 'SECRET=swordfish; echo hush', { hidden: true })).output).toBe('hush\n');
  expect(await client.lastCommand('a')).toBe(null);
  await client.run('a', 'echo ${#SECRET}');
  expect(viewer.text()).toMatch(/^\$ echo \$\{#SECRET\}\n9/);
  expect(viewer.bytes.toString()).not.toMatch(/swordfish|hush/);
});

test('requests that follow a create need not wait for it', async () => {
  const { client } = await setUp();
  const [, result] = await Promise.all([client.create('a', { mode: 'agent' }), client.run('a', 'echo hi')]);
  expect(result).toMatchObject({ status: 'exited', exitCode: 0, output: 'hi\n' });
});

test('a command goes on when its client is cut off, and another reads the rest', async () => {
  const { client, socket } = await setUp();
  await shell(client, 'a');
  const lost = wire(socket);
  await lost.hello();
  await lost.request('command.start', { sessionId: 'a', command: 'echo één; read -s; echo two; (exit 3)' });
  await shows(client, 'a', /^één$/m);
  lost.socket.destroy();

  const { id, outputBytes } = await client.lastCommand('a');
  const rest = await client.follow(id, { offset: outputBytes });
  expect(await rest.wait()).toMatchObject({ status: 'waiting-for-input', output: '' });
  rest.write('\n');
  await rest.result;
  expect(await rest.wait()).toMatchObject({ status: 'exited', exitCode: 3, output: 'two\n' });
  expect(await client.result(id)).toMatchObject({ exitCode: 3, output: 'één\ntwo\n' });
  expect(await client.readOutput(id, { offset: 1, maxBytes: 4 })).toMatchObject({
    text: 'én\n',
    offset: 2,
    nextOffset: 6,
  });
});

test('start, wait and write carry on a dialogue', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const running = await client.start('a', 'read -p "Name? " name; echo "hello $name"; sleep 600');
  expect(await running.wait()).toMatchObject({ status: 'waiting-for-input', asks: 'line', output: 'Name? ' });
  running.write('Ada\n');
  expect(await running.wait({ pattern: /hello Ada\n/ })).toMatchObject({ status: 'running', matched: true });
  expect(await running.interrupt()).toMatchObject({
    status: 'cancelled',
    output: expect.stringContaining('hello Ada'),
  });
});

test('a signal cancels a command that runs, is queued or has not been sent', async () => {
  const { client, home } = await setUp();
  await shell(client, 'a');
  const [first, second] = [new AbortController(), new AbortController()];
  const running = client.run('a', 'echo started; sleep 600', { signal: first.signal });
  const queued = client.run('a', 'touch ran', { signal: second.signal });
  await shows(client, 'a', /^started/m);
  second.abort();
  expect((await queued).status).toBe('cancelled');
  first.abort();
  expect((await running).status).toBe('cancelled');
  expect((await client.run('a', 'touch ran', { signal: AbortSignal.abort() })).status).toBe('cancelled');
  expect((await client.run('a', 'true', { timeoutMs: Infinity })).exitCode).toBe(0);
  expect(existsSync(path.join(home, 'ran'))).toBe(false);
});

test('a person’s program refuses a command by name, and a half-typed line is never run', async () => {
  const { client, home } = await setUp();
  await shell(client, 'a');
  await client.send('a', 'sleep 600\r');
  await expect.poll(async () => (await client.get('a')).foreground).toBe('sleep');
  await expect(client.run('a', 'true')).rejects.toMatchObject(failure('TERMINAL_BUSY', 'sleep'));
  await client.interrupt('a');
  await shows(client, 'a', /\$$/);

  await client.send('a', 'touch half ');
  expect((await client.run('a', 'echo ours')).output).toBe('ours\n');
  expect(existsSync(path.join(home, 'half'))).toBe(false);
});

test('a slow reader gets every byte, and slows the command', async () => {
  const { client, home } = await setUp();
  await shell(client, 'a');
  const expected = numbers(1_500_000);
  writeFileSync(path.join(home, 'big'), expected);
  let output = '';
  let held = [];
  const running = await client.start('a', 'cat big', {
    flowControl: 'manual',
    onOutput(text, done) {
      output += text;
      if (held) held.push(done);
      else done();
    },
  });
  await expect.poll(async () => (await client.lastCommand('a')).outputBytes).toBeGreaterThan(3 * 2 ** 20);
  expect((await running.wait({ timeoutMs: 500 })).status).toBe('running');
  expect((await client.lastCommand('a')).outputBytes).toBeLessThan(5 * 2 ** 20);
  for (const done of held) done();
  held = undefined;
  expect((await running.result).omittedBytes).toBeGreaterThan(0);
  expect(output === expected).toBe(true);

  // A reader who comes later gets what is kept, and is told of the gap.
  const pieces = [];
  const late = await client.follow(running.id, {
    onOutput: (text) => pieces.push(text),
    onSkipped: (bytes) => pieces.push(expected.substr(pieces.join('').length, bytes), ''),
  });
  await late.result;
  expect(pieces).toContain('');
  expect(pieces.join('') === expected).toBe(true);
});

test('a frozen client that only follows a command does not hold it up', async () => {
  const { client, socket } = await setUp();
  await shell(client, 'a');
  const frozen = wire(socket);
  await frozen.hello();
  const command = `yes ${'x'.repeat(99)} | head -c 12000000`;
  await frozen.request('command.start', { sessionId: 'a', command, commandId: 'c', streamId: 1 });
  expect(await client.result('c')).toMatchObject({ status: 'exited', exitCode: 0 });
  frozen.send({ method: 'stream.ack', params: { streamId: 1, bytes: 2 ** 30 } });
  await expect.poll(() => frozen.messages().map(({ method }) => method)).toContain('command.skipped');
});

test('a reader that has stopped holds up neither an interrupt nor a time limit', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const held = [];
  const options = { flowControl: 'manual', onOutput: (_text, done) => held.push(done) };
  await client.start('a', 'yes 0123456789012345678901234567890123456789', options);
  await expect.poll(async () => (await client.lastCommand('a')).outputBytes).toBeGreaterThan(3 * 2 ** 20);
  expect(await client.interrupt('a')).toMatchObject({ status: 'cancelled', shellRestarted: false });

  const { id } = await client.start('a', 'yes 0123456789012345678901234567890123456789', {
    ...options,
    timeoutMs: 1500,
  });
  expect(await client.result(id)).toMatchObject({ status: 'timed-out', shellRestarted: false });
});

test('the last 32 results of a session are kept', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const started = await Promise.all(
    Array.from({ length: 33 }, (_, index) => client.start('a', `echo ${index}`)),
  );
  await started[32].result;
  expect((await client.result(started[1].id)).output).toBe('1\n');
  await expect(client.result(started[0].id)).rejects.toMatchObject(failure('TERMINAL_NOT_FOUND'));
});
