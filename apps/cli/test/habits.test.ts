import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { UNTIL_GO } from '@termyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { COMMAND, newUser } from './support/user.js';

const failed = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

test("in a project's directory a name finds the agent's terminal, unless default has that name", async () => {
  const user = newUser();
  mkdirSync(path.join(user.home, 'shop/src'), { recursive: true });
  const agent = new Client({ name: 'agent', version: '1' });
  await agent.connect(
    new StdioClientTransport({
      command: COMMAND,
      args: ['mcp'],
      env: user.env,
      cwd: path.join(user.home, 'shop'),
    }),
  );
  onTestFinished(() => agent.close());
  await agent.callTool({
    name: 'terminal_run',
    arguments: { terminal: 'dev', command: 'echo theirs', waitMs: 50_000 },
  });
  const inProject = (line) => user.shell(`cd shop/src; termyard ${line}`);

  for (const line of ['screen dev', 'wait dev', 'log dev'])
    expect((await inProject(line)).stdout).toContain('theirs');
  await openTerminal(user, 'cd shop; termyard attach dev').shows('theirs');
  expect((await user.termyard('screen', 'dev')).stderr).toMatch(
    /no session default::dev\. Did you mean shop-\w+::dev\?/,
  );

  await inProject('run dev echo mine');
  expect((await inProject('screen dev')).stdout).toContain('mine');
  await inProject('history dev --forget; termyard stop dev');
  expect((await inProject('stop dev')).stderr).toMatch(/Stopping shop-\w+::dev/);
  expect((await inProject('history dev')).stdout).toContain('echo theirs');
});

test('an unknown name gets the near ones, and an ambiguous one the candidates', async () => {
  const { termyard } = newUser();
  for (const id of ['build', 'server', 'a::test', 'b::test']) await termyard('new', id);
  for (const typo of ['biuld', 'buil', 'Build'])
    expect(await termyard('screen', typo)).toMatchObject(failed('Did you mean build?'));
  expect((await termyard('screen', 'xyz')).stderr).toBe('termyard: There is no session default::xyz.\n');
  expect(await termyard('send', 'test', 'x')).toMatchObject(failed('could be a::test or b::test'));
});

test('stop takes several sessions or all, also from inside one', async () => {
  const { termyard, json } = newUser();
  const ids = async () => (await json('list', '--all', '--json')).map(({ terminalId }) => terminalId);
  for (const id of ['a', 'b', 'c', 'd', 'w::e']) await termyard('new', id);
  expect(await termyard('stop', 'b', 'missing', 'c', 'default::b')).toMatchObject(
    failed('no session default::missing'),
  );
  expect(await ids()).toEqual(['a', 'd', 'e']);
  for (const args of [[], ['a', '--all']])
    expect(await termyard('stop', ...args)).toMatchObject(failed('or --all'));
  await termyard('send', 'a', 'termyard stop --all', '--key', 'Enter');
  await expect.poll(ids).toEqual([]);
});

test("interrupt ends an agent's command and a typed program, and keeps the shell", async () => {
  const { termyard, json, connect } = newUser();
  const robot = await connect();
  await robot.create('a', { lease: true });
  const running = await robot.start('a', 'word=kept; echo up; sleep 600');
  await running.wait({ pattern: /up/ });
  expect(await json('interrupt', 'a', '--json')).toMatchObject({ status: 'cancelled' });
  await robot.send('a', 'sleep 600\r');
  await expect.poll(async () => (await robot.get('a')).foreground).toBe('sleep');
  expect(await termyard('interrupt', 'a')).toEqual({ code: 0, stdout: '', stderr: '' });
  expect((await robot.run('a', 'echo $word')).output).toBe('kept\n');
  expect((await termyard('interrupt', 'a')).stderr).toContain('Nothing is running');
});

test('a label is listed, announced, works as a name, and comes back with the session', async () => {
  const { termyard, json, connect } = newUser();
  await termyard('new', 'a');
  const labels = [];
  const watcher = await connect();
  watcher.on('session', ({ label }) => labels.push(label));
  await watcher.subscribe();
  await termyard('rename', 'a', ' API server ');
  await expect.poll(() => labels).toContain('API server');
  expect((await termyard('list')).stdout).toMatch(/^ID +LABEL .*\na +API server /);
  expect(await termyard('rename', 'a', '\x1b[2J')).toMatchObject(failed('control characters'));

  await termyard('daemon', 'stop');
  await termyard('new', 'a');
  await termyard('rename', 'API server', '');
  expect((await json('list', '--json'))[0]).not.toHaveProperty('label');
});

test('log gives the last lines, and follows until the session ends', async () => {
  const { termyard, start, write } = newUser();
  await termyard(
    'new',
    'a',
    '--',
    'sh',
    '-c',
    `seq 5; printf 'wait'; ${UNTIL_GO}; printf '\\033[1med\\nend'`,
  );
  await termyard('wait', 'a', '--for', 'wait');
  expect((await termyard('log', 'a', '--tail', '3')).stdout).toBe('4\n5\nwait\n');
  expect((await termyard('log', 'a', '--tail', '0')).stdout).toBe('');
  expect((await termyard('log', 'a', '--tail', '99')).stdout).toBe('1\n2\n3\n4\n5\nwait\n');
  const [plain, raw] = [[], ['--raw']].map((more) =>
    start('termyard', ['log', 'a', '-f', '-n', '2', ...more]),
  );
  await expect.poll(() => [plain.stdout, raw.stdout]).toEqual(['4\n5\nwait', '5\r\nwait']);
  write('go', '');
  expect(await plain.ended).toEqual({ code: 0, stdout: '4\n5\nwaited\nend', stderr: '' });
  expect((await raw.ended).stdout).toBe('5\r\nwait\x1b[1med\r\nend');
});
