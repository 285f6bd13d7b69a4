import { UNTIL_GO } from '@termyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { newUser } from './support/user.js';

test('a pattern that backtracks without end is refused', async () => {
  const { termyard, connect } = newUser();
  const sentence = 'The quick brown fox jumps over the lazy dog and keeps on running.';
  await termyard('run', 'dev', `echo ${sentence}`);
  expect(
    await termyard('wait', 'dev', '--for', String.raw`^(\w+\s?)+ready$`, '--timeout', '2s'),
  ).toMatchObject({
    code: 125,
    stderr: expect.stringContaining('takes too long'),
  });
  expect((await termyard('wait', 'dev', '--for', '(?i).*LAZY DOG', '--timeout', '30s')).code).toBe(0);

  const running = await (await connect()).start('dev', `echo ${sentence}; read a`);
  await expect(running.wait({ pattern: /^(\w+\s?)+ready$/m, ignoreInput: true })).rejects.toThrow(
    'takes too long',
  );
  expect(await running.wait({ pattern: /running\.\n/ })).toMatchObject({
    matched: true,
    output: `${sentence}\n`,
  });
});

test('every time limit holds while the daemon is stopped, and the sessions go on afterwards', async () => {
  const { termyard, start, connect, write } = newUser();
  const client = await connect();
  for (const id of ['run', 'start']) await client.create(id);
  const limited = start('termyard', ['run', 'cli', '--timeout', '15s', 'echo begun; sleep 600']);
  const unlimited = start('termyard', ['run', 'patient', `echo begun; ${UNTIL_GO}; echo done`]);
  await expect.poll(() => limited.stdout + unlimited.stdout).toBe('begun\nbegun\n');
  const running = await client.start('start', 'sleep 600', { timeoutMs: 10_000 });

  const { pid } = client.daemon;
  process.kill(pid, 'SIGSTOP');
  const wake = () => void process.kill(pid, 'SIGCONT');
  onTestFinished(wake);
  running.write('x');
  const calls = [
    running.wait({ timeoutMs: 100 }),
    running.result,
    client.run('run', 'true', { timeoutMs: 100 }),
    client.start('run', 'true', { timeoutMs: 100 }),
    client.waitForScreen('run', /never/, { timeoutMs: 100 }),
  ].map((call) => call.catch(({ code, message }) => [code, message.includes('SIGSTOP')]));
  const commands = [
    limited.ended,
    termyard('run', 'late', '--timeout', '1s', 'true'),
    termyard('wait', 'cli', '--timeout', '1s'),
  ];
  expect(await Promise.all(calls)).toEqual(Array(5).fill(['TERMINAL_DISCONNECTED', true]));
  for (const ended of await Promise.all(commands))
    expect(ended).toMatchObject({ code: 125, stderr: expect.stringContaining('SIGSTOP') });

  wake();
  write('go', '');
  expect(await unlimited.ended).toMatchObject({ code: 0, stdout: 'begun\ndone\n' });
});

test('a command may outlast its limit while the daemon answers', async () => {
  const { connect } = newUser();
  const client = await connect();
  await client.create('dev');
  const running = await client.start(
    'dev',
    `trap '' INT URG; echo up; exec sh -c 'while :; do sleep 1; done'`,
    {
      timeoutMs: 2000,
    },
  );
  expect((await running.result).status).toBe('timed-out');
});
