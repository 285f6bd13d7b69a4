import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UNTIL_GO } from '@termyard/testing';
import { startCable } from '@termyard/testing/cable';
import { startDaemon } from '@termyard/testing/daemon';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DaemonLink } from '../src/index.js';
import { connect } from '../src/node/index.js';

const DISCONNECTED = { code: 'TERMINAL_DISCONNECTED' };

/** A link through a cable that can be cut, with the session `a`, and another client that is connected directly. */
async function start({ direct = false, onDialled = (client) => client, ...options } = {}) {
  const daemon = await startDaemon();
  const cable = await startCable(daemon);
  const env = direct ? daemon.env : cable.env;
  const dial = vi.fn(({ id }) => connect({ id, env, autoStart: false }).then(onDialled));
  const link = new DaemonLink(dial, { resumeWithinMs: 50_000, ...options });
  const other = await connect({ env: daemon.env, autoStart: false });
  onTestFinished(() => Promise.all([link.close(), other.close()]));
  const client = await link.connect();
  await client.create('a', { mode: 'agent', cwd: daemon.home, lease: true });
  const becomes = (status) => expect.poll(() => link.status).toBe(status);
  const goAway = () => (cable.cut({ stayDown: true }), becomes('resuming'));
  const file = (name) => path.join(daemon.home, name);
  return { daemon, cable, dial, link, client, other, becomes, goAway, file };
}

async function view(client, id, options = {}) {
  const seen = { text: '', events: [], refused: [] };
  const add = (bytes) => (seen.text += Buffer.from(bytes).toString());
  seen.attachment = await client.attach(id, {
    ...options,
    flowControl: 'automatic',
    onData: add,
    onSnapshot: ({ bytes, repaint }) => (seen.events.push(repaint ? 'repaint' : 'snapshot'), add(bytes)),
    onBehind: () => seen.events.push('behind'),
    onExit: ({ exitCode }) => seen.events.push(`exit ${exitCode}`),
    onLost: ({ code }) => seen.events.push(code),
    onRefused: (error) => seen.refused.push(error),
  });
  return seen;
}

