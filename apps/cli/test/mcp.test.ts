import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, newUser } from './support/user.js';

// The tools themselves are tested in packages/mcp.
test('mcp serves the tools, in a daemon that it starts and that the other commands see', async () => {
  const user = newUser();
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: COMMAND, args: ['mcp'], env: user.env, cwd: user.bin }),
  );
  onTestFinished(() => client.close());
  const input = { terminal: 'dev', command: 'echo hi', waitMs: 50_000 };
  const { structuredContent } = await client.callTool({ name: 'terminal_run', arguments: input });
  expect(structuredContent).toMatchObject({
    output: 'hi\n',
    terminal: expect.stringMatching(/^bin-\w{6}::dev$/),
  });
  expect(await user.json('list', '--json')).toMatchObject([{ id: structuredContent.terminal }]);
});

test('mcp --cwd names the project, and a folder that is not there is refused at once', async () => {
  const user = newUser();
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { roots: {} } });
  client.setRequestHandler('roots/list', () => ({ roots: [{ uri: 'file:///usr' }] }));
  await client.connect(
    new StdioClientTransport({
      command: COMMAND,
      args: ['mcp', '--cwd', '..'],
      env: user.env,
      cwd: user.bin,
    }),
  );
  onTestFinished(() => client.close());
  const { structuredContent } = await client.callTool({
    name: 'terminal_run',
    arguments: { command: 'pwd', waitMs: 50_000 },
  });
  expect(structuredContent.output).toBe(`${user.home}\n`);

  for (const [args, message] of [
    [['gone'], 'Cannot work in gone'],
    [['.', '--via', 'false'], 'cannot be used with --via'],
  ])
    expect(await user.termyard('mcp', '--cwd', ...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
});
