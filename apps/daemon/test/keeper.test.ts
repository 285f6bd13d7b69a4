import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning, needs, temporaryDirectory, UNTIL_GO } from '@termyard/testing';
import { daemonCommand } from '@termyard/testing/daemon';
import { askDaemon, killWithKeeper } from '@termyard/testing/daemon-processes';
import { listDescriptors, listProcesses } from '@termyard/testing/proc';
import { describe, expect, onTestFinished, test } from 'vitest';
import { failure, setUp, shell, shows } from './support/daemon.js';
import { anotherBuild, daemonWith, journalsOf, PACKAGE } from './support/keeper.js';

test("after the keeper is killed, all goes on but the knowledge of its shells' exit codes", async () => {
  const daemon = await setUp();
  const { client } = daemon;
  const [{ pid }] = await Promise.all(['dev', 'leaves'].map((id) => shell(client, id)));
  const running = await client.start('dev', `${UNTIL_GO}; echo late >&2; (exit 3)`, { separateStderr: true });
  await expect.poll(() => client.get('dev')).toMatchObject({ state: 'running' });

  const { warnings } = await daemon.crashKeeper();
  expect(warnings).toEqual([expect.stringContaining('exit codes')]);
  await shell(client, 'later');
  await client.send('leaves', 'exit 4\r');
  await expect
    .poll(() => client.get('leaves'))
    .toMatchObject({ state: 'exited', exitCode: null, signal: null });

  // The new keeper holds everything, or this would end it.
  await daemon.crash();
  const next = await daemon.join();
  writeFileSync(path.join(daemon.home, 'go'), '');
  expect(await next.result(running.id)).toMatchObject({ exitCode: 3, stderr: 'late\n' });
  expect((await next.run('dev', 'echo $$')).output).toBe(`${pid}\n`);
  expect(await next.run('dev', 'exit 5')).toMatchObject({ exitCode: null, shellRestarted: true });
  expect(await next.run('dev', 'exit 6')).toMatchObject({ exitCode: 6 });
  expect(await next.run('later', 'exit 7')).toMatchObject({ exitCode: 7 });
});

describe('nothing is left', () => {
  const endings = {
    'a shutdown': async (daemon) => (await daemon.join()).shutdown(),
    SIGTERM: async ({ socket }) => process.kill((await askDaemon(socket)).pid, 'SIGTERM'),
    'both are killed': ({ socket }) => killWithKeeper(socket),
    'the reaper is killed, and then both': async ({ socket }) => {
      const { pid } = await askDaemon(socket);
      const reapers = () => listProcesses().filter(({ parent, name }) => parent === pid && name === 'sh');
      const [{ pid: first }] = reapers();
      process.kill(first, 'SIGKILL');
      await expect.poll(() => reapers().filter((reaper) => reaper.pid !== first)).toHaveLength(1);
      await killWithKeeper(socket);
    },
  };

  test.for(Object.keys(endings))('after each process has been replaced, and %s', async (ending, context) => {
    needs(context, 'setsid');
    const temporary = temporaryDirectory();
    const daemon = await setUp({ env: { TMPDIR: temporary } });
    const pids = [(await shell(daemon.client, 'dev', { mode: 'agent' })).pid];
    // The shell that these were started from is replaced, so they belong to no live one.
    const detach = `nohup sleep 600 >/dev/null 2>&1 & echo pid $!; setsid sh -c 'sleep 600 >/dev/null & echo pid $!' | cat`;
    for (const command of [`${detach}; exit`, `${detach}; echo pid $$`]) {
      const { output } = await daemon.client.run('dev', command);
      pids.push(...[...output.matchAll(/pid (\d+)/g)].map(([, pid]) => Number(pid)));
    }
    await daemon.crash();
    await daemon.crashKeeper();
    const { pid, keeperPid } = await daemon.crash();
    expect(pids.map(isRunning)).toEqual([false, true, true, true, true, true]);
    const helpers = listProcesses().filter(({ parent }) => [pid, keeperPid].includes(parent));

    await endings[ending](daemon);
    const all = [...pids, pid, keeperPid, ...helpers.map((helper) => helper.pid)];
    await expect.poll(() => [...all.filter(isRunning), ...readdirSync(temporary)]).toEqual([]);
    expect(await askDaemon(daemon.socket)).toBeUndefined();
  });

  test('of a session that is stopped, or of a spare whose client has lost its daemon', async () => {
    const daemon = await setUp();
    const { keeperPid } = await daemon.client.info();
    const held = () => listDescriptors(keeperPid).filter((file) => /ptmx|pts|journal|stderr/.test(file));
    await shell(daemon.client, 'dev');
    await daemon.client.run('dev', 'true', { separateStderr: true });
    const spare = await daemon.client.createSpare();
    expect(held()).toHaveLength(7);
    await daemon.crash();
    await expect.poll(() => isRunning(spare.pid)).toBe(false);
    await (await daemon.join()).stop('dev');
    expect(held()).toEqual([]);
  });
});

