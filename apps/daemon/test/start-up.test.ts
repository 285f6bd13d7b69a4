import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { connect } from '@termyard/sessiond-client/node';
import { isRunning } from '@termyard/testing';
import { daemonCommand, daemonHome, startDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test } from 'vitest';
import { failure, setUp, shell } from './support/daemon.js';

/** Connects, and at the test's end shuts down the daemon that this started. */
async function autoStart(options) {
  const client = await connect({ daemonCommand, ...options });
  onTestFinished(async () => {
    if (client.connected) await client.shutdown();
    await expect.poll(() => isRunning(client.daemon.pid)).toBe(false);
  });
  return client;
}

test('20 racing clients get one daemon, in the place of a stale socket', async () => {
  const killed = await startDaemon();
  await killed.stop('SIGKILL');
  expect(existsSync(killed.socket)).toBe(true);

  const started = path.join(killed.home, 'started');
  const command = ['sh', '-c', 'echo $$ >> "$0"; exec "$@"', started, ...daemonCommand];
  const clients = await Promise.all(
    Array.from({ length: 20 }, () => autoStart({ env: killed.env, daemonCommand: command })),
  );
  const pids = () => readFileSync(started, 'utf8').trim().split('\n').map(Number);
  await expect.poll(() => pids().filter(isRunning), { timeout: 120_000 }).toEqual([clients[0].daemon.pid]);
  expect(new Set(clients.map((client) => client.daemon.pid)).size).toBe(1);
  // The daemons that lost the race had connected too.
  await expect.poll(() => clients[0].info()).toMatchObject({ clients: 20 });
});

test('the client alone finds a daemon that is installed beside the main script', async () => {
  const { env, home } = daemonHome();
  const scope = path.join(home, 'node_modules/@termyard');
  mkdirSync(scope, { recursive: true });
  symlinkSync(path.resolve(import.meta.dirname, '..'), path.join(scope, 'daemon'));
  symlinkSync(
    path.resolve(import.meta.dirname, '../../../packages/sessiond-client'),
    path.join(scope, 'sessiond-client'),
  );
  const script = path.join(home, 'main.mjs');
  writeFileSync(
    script,
    `import { connect } from '@termyard/sessiond-client/node';
    const client = await connect();
    console.log((await client.info()).socket);
    await client.shutdown();`,
  );
  const output = execFileSync(process.execPath, [script], {
    env: { ...env, NODE_PATH: undefined, PATH: '/nowhere' },
    encoding: 'utf8',
  });
  expect(output).toBe(`${env.TERMYARD_HOME}/sessiond.sock\n`);
});

test('a second daemon leaves a live one alone', async () => {
  const first = await setUp();
  const { pid } = await shell(first.client, 'a');
  const second = await startDaemon({ in: first });
  expect(await second.exited).toEqual([1, null]);
  await expect.poll(second.stderr).toContain(`already listens on ${first.socket}`);
  expect((await (await first.join()).get('a')).pid).toBe(pid);
});

test('a daemon on another socket keeps its own state, and everything is private', async () => {
  const { env, home } = daemonHome();
  const devSocket = path.join(env.TERMYARD_HOME, 'sessiond-dev.sock');
  const usual = await autoStart({ env });
  const dev = await autoStart({ env: { ...env, WORKSET_SESSIOND_SOCKET: devSocket } });
  await shell(dev, 'a');
  expect((await dev.run('a', 'umask')).output).toBe(`${process.umask().toString(8).padStart(4, '0')}\n`);
  expect(await usual.list()).toEqual([]);
  expect((await dev.info()).stateDirectory).toMatch(/\.termyard\/daemons\/sessiond-dev-/);
  await dev.shutdown();
  expect(existsSync(devSocket)).toBe(false);
  expect((await usual.create('a', { cwd: home })).restored).toBe(false);

  for (const name of ['.', ...readdirSync(env.TERMYARD_HOME, { recursive: true })]) {
    const stats = statSync(path.join(env.TERMYARD_HOME, name));
    expect(stats.mode & 0o777, name).toBe(stats.isDirectory() ? 0o700 : 0o600);
  }
});

