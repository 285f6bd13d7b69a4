import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { daemonCommand, startDaemon } from '@termyard/testing/daemon';
import { describe, expect, onTestFinished, test } from 'vitest';

const SERVER = [path.join(import.meta.dirname, 'support/server.js'), JSON.stringify(daemonCommand)];

describe.each([
  ['2025', 'legacy'],
  ['2026', { pin: '2026-07-28' }],
])('with a client of the %s protocol', (_, mode) => {
  /** Starts a server in `start` for a client with these roots, all relative to the home. Gives a way to call it. */
  async function serve(start, roots) {
    const { home, env } = await startDaemon();
    const at = (folder) => path.resolve(home, folder);
    for (const folder of ['my shop é', 'other']) mkdirSync(at(folder));
    const client = new Client(
      { name: 'test', version: '1' },
      { capabilities: roots ? { roots: {} } : {}, versionNegotiation: { mode } },
    );
    if (roots)
      client.setRequestHandler('roots/list', () => ({
        roots: roots.map((root) => ({ uri: pathToFileURL(at(root)).href })),
      }));
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: SERVER, env, cwd: at(start) }),
    );
    onTestFinished(() => client.close());
    const pwd = (terminal) =>
      client.callTool({ name: 'terminal_run', arguments: { terminal, command: 'pwd', waitMs: 50_000 } });
    return { at, pwd };
  }

  test.each([
    ['.', ['my shop é', 'other'], 'my shop é'],
    ['/', ['other'], 'other'],
    ['other', ['my shop é'], 'other'],
    ['.', [], '.'],
    ['.', undefined, '.'],
  ])('a server started in %j, with the roots %j, works in %j', async (start, roots, expected) => {
    const { at, pwd } = await serve(start, roots);
    const workspace = path.basename(at(expected)).replaceAll(' ', '-');
    for (const { structuredContent } of await Promise.all([pwd('a'), pwd('b')]))
      expect(structuredContent).toMatchObject({
        output: `${at(expected)}\n`,
        terminal: expect.stringContaining(workspace),
      });
  });

  test('nothing runs in the home directory in place of a root that is missing', async () => {
    const { at, pwd } = await serve('.', ['gone']);
    expect(await pwd('a')).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(`Cannot work in ${at('gone')}`) }],
    });
    mkdirSync(at('gone'));
    expect((await pwd('a')).structuredContent.output).toBe(`${at('gone')}\n`);
  });
});