test('a journal holds no secret, and stays bounded through a flood', async () => {
  const daemon = await setUp({ config: 'defaults:\n  terminal_transcript: off\n' });
  const { client } = daemon;
  const { keeperPid } = await client.info();
  await shell(client, 'dev');
  const asking = await client.start('dev', 'read -sp "Password: " word; echo "${#word} letters"');
  await asking.wait();
  const hidden = client.run('dev', 'token=swordfish', { hidden: true });
  await client.send('dev', 'hunter2\r');
  await Promise.all([asking.result, hidden]);
  const [journal] = journalsOf(keeperPid);
  expect(['7 letters', 'hunter2', 'swordfish'].map((text) => journal.includes(text))).toEqual([
    true,
    false,
    false,
  ]);

  await client.run('dev', `yes ${'x'.repeat(200)} | head -c 80000000`);
  expect(journalsOf(keeperPid)[0].length).toBeLessThan(50e6);
});

test("a quiet session's journal shrinks, and still has the screen and the results", async () => {
  const daemon = await setUp();
  const { keeperPid } = await daemon.client.info();
  await shell(daemon.client, 'dev');
  const running = await daemon.client.start('dev', `seq -f '%g ${'x'.repeat(60)}' 2000`);
  const { output } = await running.result;
  const screen = await shows(daemon.client, 'dev', /\$$/);
  const recordBytes = () => journalsOf(keeperPid)[0].length - 128 * 1024;
  expect(recordBytes()).toBeGreaterThan(output.length);
  await expect.poll(recordBytes).toBeLessThan(output.length / 3);
  await daemon.crash();
  const next = await daemon.join();
  expect((await next.result(running.id)).output).toBe(output);
  expect((await next.screen('dev', { scrollback: true })).text).toBe(screen);
});

describe('state that crashes the daemon', () => {
  const screenModule = path.join(PACKAGE, 'node_modules/@termyard/screen/dist/internal.js');

  test.for(['write', 'snapshot'])(
    'in the screen (%s) costs that screen, and nothing else',
    async (method) => {
      const command = daemonWith(`
      import { Screen } from ${JSON.stringify(screenModule)};
      const { write, load } = Screen.prototype;
      const note = (screen, bytes) => {
        if (screen.isPoisoned || !Buffer.from(bytes).includes('POISON')) return;
        screen.isPoisoned = true;
        // As a viewer who keeps coming back would. The daemon's own saves stop once the session has been quiet for 10 s.
        setTimeout(() => screen.snapshot(), 1000);
      };
      Screen.prototype.load = function (saved) { note(this, saved.drawn); return load.call(this, saved); };
      Screen.prototype.write = function (bytes) { note(this, bytes); return write.call(this, bytes); };
      const guarded = Screen.prototype.${method};
      Screen.prototype.${method} = function (...args) {
        const result = guarded.apply(this, args);
        if (this.isPoisoned) process.kill(process.pid, 'SIGKILL');
        return result;
      };`);
      const daemon = await setUp({ command });
      const [good, bad] = await Promise.all(['good', 'bad'].map((id) => shell(daemon.client, id)));
      await daemon.client.run('good', 'echo still here');
      await daemon.client.send('bad', 'echo POI""SON\r');
      await expect
        .poll(async () => (await askDaemon(daemon.socket))?.warnings)
        .toEqual([expect.stringMatching(/bad goes on with an empty screen/)]);
      const next = await daemon.join();
      expect((await next.list()).map(({ pid }) => pid)).toEqual([good.pid, bad.pid]);
      await shows(next, 'good', /still here/);
      expect((await next.run('bad', 'echo alive')).output).toBe('alive\n');
      expect((await daemon.crash()).warnings).toEqual([]);
    },
  );

  test('elsewhere costs that session', async () => {
    const command = daemonWith(`
      import { Session } from ${JSON.stringify(path.join(PACKAGE, 'dist/sessions/session.js'))};
      const { restore } = Session.prototype;
      Session.prototype.restore = function (...args) {
        if (this.id.endsWith('bad')) process.kill(process.pid, 'SIGKILL');
        return restore.apply(this, args);
      };`);
    const daemon = await setUp({ command });
    const [good, bad] = await Promise.all(['good', 'bad'].map((id) => shell(daemon.client, id)));
    expect((await daemon.crash()).warnings).toEqual([expect.stringMatching(/bad could not be carried on/)]);
    await expect.poll(() => isRunning(bad.pid)).toBe(false);
    expect((await (await daemon.join()).run('good', 'echo $$')).output).toBe(`${good.pid}\n`);
  });
});