describe('over a cut', () => {
  test.each([true, false])(
    'the id and lease stay, and the mirror catches up (subscribe: %s)',
    async (subscribe) => {
      const { link, client, other, cable, goAway } = await start({ subscribe });
      const { id } = client;
      await client.create('gone');
      const removed = [];
      client.on('removed', (sessionId) => removed.push(sessionId));
      await goAway();
      await other.stop('gone');
      await other.create('new');
      expect([...link.sessions.keys()]).toEqual(['default::a', 'default::gone']);
      const asked = client.get('a');
      cable.mend();
      expect((await asked).holder).toMatchObject({ id, connected: true });
      expect([...link.sessions.keys()]).toEqual(['default::a', ...(subscribe ? ['default::new'] : [])]);
      expect([link.id, removed, await link.connect()]).toEqual([id, ['default::gone'], client]);
    },
  );

  test('a flood arrives whole and once, however often it is cut', async () => {
    const { client, cable, dial } = await start();
    let [text, nextCut] = ['', 1];
    const running = await client.start('a', 'seq 900000; (exit 3)', {
      flowControl: 'manual',
      onOutput(piece, done) {
        text += piece;
        if (text.length >= nextCut) [nextCut] = [text.length + 500_000, cable.cut()];
        done();
      },
    });
    expect((await running.result).exitCode).toBe(3);
    expect(text === Array.from({ length: 900_000 }, (_, index) => `${index + 1}\n`).join('')).toBe(true);
    expect(dial.mock.calls.length).toBeGreaterThan(2);
  });

  test('a question that was answered meanwhile is no longer reported, and unread text is kept', async () => {
    const { client, other, cable, goAway, link, file } = await start();
    const running = await client.start('a', `read -p 'Name? ' n; echo "hi $n"; ${UNTIL_GO}`);
    expect(await running.wait()).toMatchObject({ status: 'waiting-for-input', output: 'Name? ' });
    await goAway();
    await other.take('a');
    await other.send('a', 'Ada\r');
    await other.waitForScreen('a', /^hi Ada/m);
    cable.mend();
    await link.settled();
    expect(await running.wait({ pattern: /hi Ada\n/ })).toMatchObject({
      status: 'running',
      output: 'Ada\nhi Ada\n',
    });
    writeFileSync(file('go'), '');
    expect((await running.result).exitCode).toBe(0);
  });

  describe.each([
    ['run', (client, command) => client.run('a', command)],
    ['start', async (client, command) => (await client.start('a', command)).result],
  ])('%s', (_, execute) => {
    test('whose answer was lost gives its result, having run once', async () => {
      const { client, cable, file } = await start();
      cable.drops = 'answers';
      const result = execute(client, 'echo once | tee -a ran');
      await expect.poll(() => existsSync(file('ran'))).toBe(true);
      cable.cut();
      expect(await result).toMatchObject({ exitCode: 0, output: 'once\n' });
      expect(readFileSync(file('ran'), 'utf8')).toBe('once\n');
    });

    test('that never arrived fails, and is not sent again', async () => {
      const { client, cable } = await start();
      cable.drops = 'requests';
      const result = execute(client, 'true');
      cable.cut();
      await expect(result).rejects.toMatchObject({
        ...DISCONNECTED,
        message: expect.stringContaining('no record'),
      });
      expect(await client.lastCommand('a')).toBeNull();
    });
  });

  test('a read is asked again, typing is not, and an interrupt is delivered', async () => {
    const { client, cable } = await start();
    const stop = new AbortController();
    const running = await client.start('a', 'sleep 600', { signal: stop.signal });
    cable.drops = 'requests';
    const [listed, typed] = [client.list(), client.send('a', 'x')];
    stop.abort();
    cable.cut();
    await expect(typed).rejects.toMatchObject(DISCONNECTED);
    expect(await listed).toHaveLength(1);
    expect((await running.result).status).toBe('cancelled');
  });

  test('an attachment refuses keys while away, and comes back repainted, with its latest options', async () => {
    const { client, other, cable, goAway } = await start();
    await client.create('b', { mode: 'agent' });
    const seen = await view(client, 'b', { size: { cols: 80, rows: 20 } });
    await expect.poll(() => seen.events).toEqual(['snapshot']);
    await goAway();
    seen.attachment.write('never');
    await seen.attachment.update({ size: { cols: 70, rows: 15 } });
    await other.run('b', 'echo mean""while');
    cable.mend();
    await expect.poll(() => seen.events).toEqual(['snapshot', 'behind', 'repaint']);
    expect(seen.text).toContain('meanwhile');
    expect(seen.refused).toMatchObject([DISCONNECTED]);
    seen.attachment.write('echo $((6 * 7))\r');
    const screen = await other.waitForScreen('b', /^42$/m);
    expect(screen).toMatchObject({ cols: 70, rows: 15, text: expect.not.stringContaining('never') });
  });

  test.each([
    ['requests', 'one'],
    ['answers', 'onetwo'],
  ])('keys that are in doubt are reported, and not sent again (%s lost)', async (drops, expected) => {
    const { client, other, cable, goAway, link } = await start();
    await client.create('b', { program: 'cat' });
    const seen = await view(client, 'b');
    seen.attachment.write('one');
    await other.waitForScreen('b', /one/);
    cable.drops = drops;
    seen.attachment.write('two');
    await other.waitForScreen('b', new RegExp(expected));
    await goAway();
    await expect
      .poll(() => seen.refused)
      .toMatchObject([{ message: expect.stringMatching(/may not have arrived/) }]);
    cable.mend();
    await link.settled();
    seen.attachment.write('.');
    expect((await other.waitForScreen('b', /\./)).text).toBe(`${expected}.`);
  });

  test('keys that the daemon has confirmed are not reported', async () => {
    const { client, goAway } = await start();
    const seen = await view(client, 'a');
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    seen.attachment.write('x');
    vi.runOnlyPendingTimers();
    vi.useRealTimers();
    await client.list();
    await goAway();
    expect(seen.refused).toEqual([]);
  });

  test('keys typed as soon as the link is back arrive', async () => {
    const { client, other, cable, link } = await start();
    const seen = await view(client, 'a');
    link.on('status', (status) => status === 'online' && seen.attachment.write('echo $((6 * 7))\r'));
    cable.cut();
    expect((await other.waitForScreen('a', /42/, { timeoutMs: 30_000 })).matched).toBe(true);
    expect(seen.refused).toEqual([]);
  });

  test('an attachment learns of an exit, never moves to a namesake, and stays detached', async () => {
    const { client, other, cable, goAway, link } = await start();
    await client.create('ends', { program: 'sh', args: ['-c', 'read x; echo farewell; exit 4'] });
    await client.create('replaced');
    const [ends, replaced, left] = await Promise.all(['ends', 'replaced', 'a'].map((id) => view(client, id)));
    await expect.poll(() => left.events).toEqual(['snapshot']);
    await goAway();
    await left.attachment.detach();
    await other.send('ends', '\r');
    await expect.poll(async () => (await other.get('ends')).state).toBe('exited');
    await other.stop('replaced');
    await other.create('replaced');
    cable.mend();
    await link.settled();
    await expect
      .poll(() => [ends.events.at(-1), replaced.events.at(-1)])
      .toEqual(['exit 4', DISCONNECTED.code]);
    expect(ends.text).toContain('farewell');
    expect((await client.list()).map(({ viewers }) => viewers)).toEqual([0, 0]);
  });
});

