import { connect } from '@termyard/sessiond-client/node';
import { startDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from './support/connect.js';

async function finish(host, terminalId) {
  await host.waitForTerminalExit({ sessionId: 's', terminalId });
  return host.terminalOutput({ sessionId: 's', terminalId });
}

test('with `daemon`, a person sees each command, answers its prompt and interrupts it', async () => {
  const { env, socket, stop } = await startDaemon();
  const person = await connect({ env, kind: 'person', name: 'ada' });
  onTestFinished(() => person.close());
  const warnings = [];
  const { host } = startHost({
    daemon: { socket, sessionId: 'acp' },
    logger: { warn: (text) => warnings.push(text) },
  });
  const create = async (command, args) =>
    (await host.createTerminal({ sessionId: 's', command, args })).terminalId;

  const script = 'printf "Password: " >/dev/tty; read -r word </dev/tty; echo "${#word} letters"';
  const asking = await create(script);
  await expect.poll(() => person.list()).toHaveLength(1);
  const sleeping = await create('sleep', ['600']);
  await expect
    .poll(async () => (await person.list()).map(({ id, state, attention }) => [id, state, attention?.reason]))
    .toEqual([
      ['default::acp', 'waiting-for-input', 'secret'],
      ['default::acp-2', 'running', undefined],
    ]);
  await person.send('acp', 'sesame', ['Enter']);
  expect(await finish(host, asking)).toMatchObject({
    output: 'Password: 6 letters\n',
    exitStatus: { exitCode: 0 },
  });
  await person.interrupt('acp-2');
  expect((await finish(host, sleeping)).exitStatus.signal).toBe('SIGINT');
  await expect
    .poll(async () => (await person.history()).entries)
    .toMatchObject([
      { text: script, by: 'acp', exitCode: 0 },
      { text: 'sleep 600', exitCode: 130 },
    ]);

  await stop();
  expect(await finish(host, await create('sleep 0.5; echo alone'))).toMatchObject({ output: 'alone\n' });
  expect(warnings).toEqual(['Terminals are not shown in the daemon. No daemon is running.']);
});