describe('between builds', () => {
  test('a restart goes to a newer one, and comes back from one that cannot read what that saves', async () => {
    const newer = anotherBuild('99.0.0', [
      ['keeper/journal.js', 'JOURNAL_VERSION = 1', 'JOURNAL_VERSION = 2'],
    ]);
    const daemon = await setUp();
    const { pid } = await shell(daemon.client, 'dev');
    const running = await daemon.client.start('dev', `echo before; ${UNTIL_GO}; echo $$`);
    await running.wait({ pattern: /before/ });

    await daemon.client.restart(newer);
    expect(await askDaemon(daemon.socket)).toMatchObject({ version: '99.0.0', sessions: 1, warnings: [] });
    expect(await daemon.crash()).toMatchObject({ version: '99.0.0' });
    for (const unfit of [daemonCommand, ['/no/such/program']]) {
      await (await daemon.join()).restart(unfit);
      expect(await askDaemon(daemon.socket)).toMatchObject({
        version: '99.0.0',
        warnings: [expect.stringContaining('the earlier one was started again')],
      });
    }
    writeFileSync(path.join(daemon.home, 'go'), '');
    expect((await (await daemon.join()).result(running.id)).output).toBe(`before\n${pid}\n`);
  });

  test('a keeper of a later protocol is refused, with its sessions unharmed', async () => {
    const command = anotherBuild('99.0.0', [
      ['keeper/protocol.js', 'PROTOCOL_VERSION = 1', 'PROTOCOL_VERSION = 2'],
    ]);
    const daemon = await setUp({ command });
    await shell(daemon.client, 'dev');
    await daemon.client.restart(daemonCommand);
    expect(await askDaemon(daemon.socket)).toMatchObject({ version: '99.0.0', sessions: 1 });
  });

  test('if the build has been removed, the sessions wait for any daemon', async () => {
    const command = anotherBuild('0.0.1');
    const daemon = await setUp({ command });
    const { pid } = await shell(daemon.client, 'dev');
    const { keeperPid } = await daemon.client.info();
    onTestFinished(() => void (isRunning(keeperPid) && process.kill(keeperPid, 'SIGKILL')));
    renameSync(command[1], `${command[1]}.gone`);
    process.kill(daemon.pid, 'SIGKILL');
    const next = await daemon.join({ autoStart: true, daemonCommand });
    expect(await next.info()).toMatchObject({ keeperPid });
    expect((await next.run('dev', 'echo $$')).output).toBe(`${pid}\n`);
    await next.shutdown();
  });
});

test('a bad config file does not keep a successor from its sessions', async () => {
  const daemon = await setUp();
  await shell(daemon.client, 'dev');
  writeFileSync(path.join(daemon.env.TERMYARD_HOME, 'config.yaml'), 'defaults:\n  agent: nobody\n');
  expect(await daemon.crash()).toMatchObject({ sessions: 1, warnings: [expect.stringContaining('nobody')] });
});

test('where only an ancestor may see what a process waits for, the keeper looks', async () => {
  // What Yama does to a successor. The keeper is not started with this.
  const command = daemonWith(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { openSync } = fs;
    fs.openSync = (file, ...rest) => {
      if (/^\\/proc\\/.*\\/(syscall|mem)$/.test(file)) throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
      return openSync(file, ...rest);
    };
    syncBuiltinESMExports();`);
  const { client } = await setUp({ command });
  await shell(client, 'dev');
  // With a time limit, bash waits in select, whose descriptors are in its memory.
  for (const question of ['read x', 'read -t 60 x']) {
    const running = await client.start('dev', question);
    expect(await running.wait({ timeoutMs: 20_000 })).toMatchObject({ status: 'waiting-for-input' });
    await running.interrupt();
  }
});

test('without the C library the daemon owns its PTYs, and says so', async () => {
  const command = daemonWith(`
    import Module from 'node:module';
    const load = Module._load;
    Module._load = (name, ...rest) => { if (name.includes('koffi')) throw new Error('not here'); return load(name, ...rest); };`);
  const daemon = await setUp({ command });
  const { client } = daemon;
  expect(await client.info()).toMatchObject({
    keeperPid: null,
    keeperProblem: expect.stringContaining('koffi'),
  });
  expect(client.supports('successor')).toBe(false);
  const { pid } = await shell(client, 'dev');
  expect((await client.run('dev', 'test -t 1 && echo $PPID')).output).toBe(`${daemon.pid}\n`);
  await expect(client.restart()).rejects.toMatchObject(failure('TERMINAL_UNSUPPORTED', 'koffi'));
  await daemon.stop('SIGKILL');
  await expect.poll(() => isRunning(pid)).toBe(false);
});
