import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { commandLine } from '@termyard/core/adapter';
import { sandboxArgv, sshArgv } from '@termyard/testing/far';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, newUser } from './support/user.js';

async function serve({ env, home }, ...args) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: COMMAND, args: ['mcp', ...args], env, cwd: home }),
  );
  onTestFinished(() => client.close());
  return async (name, input = {}) => {
    const { content, structuredContent, isError } = await client.callTool({
      name: `terminal_${name}`,
      arguments: input,
    });
    return { ...structuredContent, text: content[0].text, isError };
  };
}

test('enter waits for a person to answer, and then run, list and history are about the far shell', async (context) => {
  const user = newUser({ SIDE: 'near' });
  const ssh = commandLine([...(await sshArgv(context, user.home)), 'bash']);
  user.write(
    'bin/login-box',
    `#!/bin/bash\nread -rsp 'Password: ' word; [ "$word" = sesame ] && exec ${ssh}`,
  );
  const entering = user.start(COMMAND, ['enter', 'dev', 'login-box']);
  await expect.poll(() => entering.stderr).toContain('termyard attach');
  await user.termyard('send', 'dev', 'sesame', '--key', 'Enter');
  expect(await entering.ended).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Entered login-box'),
  });

  expect(await user.termyard('run', 'dev', 'echo $SIDE; (exit 7)')).toMatchObject({
    code: 7,
    stdout: 'far\n',
  });
  expect((await user.termyard('list')).stdout).toMatch(/WHERE.*\ndev +idle +- +login-box /);
  expect((await user.termyard('history')).stdout).toMatch(/login-box +echo \$SIDE/);
  expect(await user.termyard('run', 'dev', 'exit 0')).toMatchObject({ code: 0 });
  expect(await user.termyard('enter', 'dev')).toMatchObject({
    code: 125,
    stderr: expect.stringContaining('at its prompt'),
  });
});

test('terminal_enter takes a model there, and a terminal that has ended since runs nothing', async (context) => {
  const user = newUser({ SIDE: 'near' });
  const call = await serve(user);
  const command = commandLine([...sandboxArgv(context, user.home), 'dash']);
  const { terminal, text } = await call('enter', { command });
  expect(text).toMatch(/Now in .*, through `.*bwrap/);
  expect(await call('run', { command: 'echo $SIDE', cwd: '/usr' })).toMatchObject({
    output: 'far\n',
    cwd: '/usr',
  });

  await call('run', { command: 'bash', waitMs: 0 });
  expect((await call('enter')).where).toMatch(/ › bash$/);

  expect(await call('run', { command: 'kill -9 $$' })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/outside it\.$/),
  });
  expect((await call('send', { text: 'echo $SIDE\n' })).text).toContain('Nothing was typed');

  await user.termyard('stop', terminal);
  for (let time = 0; time < 2; time++)
    expect(await call('run', { command: 'echo $SIDE' })).toMatchObject({
      isError: true,
      text: expect.stringContaining('has ended since'),
    });
  await call('close');
  expect(await call('run', { command: 'echo $SIDE' })).toMatchObject({ output: 'near\n' });
});

test('mcp --in leaves the tools no way to the near shell', async (context) => {
  const user = newUser({ SIDE: 'near' });
  const { commandId } = await user.json('run', 'mine', '--detach', '--json', 'echo private');
  const call = await serve(user, '--in', commandLine([...sandboxArgv(context, user.home), 'dash']));
  const side = async (terminal) => (await call('run', { command: 'echo $SIDE', terminal })).output;
  expect(await side('named')).toBe('far\n');
  expect(await call('run', { command: 'exit 3' })).toMatchObject({ exitCode: 3, shellRestarted: true });
  const { terminal } = await call('send', {
    keys: ['C-d'],
    pattern: 'never',
    waitMs: 1000,
    terminal: 'named',
  });
  expect([await side(), await side('named')]).toEqual(['far\n', 'far\n']);
  expect((await user.json('list', '--json')).filter(({ where }) => where)).toHaveLength(2);

  const neighbour = terminal.replace('::named', '::theirs');
  await user.termyard('run', neighbour, 'true');
  const attempts = ['default::mine', 'theirs'].flatMap((terminal) => [
    ['run', { terminal, command: 'echo $SIDE' }],
    ['send', { terminal, text: 'echo $SIDE\n' }],
    ['screen', { terminal }],
  ]);
  for (const [name, input] of [...attempts, ['read', { commandId }]])
    expect(await call(name, input)).toMatchObject({
      isError: true,
      text: expect.stringContaining('only its own terminals'),
    });
  expect((await call('list')).terminals).toHaveLength(2);
});
