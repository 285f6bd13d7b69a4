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
