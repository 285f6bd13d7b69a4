import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { setUp, shell, shows, view } from './support/daemon.js';

test('cwd, env, input and an argv reach the shell, and the values reach no viewer or file', async () => {
  const { client, home } = await setUp();
  await shell(client, 'a');
  const viewer = await view(client, 'a');
  const warnings = [];
  client.on('warning', (warning) => warnings.push(warning));
  const script = 'pwd; echo "$0" ${#KEY} ${LANG-unset}; wc -c | tr -d " "';
  const options = { cwd: '/usr', env: { KEY: 'swordfish', LANG: undefined }, input: 'swordfish', timeout: 1 };
  const expected = { output: '/usr\n$(a) 9 unset\n9\n', cwd: '/usr', exitCode: 0 };
  expect(await client.run('a', ['sh', '-c', script, '$(a)'], options)).toMatchObject(expected);
  expect(await (await client.start('a', ['sh', '-c', script, '$(a)'], options)).result).toMatchObject(
    expected,
  );
  expect(warnings).toEqual([expect.stringContaining('Did you mean timeoutMs?')]);

  await client.run('a', 'echo "${KEY-gone}."');
  await shows(client, 'a', /^gone\.$/m);
  expect((await client.history()).entries[0]).toMatchObject({ cwd: '/usr' });
  const stored = execFileSync('find', [home, '-type', 'f', '-exec', 'cat', '{}', '+'], {
    maxBuffer: 2 ** 28,
  });
  for (const secret of ['swordfish', btoa('swordfish')])
    expect(stored + Buffer.concat(viewer.data)).not.toContain(secret);
});
