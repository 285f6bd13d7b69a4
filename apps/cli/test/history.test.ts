import { expect, test } from 'vitest';
import { newUser } from './support/user.js';

test('history and output tell what ran, after the daemon has stopped', async () => {
  const { termyard, json, home } = newUser();
  await termyard('run', 'dev', 'echo one\n  echo "\x1b[2Jtwo" > /dev/null');
  await termyard('run', 'api::test', 'printf "ok\\nrefu%s: 5432\\n" sed; (exit 3)');
  await termyard('daemon', 'stop');

  const all = await json('history', '--json');
  expect(all).toMatchObject([
    {
      sessionId: 'default::dev',
      cwd: home,
      exitCode: 0,
      typed: false,
      by: expect.stringContaining('termyard run'),
    },
    { sessionId: 'api::test', exitCode: 3 },
  ]);
  expect((await termyard('history')).stdout.split('\n')).toEqual([
    expect.stringMatching(/^ID +STARTED +TOOK +EXIT +SESSION +BY +COMMAND$/),
    expect.stringMatching(/ 0 +dev +termyard run +echo one ↵ echo "\\u001b\[2Jtwo"/),
    expect.stringMatching(new RegExp(`^${all[1].id} .* 3 +api::test `)),
    '',
  ]);
  for (const filter of [
    ['--failed'],
    ['api::test'],
    ['--limit', '1'],
    ['--grep', 'REFUSED', '--ignore-case'],
  ])
    expect(await json('history', ...filter, '--since', '1h', '--json')).toMatchObject([all[1]]);
  expect(await json('history', '--since', '1ms', '--json')).toEqual([]);
  expect((await termyard('history', '--grep', 'refused')).stdout).toMatch(/\n {2}> refused: 5432\n$/);

  expect(await termyard('output', all[1].id)).toEqual({ code: 0, stdout: 'ok\nrefused: 5432\n', stderr: '' });
  expect(await json('output', all[0].id, '--json')).toEqual({ ...all[0], output: 'one\n' });

  expect((await termyard('output', all[1].id, '--grep', '\\d$', '--context', '1')).stdout).toBe(
    '1-ok\n2:refused: 5432\n',
  );
  expect(await termyard('output', all[1].id, '--grep', 'absent')).toEqual({
    code: 1,
    stdout: '',
    stderr: '',
  });

  expect((await termyard('history', 'dev', '--forget')).stdout).toContain('Erased 1 command of default::dev');
  expect(await termyard('output', all[0].id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no command'),
  });
  expect(await termyard('history', 'dev')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('none in the history'),
  });
});

test('a list that is cut says so, and so does an output', async () => {
  const { termyard, json, connect } = newUser();
  const client = await connect();
  await client.create('a', { mode: 'agent' });
  for (let count = 0; count < 50; count++) await client.run('a', 'true');
  await client.run('a', 'seq 1500000');
  await client.stop('a');
  const { stdout, stderr } = await termyard('history', '--json');
  expect([JSON.parse(stdout).length, stderr]).toEqual([50, expect.stringContaining('--limit 0')]);
  const all = await json('history', '--limit', '0', '--json');
  expect(all).toHaveLength(51);

  const thousands = Array.from({ length: 1500 }, (_, at) => `${at + 1}00:${at + 1}00\n`).join('');
  expect(await termyard('output', all[50].id, '--grep', '^(\\d{1,3}|1[0-4]\\d\\d|1500)00$')).toMatchObject({
    stdout: thousands,
    stderr: expect.stringContaining('not searched'),
  });

  const [head, omitted, tail] = (await termyard('output', all[50].id)).stdout.split(
    /\n\[… (\d+) bytes omitted …\]\n/,
  );
  expect([head.slice(0, 4), tail.slice(-8), head.length + Number(omitted) + tail.length]).toEqual([
    '1\n2\n',
    '1500000\n',
    10_888_896,
  ]);
});
