import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { TerminalManager, TerminalSpawnError } from '@termyard/manager';
import { isRunning, needs, temporaryDirectory } from '@termyard/testing';
import { startCable } from '@termyard/testing/cable';
import { checkCase, commandCases, prepareHome } from '@termyard/testing/command-cases';
import { freezeDaemon, startDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SessiondAdapter, SessiondClient } from '../src/index.js';
import { connect } from '../src/node/index.js';

async function start({ daemon, adapter, ...config } = {}) {
  daemon ??= await startDaemon();
  const open = (options) => connect({ env: daemon.env, autoStart: false, ...options });
  const clients = [];
  const source = async () => (clients[clients.length] = await open());
  const manager = new TerminalManager({
    adapter: new SessiondAdapter(source, adapter),
    poolSize: 1,
    ...config,
  });
  const person = await open({ kind: 'person', name: 'Ada' });
  onTestFinished(() => person.close().then(() => manager.shutdown()));
  const spawn = (id = 'worker', metadata = {}) =>
    manager.spawnTerminal({ id, type: 'test', metadata: { workingDirectory: daemon.home, ...metadata } });
  const listed = async () => (await person.list()).map(({ id }) => id).sort();
  return { daemon, manager, person, clients, spawn, listed };
}

test.for(['bash', 'zsh', 'dash'])(
  'the case table passes in %s',
  { timeout: 300_000 },
  async (name, context) => {
    const shell = needs(context, name);
    const daemon = await startDaemon();
    for (const commandCase of commandCases(name)) {
      const home = temporaryDirectory();
      prepareHome(home, commandCase);
      const { manager, spawn } = await start({ daemon, adapter: { shell, env: { HOME: home } } });
      const id = await spawn('worker', { workingDirectory: home });
      await checkCase(commandCase, (command, options) => manager.runCommand(id, command, options));
      await manager.shutdown();
    }
  },
);

test("spares are unlisted, and leased terminals carry the agent's id until they are terminated", async () => {
  const { manager, person, spawn, listed } = await start({ poolSize: 4, adapter: { workspace: 'team' } });
  await manager.initialize();
  await expect.poll(async () => (await manager.getHealthStatus()).metrics.availableTerminals).toBe(4);
  expect(await listed()).toEqual([]);

  const [first] = [await spawn('worker'), await spawn('worker'), await spawn(`odd\n${'😀'.repeat(300)}`)];
  expect(await listed()).toEqual([expect.stringMatching(/^team::odd_😀/), 'team::worker', 'team::worker-2']);
  expect(
    manager
      .getActiveSessions()
      .map(({ terminalId }) => terminalId)
      .sort(),
  ).toEqual(await listed());
  expect((await person.get('team::worker')).holder).toMatchObject({ name: 'worker', kind: 'agent' });
  await expect(person.send('team::worker', 'x')).rejects.toMatchObject({ code: 'TERMINAL_LEASE_HELD' });

  await manager.terminateTerminal(first);
  expect(await listed()).not.toContain('team::worker');
  await manager.shutdown();
  expect((await person.info()).sessions).toBe(0);
});

test('spares go with a client that vanishes, and its leased session stays', async () => {
  const { manager, clients, spawn, listed } = await start({ poolSize: 1 });
  await spawn();
  const adapter = new SessiondAdapter(clients[0]);
  const sparePid = Number(await (await adapter.createTerminal()).executeCommand('echo $$'));
  expect(isRunning(sparePid)).toBe(true);
  await clients[0].close();
  await expect.poll(() => isRunning(sparePid)).toBe(false);
  expect(await listed()).toEqual(['default::worker']);
  expect(manager.getActiveSessions()).toMatchObject([{ status: 'error' }]);
});

