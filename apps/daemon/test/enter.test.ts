import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine } from '@termyard/core/adapter';
import { connect } from '@termyard/sessiond-client/node';
import { toPid } from '@termyard/testing';
import { startDaemon } from '@termyard/testing/daemon';
import { sandboxArgv } from '@termyard/testing/far';
import { expect, onTestFinished, test } from 'vitest';

async function clientOf({ env }, options = {}) {
  const client = await connect({ env, autoStart: false, ...options });
  onTestFinished(() => client.close());
  return client;
}

/** A daemon with the session `dev`, and a command that leads to a sandbox and leaves its pid in `carrier.pid`. */
async function setUp(context, shell = 'bash') {
  const daemon = await startDaemon({ env: { SIDE: 'near' } });
  const client = await clientOf(daemon);
  await client.create('dev', { cwd: daemon.home });
  const file = (name) => path.join(daemon.home, name);
  writeFileSync(
    file('box'),
    `echo $$ >carrier.pid; exec ${commandLine([...sandboxArgv(context, daemon.home), shell])}`,
  );
  const cut = () => process.kill(toPid(readFileSync(file('carrier.pid'), 'utf8')), 'SIGKILL');
  return { daemon, client, file, cut };
}

const LOST = {
  code: 'TERMINAL_DISCONNECTED',
  message: expect.stringContaining('connection of `sh box` has ended'),
};

test('an entered shell, its running command and its loss all outlive the daemon', async (context) => {
  const { daemon, client, file, cut } = await setUp(context);
  await (
    await client.enter('dev', 'sh box')
  ).result;
  await client.run('dev', 'kept=1');
  const running = await client.start(
    'dev',
    'echo up; until [ -e go ]; do sleep 0.05; done; echo $SIDE; (exit 3)',
  );
  await running.wait({ pattern: /up\n/ });
  const queued = await client.start('dev', 'echo $SIDE $kept');

  await daemon.crash();
  writeFileSync(file('go'), '');
  const second = await clientOf(daemon);
  const resultOf = async (by, { id }) => (await by.follow(id)).result;
  expect(await resultOf(second, running)).toMatchObject({
    output: 'up\nfar\n',
    exitCode: 3,
    where: 'sh box',
  });
  expect(await resultOf(second, queued)).toMatchObject({ output: 'far 1\n' });

  cut();
  await expect(second.run('dev', 'touch ran')).rejects.toMatchObject(LOST);
  await daemon.crash();
  const third = await clientOf(daemon);
  await expect(third.run('dev', 'touch ran')).rejects.toMatchObject(LOST);
  expect(await third.get('dev')).toMatchObject({ where: 'sh box (ended)' });
  await third.run('dev', 'exit');
  expect(await third.run('dev', 'echo $SIDE')).toMatchObject({ output: 'near\n' });
  expect(existsSync(file('ran'))).toBe(false);
});

test('a session that comes back after a power cut runs nothing until its far shell is left', async (context) => {
  const { daemon, client } = await setUp(context);
  await (
    await client.enter('dev', 'sh box')
  ).result;
  const folder = path.join(daemon.env.TERMYARD_HOME, 'terminal_state');
  const saved = () => readdirSync(folder).filter((name) => name.endsWith('.json'));
  await expect.poll(() => readFileSync(path.join(folder, saved()[0]), 'utf8')).toContain('"entered"');
  await daemon.stop('SIGKILL');

  const next = await clientOf(await startDaemon({ in: daemon }));
  expect(await next.create('dev')).toMatchObject({ restored: true });
  await expect(next.run('dev', 'echo $SIDE')).rejects.toMatchObject(LOST);
  await (
    await next.enter('dev', 'sh box')
  ).result;
  expect(await next.run('dev', 'echo $SIDE')).toMatchObject({ output: 'far\n' });
});

test("a person's own nested shell is entered, and the history says where each line ran", async (context) => {
  const { client, file } = await setUp(context);
  await client.run('dev', 'true');
  await client.send('dev', 'sh box\rtouch half-typed');
  expect(await (await client.enter('dev')).result).toMatchObject({ where: 'sh box' });
  await client.run('dev', 'echo ours');
  expect(existsSync(file('half-typed'))).toBe(false);
  await client.send('dev', 'echo theirs\r');
  const lines = async () =>
    (await client.history({ sessionId: 'dev' })).entries.map(({ text, where }) => [text, where]);
  await expect.poll(lines).toEqual([
    ['true', undefined],
    ['sh box', undefined],
    ['echo ours', 'sh box'],
    ['echo theirs', 'sh box'],
  ]);
  await expect.poll(() => client.get('dev')).toMatchObject({ state: 'idle', where: 'sh box' });
  expect((await client.screen('dev')).text).not.toContain('__ty');

  await client.send('dev', 'exit\r');
  await expect(client.run('dev', 'echo $SIDE')).rejects.toThrow('The shell of `sh box` has exited');
});
