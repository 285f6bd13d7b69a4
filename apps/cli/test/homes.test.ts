import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { needs } from '@termyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, newUser } from './support/user.js';

async function mcp(user, ...args) {
  const client = new Client({ name: 'test', version: '1' });
  const launch = { command: COMMAND, args: ['mcp', ...args], env: user.env, cwd: user.bin };
  await client.connect(new StdioClientTransport(launch));
  onTestFinished(() => client.close());
  return {
    description: (await client.listTools()).tools.find(({ name }) => name === 'terminal_run').description,
    run: async (command) =>
      (await client.callTool({ name: 'terminal_run', arguments: { command, waitMs: 50_000 } })).content[0]
        .text,
  };
}

/** The environment of an ssh login, whose agent is a socket that is there until `end`. */
async function login(user, number) {
  const SSH_AUTH_SOCK = `${user.home}/agent.${number}`;
  const server = createServer();
  await once(server.listen(SSH_AUTH_SOCK), 'listening');
  onTestFinished(() => void server.close());
  const env = { ...user.env, SSH_AUTH_SOCK, DISPLAY: `:${number}`, SSH_CONNECTION: `login ${number}` };
  return { env, agent: SSH_AUTH_SOCK, end: () => once(server.close(), 'close') };
}

test('run and MCP say once what was left out of the rc file', async () => {
  const user = newUser();
  user.write('.bashrc', 'read -p "Update? [Y/n] " answer\nexport AFTER=yes\nexec sh\n');
  expect(await user.termyard('run', 'dev', 'echo $AFTER')).toEqual({
    code: 0,
    stdout: 'yes\n',
    stderr: expect.stringMatching(/Update\?.*exec sh/),
  });
  await user.termyard('run', 'dev', 'exit');
  expect(await user.termyard('run', 'dev', 'echo $AFTER')).toEqual({ code: 0, stdout: 'yes\n', stderr: '' });
  const { run } = await mcp(user);
  expect(await run('echo $AFTER')).toMatch(/^yes\n.*Update\?.*exec sh/);
  expect(await run('echo $AFTER')).not.toContain('Update');
});

test('the tools name the shell, and --shell chooses it', async (context) => {
  const user = newUser({ SHELL: needs(context, 'zsh') });
  user.write('.zshrc', '');
  const look = 'echo "in ${ZSH_VERSION:+zsh}${BASH_VERSION:+bash}"';
  for (const [name, args] of [
    ['zsh', []],
    ['bash', ['--shell', 'bash']],
  ]) {
    const { description, run } = await mcp(user, ...args);
    expect(description).toContain(`a ${name} command`);
    expect(await run(look)).toContain(`in ${name}\n`);
  }
  expect((await user.termyard('mcp', '--shell', 'tcsh')).stderr).toMatch(/tcsh.*bash, zsh/);
});

test('run says that its command waits, and how to answer', async () => {
  const user = newUser();
  const run = user.start(COMMAND, ['run', 'dev', 'printf "Name: "; read name </dev/tty; echo "hi $name"']);
  await expect.poll(() => run.stderr).toContain('termyard send default::dev TEXT --key Enter');
  await user.termyard('send', 'default::dev', 'you', '--key', 'Enter');
  expect(await run.ended).toMatchObject({ code: 0, stdout: 'Name: you\nhi you\n' });
});

test("a session has its creator's umask, limits and TMPDIR, also when the daemon's TMPDIR has gone", async () => {
  const { shell, home } = newUser();
  for (const name of ['first', 'second']) mkdirSync(`${home}/${name}`);
  await shell('umask 077; ulimit -S -s 4000; TMPDIR=~/first termyard run first :');
  rmSync(`${home}/first`, { recursive: true });
  const look = `'umask; ulimit -n; ulimit -S -s; ulimit -S -f; ulimit -S -u; echo $TMPDIR $TMUX; exit'`;
  const limits = 'ulimit -n 300; ulimit -S -s 6000 -f 900000 -u 9000';
  const { stdout } = await shell(
    `umask 002; ${limits}; TMUX=outer TMPDIR=~/second termyard run second ${look}; termyard run second ${look}`,
  );
  const expected = `0002\n300\n6000\n900000\n9000\n${home}/second\n`;
  expect(stdout.replaceAll('exit\n', '')).toBe(expected.repeat(2));
});

test('after a new login, a session reaches its agent and its display', async () => {
  const user = newUser();
  const [first, second, third] = await Promise.all([1, 2, 3].map((number) => login(user, number)));
  const run = async ({ env }, command) =>
    (await user.start(COMMAND, ['run', 'dev', command], { env }).ended).stdout;
  const look = 'readlink -f "$SSH_AUTH_SOCK" "$AS_STARTED"; echo $DISPLAY';
  await (await user.connect({ env: first.env })).create('dev');
  expect(await run(first, `export AS_STARTED=$SSH_AUTH_SOCK; ${look}`)).toBe(
    `${first.agent}\n${first.agent}\n:1\n`,
  );
  await first.end();

  // As `attach` does. The person's first line already has the new values.
  const person = await user.connect({ env: second.env, kind: 'person' });
  await person.create('dev');
  await person.send('dev', 'echo "display$DISPLAY"', ['Enter']);
  await expect.poll(async () => (await person.screen('dev')).text).toContain('display:2');
  expect((await person.screen('dev')).text).not.toContain('export DISPLAY');

  // A process that is left of the old login changes nothing, nor does a restart. A display that was chosen stays.
  await run(first, 'exit');
  expect(await run(first, `${look}; export DISPLAY=:99`)).toBe(`${second.agent}\n${second.agent}\n:2\n`);
  expect(await run(third, look)).toBe(`${third.agent}\n${third.agent}\n:99\n`);
});