test('nothing of one lease reaches the next, and its variables reach no viewer or file', async () => {
  const { daemon, manager, person, spawn } = await start();
  const first = await spawn('first', { env: { KEY: 'hunter2' } });
  let seen = '';
  await manager.streamOutput(first, (text) => (seen += text));
  const job = Number(
    await manager
      .executeCommand(first, 'left=over; sleep 600 & echo "$!"')
      .then((text) => text.split('\n').at(-1)),
  );
  expect(await manager.executeCommand(first, 'echo "${#KEY} é"')).toBe('7 é');
  await expect.poll(() => seen).toMatch(/\[claude-flow\]\$ .*echo .*7 é/s);
  expect((await person.screen('first', { scrollback: true })).text).not.toMatch(/hunter2|CLAUDE_FLOW/);
  await manager.terminateTerminal(first);
  expect(isRunning(job)).toBe(false);

  const second = await spawn('second');
  expect(await manager.executeCommand(second, 'echo "[$left$KEY] second"')).toBe('[] second');
  expect(seen).not.toContain('second');
  expect((await person.screen('second', { scrollback: true })).text).not.toContain('left=over');
  await daemon.stop();
  const files = readdirSync(daemon.home, { recursive: true }).map((name) => path.join(daemon.home, name));
  expect(
    files.filter((file) => statSync(file).isFile() && readFileSync(file, 'utf8').includes('hunter2')),
  ).toEqual([]);
});

