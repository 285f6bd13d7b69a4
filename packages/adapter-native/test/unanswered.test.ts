import { once } from 'node:events';
import { createServer } from 'node:http';
import { needs } from '@termyard/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openTerminal, shells } from './terminal.js';

const failedAtOnce = { status: 'exited', notices: [expect.stringContaining('startCommand')] };

describe.for(shells)('with closed stdin in %s', (shell) => {
  test('git fails at a server that wants a password', async (context) => {
    const git = needs(context, 'git');
    const server = createServer((_, response) =>
      response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end(),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const env = {
      GIT_ASKPASS: undefined,
      SSH_ASKPASS: undefined,
      GIT_TERMINAL_PROMPT: undefined,
      no_proxy: '*',
    };
    const { terminal } = await openTerminal(context, shell, { env });
    for (const user of ['', 'me@']) {
      expect(
        await terminal.runCommand(`${git} clone http://${user}127.0.0.1:${server.address().port}/r`),
      ).toMatchObject({
        ...failedAtOnce,
        exitCode: 128,
        output: expect.stringContaining('could not read'),
      });
    }
    expect(await terminal.runCommand('echo next')).toMatchObject({ output: 'next\n', shellRestarted: false });
  });

  test("ssh's passphrase prompt, and the shell's own, get the end of input", async (context) => {
    const keygen = needs(context, 'ssh-keygen');
    const { terminal } = await openTerminal(context, shell, { env: { DISPLAY: undefined } });
    await terminal.executeCommand(`${keygen} -q -t ed25519 -a 1 -N secret -f key`);
    expect(await terminal.runCommand(`${keygen} -y -f key`)).toMatchObject({
      ...failedAtOnce,
      exitCode: 255,
    });
    expect(await terminal.runCommand('read a </dev/tty')).toMatchObject({ ...failedAtOnce, exitCode: 1 });
  });
});
