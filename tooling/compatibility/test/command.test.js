import { describe, expect, test } from 'vitest';
import { pairs } from '../src/builds.js';
import { mix } from '../src/user.js';

describe.each(pairs)('$title', (pair) => {
  test('run, wait, list, log and stop, with the daemon left as it was', async () => {
    const { termyard, pid } = await mix(pair);
    expect(await termyard('run', 'dev', 'word=hi')).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
    expect(await termyard('run', 'dev', '--cwd', '/usr', 'echo $word $PWD; (exit 3)')).toMatchObject({
      exitCode: 3,
      stdout: 'hi /usr',
    });
    expect(await termyard('run', 'dev', '--timeout', '0.1', 'sleep 60')).toMatchObject({ exitCode: 124 });
    await termyard('run', 'dev', '--detach', 'read answer; echo "got $answer"');
    await termyard('send', 'dev', 'yes', '--key', 'Enter');
    expect(await termyard('wait', 'dev')).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('got yes'),
    });

    expect((await termyard('list')).stdout).toMatch(/dev .*idle.*\/usr/);
    expect(JSON.parse((await termyard('list', '--json')).stdout)).toMatchObject([{ id: 'default::dev' }]);
    expect(await termyard('stop', 'dev')).toMatchObject({ exitCode: 0 });
    expect((await termyard('log', 'dev')).stdout).toContain('hi /usr');
    expect(JSON.parse((await termyard('daemon', 'status', '--json')).stdout)).toMatchObject({ pid });
    expect(await termyard('daemon', 'stop')).toMatchObject({ exitCode: 0 });
    expect(await termyard('daemon', 'status')).toMatchObject({ exitCode: 1 });
  });

  test('new, send, screen and attach', async () => {
    const { termyard, user } = await mix(pair);
    expect(await termyard('new', 'calc', '--', 'sh')).toMatchObject({ exitCode: 0 });
    await termyard('send', 'calc', 'echo $((6 * 7))nd', '--key', 'Enter');
    expect(await termyard('wait', 'calc', '--for', '42nd')).toMatchObject({ exitCode: 0 });
    expect((await termyard('screen', 'calc')).stdout).toContain('42nd');

    const terminal = user.onTerminal(pair.client, 'attach', 'calc');
    await expect.poll(() => terminal.shown).toContain('42nd');
    terminal.type('exit 7\r');
    expect(await terminal.exited).toMatchObject({ exitCode: 7 });
  });

  test("--via reaches the other build's `stdio`", async () => {
    const { termyard } = await mix(pair);
    const [node, file] = pair.daemon.command;
    const via = `sh -c 'exec "${node}" "${file}" "$1"'`;
    expect(await termyard('--via', via, 'run', 'far', 'echo there')).toMatchObject({ stdout: 'there' });
  });

  test('the eight MCP tools', async () => {
    const { tool, user } = await mix(pair);
    const call = async (name, input) => {
      const { isError, content, structuredContent } = await tool(`terminal_${name}`, input);
      expect(isError, content[0].text).toBeFalsy();
      return structuredContent;
    };
    const dev = { terminal: 'dev', waitMs: 50_000 };
    expect(await call('run', { command: 'pwd', waitMs: 50_000 })).toMatchObject({ output: `${user.home}\n` });
    expect(
      await call('run', { ...dev, cwd: '/usr', command: 'read -p "Name? " name; echo "$name in $PWD"' }),
    ).toMatchObject({
      status: 'waiting-for-input',
      output: 'Name? ',
      terminal: expect.stringMatching(/^ty-test-\w+-[0-9a-f]{6}::dev$/),
    });
    expect(await call('send', { ...dev, text: 'Ada', keys: ['Enter'] })).toMatchObject({ exitCode: 0 });
    expect((await call('read', { terminal: 'dev' })).output).toContain('Ada in /usr');
    expect((await call('screen', { terminal: 'dev' })).screen).toContain('Ada in /usr');

    await call('run', {
      ...dev,
      command: 'until [ -e ~/go ]; do sleep 0.05; done; echo up; sleep 60',
      waitMs: 0,
    });
    await call('run', { command: 'touch ~/go', waitMs: 50_000 });
    expect(await call('wait', { ...dev, pattern: '^up' })).toMatchObject({ matched: true });
    expect(await call('interrupt', { terminal: 'dev' })).toMatchObject({ status: 'cancelled' });
    expect(JSON.stringify(await call('list'))).toContain('::dev');
    await call('close', { terminal: 'dev' });
    expect(JSON.stringify(await call('list'))).not.toContain('::dev');
  });

  test("either build's MCP server finds the terminal that the other left", async () => {
    const { tool, user } = await mix(pair);
    const earlier = await user.mcp(pair.daemon);
    const input = { terminal: 'dev', waitMs: 50_000 };
    await earlier.callTool({ name: 'terminal_run', arguments: { ...input, command: 'word=kept' } });
    await earlier.close();
    const { structuredContent } = await tool('terminal_run', { ...input, command: 'echo $word' });
    expect(structuredContent).toMatchObject({ output: 'kept\n' });
  });
});