test('a socket path that is too long, or taken, gets the remedy', async () => {
  const { env, home, socket } = daemonHome();
  const options = { env, daemonCommand, helloTimeoutMs: 500 };
  const remedy = (cause) => new RegExp(`${cause}.*WORKSET_SESSIOND_SOCKET`, 's');
  await expect(connect({ ...options, socket: path.join(home, 'x'.repeat(110)) })).rejects.toThrow(
    remedy('too long'),
  );

  mkdirSync(env.TERMYARD_HOME);
  writeFileSync(socket, 'notes');
  await expect(connect(options)).rejects.toThrow(remedy('not a socket'));
  expect(readFileSync(socket, 'utf8')).toBe('notes');
  rmSync(socket);

  let behave;
  const stranger = createServer((connection) =>
    behave(connection.on('error', () => undefined).resume()),
  ).listen(socket);
  onTestFinished(() => void stranger.close());
  await once(stranger, 'listening');
  for (behave of [
    (peer) => peer.write('HTTP/1.1 400 Bad Request\r\n'),
    (peer) => peer.end(),
    () => undefined,
  ]) {
    await expect(connect(options)).rejects.toThrow(remedy('Something other than a working Termyard daemon'));
  }
});

test('a daemon that cannot start says why through its client', async () => {
  const { env } = daemonHome({ config: 'defaults:\n  terminal_record: maybe\n' });
  await expect(connect({ env, daemonCommand })).rejects.toThrow(
    /config\.yaml: defaults\.terminal_record must be .*on/,
  );
  await expect(connect({ env, daemonCommand: ['no-such-daemon'] })).rejects.toThrow(
    /no-such-daemon.*@termyard\/daemon/,
  );
  await expect(connect({ env, autoStart: false })).rejects.toMatchObject(
    failure('TERMINAL_DISCONNECTED', 'No daemon'),
  );
});

test('a client that comes during a shutdown gets the next daemon, with the sessions’ state', async () => {
  const old = await setUp();
  await shell(old.client, 'a');
  await old.client.run('a', 'cd /; trap "" HUP TERM');
  const stopping = old.client.shutdown();
  await expect.poll(() => old.client.list().catch(() => 'closing')).toBe('closing');
  const client = await autoStart({ env: old.env });
  await stopping;
  expect(await client.create('a')).toMatchObject({ restored: true, session: { cwd: '/' } });
});

test('config is served, edits are taken in, and the first client hears the warnings', async () => {
  const { client, env } = await setUp({
    config: '\ufeffdefaults:\r\n  agent: "Claude"\r\n  terminal_debug_overlay: Yes\r\n  colour: red\r\n',
  });
  const warnings = [];
  client.on('warning', (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringContaining('defaults.colour')]);
  expect(await client.config()).toMatchObject({ agent: 'claude', debugOverlay: true, idleTimeoutMs: 0 });

  const file = path.join(env.TERMYARD_HOME, 'config.yaml');
  writeFileSync(file, 'defaults:\n  terminal_idle_timeout: 1h30m\n');
  expect(await client.config()).toMatchObject({ agent: 'codex', idleTimeoutMs: 5_400_000 });
  writeFileSync(file, 'defaults:\n  agent: other\n');
  await expect(client.config()).rejects.toThrow(/defaults\.agent/);
  await shell(client, 'a');
  expect((await client.info()).warnings.at(-1)).toContain('defaults.agent');
});

test('the idle timeout stops only unused sessions, and then the daemon', async () => {
  const { client, exited } = await setUp({ config: 'defaults:\n  terminal_idle_timeout: 3s\n' });
  const start = (id) => client.create(id, { cwd: '~' });
  await Promise.all([start('viewed'), client.attach('viewed', { watch: true, onData: () => undefined })]);
  await Promise.all([start('job'), client.run('job', 'sleep 600 &')]);
  await Promise.all([start('program'), client.send('program', 'sleep 600\r')]);
  await expect.poll(async () => (await client.get('program')).foreground).toBe('sleep');
  await Promise.all([start('idle'), client.run('idle', 'true')]);

  const listed = async () => (await client.list()).map(({ terminalId }) => terminalId);
  await expect.poll(listed, { interval: 200 }).toEqual(['viewed', 'job', 'program']);
  await Promise.all([client.stop('job'), client.stop('program')]);
  await client.close();
  expect(await exited).toEqual([0, null]);
});