test('during a takeover, commands queue, clocks stop, and the session is not judged unhealthy', async () => {
  const { daemon, manager, person, spawn } = await start();
  const id = await spawn();
  const asking = await manager.startCommand(id, 'read -rs secret; echo "${#secret} characters"', {
    timeoutMs: 3000,
  });
  expect((await asking.wait()).status).toBe('waiting-for-input');
  await person.take('worker');
  const queued = manager.runCommand(id, 'touch ran', { timeoutMs: 3000 });

  // Both limits pass while this runs in another session.
  await person.create('clock', { mode: 'agent' });
  await person.run('clock', 'sleep 3.2');
  await person.send('worker', 'hunter2', ['Enter']);
  expect(await asking.result).toMatchObject({ status: 'exited', output: '7 characters\n' });
  expect(await person.run('worker', 'echo mine')).toMatchObject({ output: 'mine\n' });
  expect(existsSync(path.join(daemon.home, 'ran'))).toBe(false);
  await person.release('worker');
  expect(await queued).toMatchObject({ status: 'exited', exitCode: 0 });

  await person.take('worker');
  const session = manager.getSession(id);
  await expect.poll(() => session.terminal.isBusy()).toBe(true);
  const run = vi.spyOn(session.terminal, 'runCommand');
  vi.setSystemTime(Date.now() + 10 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  await manager.performMaintenance();
  expect([session.isHealthy(), run.mock.calls]).toEqual([true, []]);
});

test('a terminal that a person holds outlasts its agent and the daemon, until they let go', async () => {
  const { daemon, manager, spawn } = await start();
  const open = () => connect({ env: daemon.env, autoStart: false, kind: 'person', id: 'ada' });
  const id = await spawn();
  const { pid } = await (await open()).take('worker');
  const queued = manager.runCommand(id, 'true');
  await manager.terminateTerminal(id);
  expect((await queued).status).toBe('cancelled');
  await manager.shutdown();

  await daemon.crash();
  await using person = await open();
  expect(await person.run('worker', 'echo mine')).toMatchObject({ output: 'mine\n' });
  expect(await person.get('worker')).toMatchObject({
    ending: { how: 'finished', by: 'worker' },
    displaced: [],
  });
  await person.release('worker');
  await expect.poll(async () => (await person.get('worker')).state).toBe('exited');
  expect(isRunning(pid)).toBe(false);
});

test("an agent's cancelling waits while a person answers its question", async () => {
  const { manager, person, spawn } = await start();
  const id = await spawn();
  const stop = new AbortController();
  const asking = await manager.startCommand(
    id,
    'read -rs word; echo "${#word} characters"; read -r more',
    stop,
  );
  await asking.wait();
  await person.take('worker');
  await person.send('worker', 'correct ');
  stop.abort();
  // The answer to this shows that the daemon has had the interrupt.
  await manager.runCommand(id, 'true', { signal: stop.signal });
  await person.send('worker', 'horse', ['Enter']);
  await person.waitForScreen('worker', /13 characters/);
  await person.release('worker');
  expect(await asking.result).toMatchObject({
    status: 'cancelled',
    output: expect.stringMatching(/^13 char/),
  });
});

test('a terminated session keeps its screen, and says how its last command went', async () => {
  const { manager, person, spawn } = await start();
  for (const [name, command, options, how, text] of [
    ['good', 'echo fine', {}, 'finished', ''],
    ['bad', 'echo broken; (exit 3)', {}, 'failed', 'exit code 3: echo broken; (exit 3)'],
    ['slow', 'sleep 600', { timeoutMs: 100 }, 'failed', 'timed out: sleep 600'],
  ]) {
    const id = await spawn(name, { cleanupCommands: [name === 'good' ? 'false' : 'true'] });
    await manager.runCommand(id, 'false');
    await manager.runCommand(id, command, options);
    await manager.startCommand(id, 'sleep 600');
    await manager.terminateTerminal(id);
    expect(await person.get(name)).toMatchObject({ state: 'exited', ending: { how, by: name, text } });
  }
  expect((await person.screen('bad')).text).toMatch(/^broken$/m);
  expect(await person.listSaved()).toEqual([]);
});

test('commands wait in order, with their clocks stopped, for a program that a person has left running', async () => {
  const { daemon, manager, person, spawn } = await start();
  const id = await spawn();
  await person.take('worker');
  const first = manager.executeCommand(id, 'order=1', { timeoutMs: 2000 });
  await person.send('worker', 'sleep 2.5; until [ -e go ]; do sleep 0.1; done', ['Enter']);
  await expect.poll(async () => (await person.get('worker')).foreground).toBe('sleep');
  expect((await person.release('worker')).blockedBy).toMatch(/sleep|bash/);
  const second = manager.executeCommand(id, 'echo "${order}2"', { timeoutMs: 2000 });
  await manager.startCommand(id, 'true');
  await daemon.crash();
  await using later = await connect({ env: daemon.env, autoStart: false, kind: 'person' });
  await expect.poll(async () => (await later.get('worker')).blockedBy).toBeDefined();
  // By the end of this, a command that the successor had let go would have been refused.
  await later.create('other');
  await later.run('other', 'sleep 1.5');
  writeFileSync(path.join(daemon.home, 'go'), '');
  expect(await Promise.all([first, second])).toEqual(['', '12']);
  expect((await later.get('worker')).blockedBy).toBeUndefined();

  // An unfinished line is no program, and is thrown away.
  await later.take('worker');
  await later.send('worker', 'for word in', ['Enter']);
  await later.release('worker');
  expect(await manager.executeCommand(id, 'echo free')).toBe('free');
});

test('a session that a person stops is dead, and one that they make under its id is left alone', async () => {
  const { manager, person, spawn, listed } = await start();
  const id = await spawn();
  await person.stop('worker');
  await person.create('worker');
  await expect.poll(() => manager.getSession(id).isHealthy()).toBe(false);
  await manager.performMaintenance();
  expect([manager.getActiveSessions(), await listed()]).toEqual([[], ['default::worker']]);
});

test('after the daemon restarts, old sessions are dead and new ones work', async () => {
  const { daemon, manager, spawn } = await start({ poolSize: 2 });
  const running = await manager.startCommand(await spawn(), 'sleep 600');
  await daemon.stop('SIGKILL');
  await expect(running.result).rejects.toMatchObject({ code: 'TERMINAL_DISCONNECTED' });
  await startDaemon({ in: daemon });
  await manager.performMaintenance();
  expect(await manager.executeCommand(await spawn(), 'echo back')).toBe('back');
  await manager.shutdown();
});

test.each(['function', 'client'])('a leased terminal carries on over a cut, given a %s', async (kind) => {
  const daemon = await startDaemon();
  const cable = await startCable(daemon);
  const source = () => connect({ env: cable.env, autoStart: false });
  const adapter = new SessiondAdapter(kind === 'client' ? await source() : source);
  const manager = new TerminalManager({ adapter, poolSize: 2 });
  onTestFinished(() => manager.shutdown());
  const spawn = () => manager.spawnTerminal({ id: 'worker', type: 'test' });
  const id = await spawn();
  const running = await manager.startCommand(id, 'read -r kept; echo done');
  await running.wait();
  cable.cut();
  await expect
    .poll(() =>
      manager
        .getSession(id)
        .terminal.startCommand('true')
        .then(Boolean, () => false),
    )
    .toBe(true);
  running.write('this\r');
  expect(await running.result).toMatchObject({ exitCode: 0, output: 'this\ndone\n' });
  expect(await manager.executeCommand(id, 'echo $kept')).toBe('this');
  expect(await manager.executeCommand(await spawn(), 'echo new')).toBe('new');
});

test('terminals carry on when the daemon is killed or restarted', async () => {
  const { daemon, manager, spawn } = await start({ poolSize: 2 });
  const id = await spawn();
  const running = await manager.startCommand(id, 'echo one; read -r kept; echo two; (exit 3)');
  await expect.poll(async () => (await running.wait()).status).toBe('waiting-for-input');
  await daemon.crash();
  expect(await manager.executeCommand(await spawn('second'), 'echo new')).toBe('new');
  await (await connect({ env: daemon.env, autoStart: false })).restart();
  await expect
    .poll(() =>
      manager
        .getSession(id)
        .terminal.startCommand('true')
        .then(Boolean, () => false),
    )
    .toBe(true);
  running.write('this\r');
  expect(await running.result).toMatchObject({ exitCode: 3, output: 'one\nthis\ntwo\n' });
  expect(await manager.executeCommand(id, 'echo $kept')).toBe('this');
});

test('a lease and a release that die with the daemon are made again', async () => {
  const daemon = await startDaemon();
  const adapter = new SessiondAdapter(() => connect({ env: daemon.env, autoStart: false }));
  onTestFinished(() => adapter.shutdown());
  const [leaving, coming] = [await adapter.createTerminal(), await adapter.createTerminal()];
  await leaving.lease({ id: 'leaving' });
  const kill = await freezeDaemon(daemon.socket);
  await Promise.all([leaving.release(), coming.lease({ id: 'coming' }), kill()]);
  expect(await coming.executeCommand('echo $TERMYARD_SESSION')).toBe('default::coming');
  await using person = await connect({ env: daemon.env, autoStart: false });
  expect((await person.list()).map(({ id }) => id)).toEqual(['default::coming']);
});

test('a lease gets a new spare each time that the daemon is replaced under it, up to five times', async () => {
  const { daemon, manager, spawn } = await start({ poolSize: 2 });
  const { acquire } = SessiondClient.prototype;
  let restarts = 2;
  const spy = vi.spyOn(SessiondClient.prototype, 'acquire').mockImplementation(async function (...args) {
    if (restarts-- > 0) await (await connect({ env: daemon.env, autoStart: false })).restart();
    return acquire.apply(this, args);
  });
  onTestFinished(() => spy.mockRestore());
  expect(await manager.executeCommand(await spawn(), 'echo $TERMYARD_SESSION')).toBe('default::worker');

  restarts = Infinity;
  await expect(spawn('unlucky')).rejects.toMatchObject({
    message: expect.stringContaining('lost 5 times'),
    cause: { code: 'TERMINAL_DISCONNECTED' },
  });
  await using person = await connect({ env: daemon.env, autoStart: false });
  expect((await person.list()).map(({ id }) => id)).toEqual(['default::worker']);
});

test('the shell settings reach the daemon', async (context) => {
  const { manager, spawn } = await start({
    adapter: {
      shell: needs(context, 'zsh'),
      loadRc: false,
      cols: 77,
      rows: 11,
      env: { A: 'b', LANG: undefined },
    },
  });
  const command = 'echo "$ZSH_NAME $A ${LANG-unset}"; stty size </dev/tty';
  expect(await manager.executeCommand(await spawn(), command)).toBe('zsh b unset\n11 77');
});

test('a missing shell is a spawn error that names it', async () => {
  const { spawn } = await start({ adapter: { shell: '/no/such/bash' } });
  await expect(spawn()).rejects.toThrow(TerminalSpawnError);
  await expect(spawn()).rejects.toThrow('/no/such/bash');
});

test.each([
  [undefined, {}, 'SessiondClient'],
  [connect, { workspace: 'a::b' }, 'workspace'],
  [connect, { cols: 0 }, 'cols'],
])('bad arguments are refused by name (%#)', (source, config, named) => {
  expect(() => new SessiondAdapter(source, config)).toThrow(named);
});