describe('giving up', () => {
  const withoutSuccessor = (client) => {
    client.daemon.capabilities = client.daemon.capabilities.filter((name) => name !== 'successor');
    return client;
  };

  test.each([
    ['the time is up', { resumeWithinMs: 50 }, ({ cable }) => cable.cut({ stayDown: true })],
    ['it may not resume', { mayResume: () => false }, ({ cable }) => cable.cut()],
    ['the daemon shuts down', { direct: true, resumeWithinMs: Infinity }, ({ daemon }) => daemon.stop()],
    [
      'the daemon dies with no successor',
      { direct: true, resumeWithinMs: Infinity, onDialled: withoutSuccessor },
      ({ daemon }) => daemon.stop('SIGKILL'),
    ],
  ])('when %s, all work fails and the mirror empties', async (_, options, end) => {
    const world = await start(options);
    const { client, link } = world;
    const [running, seen] = [await client.start('a', 'sleep 600'), await view(client, 'a')];
    await end(world);
    await expect(running.result).rejects.toMatchObject(DISCONNECTED);
    await expect(client.list()).rejects.toMatchObject(DISCONNECTED);
    expect([link.status, link.sessions.size, seen.events.at(-1)]).toEqual(['offline', 0, DISCONNECTED.code]);
  });

  test('a promised successor is waited for, and what it does not have fails', async () => {
    const { client, daemon, link, dial } = await start({ direct: true });
    const running = await client.start('a', 'sleep 600');
    await daemon.stop('SIGKILL');
    await expect.poll(() => dial.mock.calls.length).toBeGreaterThan(3);
    expect([link.status, dial.mock.lastCall]).toEqual(['resuming', [{ id: client.id, autoStart: false }]]);
    const next = await startDaemon({ in: daemon });
    await expect(running.result).rejects.toMatchObject(DISCONNECTED);
    expect([link.status, link.sessions.size, client.daemon.pid]).toEqual(['online', 0, next.pid]);
  });

  test('a link that watches finds the next daemon', async () => {
    const { daemon, link, client, becomes } = await start({ direct: true });
    link.watch();
    await daemon.stop();
    await becomes('offline');
    await startDaemon({ in: daemon });
    await becomes('online');
    expect(await client.list()).toEqual([]);
  });

  test('closing while away fails what waits, and the connection that comes late gives up the lease', async () => {
    const { link, client, other, cable, goAway, dial } = await start();
    await goAway();
    await expect.poll(() => dial.mock.calls.length).toBe(2);
    const asked = client.list();
    await link.close();
    await expect(asked).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
    await expect(link.connect()).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
    cable.mend();
    await (
      await dial.mock.results[1].value
    ).closed;
    await expect.poll(async () => (await other.get('a')).holder).toBeNull();
  });
});
