import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning, needs, UNTIL_GO } from '@termyard/testing';
import { askDaemon } from '@termyard/testing/daemon-processes';
import { describe, expect, test } from 'vitest';
import { failure, setUp, shell, shows, view } from './support/daemon.js';
import { daemonWith, holdGap } from './support/keeper.js';

const ways = {
  'is killed': (daemon) => daemon.crash(),
  'is restarted': async (daemon) => (await daemon.join()).restart(),
};

describe.each(Object.keys(ways))('after the daemon %s', (way) => {
  const replace = ways[way];

  test('a shell has its pid, variables, jobs, directory, size and screen', async () => {
    const daemon = await setUp();
    const { client } = daemon;
    await shell(client, 'dev', { size: { cols: 70, rows: 9 } });
    const { output: job } = await client.run(
      'dev',
      'word=kept; cd /usr; { sleep 600 & } 2>/dev/null; echo $!',
    );
    await client.resize('dev', { cols: 50, rows: 12 });
    await client.send('dev', 'printf "\\e]2;my title\\a"; seq 40; (exit 4)\r');
    await expect.poll(() => client.get('dev')).toMatchObject({ lastExitCode: 4, state: 'idle' });
    await client.send('dev', 'half typ');
    const screen = await shows(client, 'dev', /half typ$/);
    const before = await client.get('dev');

    await replace(daemon);
    const next = await daemon.join();
    expect((await next.info()).pid).not.toBe(daemon.pid);
    expect(await next.list()).toEqual([{ ...before, lastActivity: expect.any(Number) }]);
    expect((await next.screen('dev', { scrollback: true })).text).toBe(screen);
    expect(await next.run('dev', 'echo $? $word $$; jobs -p; stty size </dev/tty')).toMatchObject({
      output: `4 kept ${before.pid}\n${job}12 50\n`,
    });
  });

  test('a screen has each line once, though much was printed between two saves', async () => {
    const daemon = await setUp();
    await shell(daemon.client, 'dev');
    writeFileSync(path.join(daemon.home, 'loud'), `first\n${'\x1b[0m'.repeat(70_000)}second\n`);
    const { id } = await daemon.client.start('dev', `cat ~/loud; ${UNTIL_GO}; echo third`);
    await shows(daemon.client, 'dev', /\nsecond/);

    await replace(daemon);
    const next = await daemon.join();
    writeFileSync(path.join(daemon.home, 'go'), '');
    await next.result(id);
    await next.run('dev', 'echo fourth');
    const screen = await shows(next, 'dev', /\nfourth\n.*\$$/);
    expect(screen.match(/^\w+$/gm)).toEqual(['first', 'second', 'third', 'fourth']);

    await replace(daemon);
    expect((await (await daemon.join()).screen('dev', { scrollback: true })).text).toBe(screen);
  });

  test('vim has its unsaved text, and takes keys', async (context) => {
    needs(context, 'vim');
    const daemon = await setUp();
    await shell(daemon.client, 'dev');
    await daemon.client.send('dev', 'vim -u NONE -n notes\r');
    await shows(daemon.client, 'dev', /~\n~/);
    await daemon.client.send('dev', 'inot saved');
    const screen = await shows(daemon.client, 'dev', /not saved/);

    await replace(daemon);
    const next = await daemon.join();
    const viewer = await view(next, 'dev');
    await expect.poll(() => viewer.visible()).toMatch(/^not saved\n~/);
    expect(await shows(next, 'dev', /not saved/)).toBe(screen);
    await expect(next.run('dev', 'true')).rejects.toMatchObject(failure('TERMINAL_BUSY', 'vim'));
    await next.send('dev', ' yet\x1b:wq\r');
    await shows(next, 'dev', /\$$/);
    expect(readFileSync(path.join(daemon.home, 'notes'), 'utf8')).toBe('not saved yet\n');
  });

  test('commands go on: the finished, the running and the queued, each once', async () => {
    const daemon = await setUp();
    const { client } = daemon;
    await shell(client, 'dev');
    const done = await client.start('dev', 'echo early; (exit 2)');
    await done.result;
    const running = await client.start(
      'dev',
      `echo a >>runs; printf 'one\\ntw'; echo oops >&2; ${UNTIL_GO}; echo o; echo again >&2; (exit 7)`,
      { separateStderr: true },
    );
    const queued = await client.start('dev', 'echo b >>runs; echo queued');
    const hidden = await client.start('dev', 'echo c >>runs', { hidden: true });
    await shows(client, 'dev', /^.*oops$/m);

    await replace(daemon);
    const next = await daemon.join();
    expect(await next.get('dev')).toMatchObject({ state: 'running', command: { id: running.id } });
    writeFileSync(path.join(daemon.home, 'go'), '');
    const resultOf = async ({ id }) => (await next.follow(id)).result;
    expect(await resultOf(done)).toMatchObject({ exitCode: 2, output: 'early\n' });
    expect(await resultOf(running)).toMatchObject({
      exitCode: 7,
      output: 'one\ntwo\n',
      stderr: 'oops\nagain\n',
    });
    expect(await resultOf(queued)).toMatchObject({ exitCode: 0, output: 'queued\n' });
    await expect(resultOf(hidden)).rejects.toMatchObject(failure('TERMINAL_DISCONNECTED', 'has not run'));
    expect(readFileSync(path.join(daemon.home, 'runs'), 'utf8')).toBe('a\nb\n');
  });

  test('a lease, those displaced from it, and a question carry on', async () => {
    const daemon = await setUp();
    const agent = await daemon.join({ name: 'robot', id: 'robot' });
    await shell(agent, 'dev', { lease: true });
    const asking = await agent.start('dev', 'read -sp "Password: " word; echo "${#word}"');
    expect(await asking.wait()).toMatchObject({ status: 'waiting-for-input' });
    const person = await daemon.join({ name: 'Ada', id: 'ada', kind: 'person' });
    await person.take('dev');
    const waiting = await agent.start('dev', 'echo handed back', { queue: true, timeoutMs: 30_000 });

    await replace(daemon);
    const [robot, ada] = await Promise.all([
      daemon.join({ name: 'robot', id: 'robot' }),
      daemon.join({ name: 'Ada', id: 'ada', kind: 'person' }),
    ]);
    await expect
      .poll(() => ada.get('dev'))
      .toMatchObject({
        state: 'waiting-for-input',
        holder: { id: 'ada', connected: true },
        displaced: [{ id: 'robot' }],
      });
    await expect(robot.send('dev', 'x')).rejects.toMatchObject(failure('TERMINAL_LEASE_HELD', 'Ada'));
    await ada.send('dev', 'hunter2\r');
    expect(await (await robot.follow(asking.id)).result).toMatchObject({ output: 'Password: 7\n' });
    expect(await robot.lastCommand('dev')).toMatchObject({ id: waiting.id, status: 'queued' });
    await ada.release('dev');
    expect(await (await robot.follow(waiting.id)).result).toMatchObject({ output: 'handed back\n' });
  });

  test('a flood loses no byte and repeats none, in the result, on the screen or in the transcript', async () => {
    const daemon = await setUp();
    await shell(daemon.client, 'dev');
    const { id } = await daemon.client.start(
      'dev',
      `i=0; until [ -e go ]; do seq $((i + 1)) $((i += 3000)); sleep 0.02; done`,
      { maxOutputBytes: 16 * 1024 * 1024 },
    );
    for (let round = 0; round < 3; round++) {
      const client = await daemon.join();
      const { outputBytes } = await client.lastCommand('dev');
      await expect
        .poll(async () => (await client.lastCommand('dev')).outputBytes)
        .toBeGreaterThan(outputBytes + 300_000);
      await replace(daemon);
    }
    writeFileSync(path.join(daemon.home, 'go'), '');
    const next = await daemon.join();
    const { output, exitCode } = await (await next.follow(id)).result;
    const numbers = output.trimEnd().split('\n');
    const firstWrong = (lines) => lines.findIndex((line, index) => line !== String(Number(lines[0]) + index));
    expect([exitCode, numbers[0], numbers.length % 3000, firstWrong(numbers)]).toEqual([0, '1', 0, -1]);
    const rows = (await shows(next, 'dev', /\$$/)).split('\n').slice(0, -1);
    expect([rows.length > 2000, rows.at(-1), firstWrong(rows)]).toEqual([true, numbers.at(-1), -1]);
    const pieces = [];
    for await (const piece of next.transcript('dev')) pieces.push(piece);
    const filed = Buffer.concat(pieces)
      .toString()
      .match(/\d+(?=\r\n)/g);
    // A kill in the middle of a write to the transcript repeats that write.
    const once = way === 'is killed' ? [...new Set(filed)] : filed;
    expect([once.length, firstWrong(once)]).toEqual([numbers.length, -1]);
  });
});

describe('in the gap between two daemons', () => {
  test('a command ends, another ends its shell, and a session exits', async () => {
    const daemon = await setUp();
    const { client } = daemon;
    const sessions = await Promise.all(['ends', 'exits', 'typed'].map((id) => shell(client, id)));
    const ends = await client.start('ends', `${UNTIL_GO}; seq 3; echo late >&2; touch ended; (exit 5)`, {
      separateStderr: true,
      timeoutMs: 3000,
    });
    const exits = await client.start('exits', `export KEPT=yes; ${UNTIL_GO}; echo bye; exit 6`);
    await client.send('typed', `${UNTIL_GO}; exit 9\r`);
    await expect
      .poll(async () => (await client.list()).map(({ state }) => state))
      .toEqual(Array(3).fill('running'));

    const endGap = await holdGap(daemon);
    writeFileSync(path.join(daemon.home, 'go'), '');
    await expect.poll(() => sessions.slice(1).some(({ pid }) => isRunning(pid))).toBe(false);
    await expect.poll(() => readFileSync(path.join(daemon.home, 'ended'), 'utf8')).toBe('');
    await endGap();

    for (const again of [false, true]) {
      if (again) await daemon.crash();
      const next = await daemon.join();
      expect(await (await next.follow(ends.id)).result).toMatchObject({
        status: 'exited',
        exitCode: 5,
        output: '1\n2\n3\n',
        stderr: 'late\n',
      });
      expect(await (await next.follow(exits.id)).result).toMatchObject({
        exitCode: 6,
        output: expect.stringContaining('bye\n'),
        shellRestarted: true,
      });
      expect((await next.run('exits', 'echo alive')).output).toBe('alive\n');
      expect(await next.get('typed')).toMatchObject({ state: 'exited', exitCode: 9 });
      expect((await next.screen('typed')).text).toContain('exit 9');
    }
  });

  test('time limits run on, for the running and the queued', async () => {
    const daemon = await setUp();
    await shell(daemon.client, 'dev');
    const running = await daemon.client.start('dev', 'echo begun; sleep 600', { timeoutMs: 2500 });
    const queued = await daemon.client.start('dev', 'touch ran', { timeoutMs: 1500 });
    await running.wait({ pattern: /begun/ });
    await daemon.crash();
    const next = await daemon.join();
    const [first, second] = await Promise.all(
      [running, queued].map(async ({ id }) => (await next.follow(id)).result),
    );
    expect(first).toMatchObject({ status: 'timed-out', output: 'begun\n' });
    expect(first.durationMs).toBeGreaterThanOrEqual(2490);
    expect(second).toMatchObject({ status: 'timed-out', exitCode: null });
    expect((await next.run('dev', 'ls')).output).toBe('');
  });

  test('a query is answered once, whether it came before or during', async () => {
    const daemon = await setUp();
    await shell(daemon.client, 'dev');
    const ask = `printf '\\e[5n'; read -rd n answer; echo "got \${answer#?}"`;
    const command = await daemon.client.start(
      'dev',
      `stty -echo -icanon; ${ask}; ${UNTIL_GO}; touch asking; ${ask}; read -rt 0.3 -n 1 more; echo "more: $more"`,
    );
    await command.wait({ pattern: /got/ });
    const endGap = await holdGap(daemon);
    writeFileSync(path.join(daemon.home, 'go'), '');
    await expect.poll(() => readFileSync(path.join(daemon.home, 'asking'), 'utf8')).toBe('');
    await endGap();
    const { output } = await (await (await daemon.join()).follow(command.id)).result;
    expect(output).toBe('got [0\ngot [0\nmore: \n');
  });

  test('a client waits for the successor, and starts no daemon of its own', async () => {
    const daemon = await setUp();
    const endGap = await holdGap(daemon);
    const joining = daemon.join({ autoStart: true, daemonCommand: ['false'] });
    await endGap();
    expect((await (await joining).info()).pid).toBe((await askDaemon(daemon.socket)).pid);
  });
});

test('a flood waits for the lossless follower that a crash has cut off', async () => {
  const daemon = await setUp();
  await shell(daemon.client, 'dev');
  const flood = `echo begun; ${UNTIL_GO}; yes ${'x'.repeat(99)} | head -c 12000000`;
  let received = 0;
  const lossless = { flowControl: 'manual', onOutput: (text, done) => ((received += text.length), done()) };
  const running = await daemon.client.start('dev', flood, lossless);
  await expect.poll(() => received).toBe(6);
  await daemon.crash();
  writeFileSync(path.join(daemon.home, 'go'), '');
  const next = await daemon.join();
  let [last, still] = [0, 0];
  const hasStalled = async () => {
    const { outputBytes } = await next.lastCommand('dev');
    [last, still] = [outputBytes, outputBytes === last && last > 1e6 ? still + 1 : 0];
    return still > 3;
  };
  await expect.poll(hasStalled).toBe(true);
  expect(last).toBeLessThan(2e6);
  await (
    await next.follow(running.id, { ...lossless, offset: 6 })
  ).result;
  expect(received).toBe(12_000_006);
});

test('a recording goes on in a file that begins with the screen', async () => {
  const daemon = await setUp({ config: 'defaults:\n  terminal_record: on\n' });
  await shell(daemon.client, 'dev');
  await daemon.client.run('dev', 'echo $((6 * 7))nd');
  await daemon.client.restart();
  await (await daemon.join()).shutdown();
  const folder = path.join(daemon.env.TERMYARD_HOME, 'terminal_records');
  const casts = readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8'));
  expect(casts).toEqual(Array(2).fill(expect.stringContaining('42nd')));
});

test('a restart hands on a paste that the program has had no room for', async () => {
  const daemon = await setUp();
  await shell(daemon.client, 'dev');
  const command = await daemon.client.start(
    'dev',
    `stty raw -echo; echo ready; ${UNTIL_GO}; head -c 300000 | wc -c`,
  );
  await command.wait({ pattern: /ready/ });
  await daemon.client.send('dev', 'x'.repeat(300_000));
  await daemon.client.restart();
  writeFileSync(path.join(daemon.home, 'go'), '');
  expect((await (await (await daemon.join()).follow(command.id)).result).output).toMatch(/300000/);
});

test('a takeover that was confirmed holds, though the daemon dies with the answer', async () => {
  const command = daemonWith(`
    import { Socket } from 'node:net';
    const { write } = Socket.prototype;
    Socket.prototype.write = function (bytes, ...rest) {
      const written = write.call(this, bytes, ...rest);
      const isAnswer = /"result".*"name":"fatal"/.test(Buffer.from(bytes).toString());
      if (isAnswer && process.ppid === ${process.pid}) process.kill(process.pid, 'SIGKILL');
      return written;
    };`);
  const daemon = await setUp({ command });
  await shell(daemon.client, 'a');
  await daemon.client.take('a', { name: 'fatal' });
  await daemon.client.closed;
  const next = await daemon.join();
  expect((await next.get('a')).holder).toMatchObject({ id: daemon.client.id, name: 'fatal' });
});

test('a shell that is being replaced as the daemon dies keeps its session and its variables', async () => {
  const command = daemonWith(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { rmSync } = fs;
    fs.rmSync = (name, options) => {
      rmSync(name, options);
      if (!/termyard-\\w+$/.test(name) || !fs.existsSync(process.env.HOME + '/armed')) return;
      rmSync(process.env.HOME + '/armed');
      process.kill(process.pid, 'SIGKILL');
    };
    syncBuiltinESMExports();`);
  const daemon = await setUp({ command });
  await shell(daemon.client, 'dev');
  await daemon.client.run('dev', 'export KEPT=yes; : >~/armed', { separateStderr: true });
  await daemon.client.run('dev', 'exit 6').catch(() => undefined);
  await expect.poll(() => daemon.client.connected).toBe(false);
  expect((await (await daemon.join()).run('dev', 'echo $KEPT')).output).toBe('yes\n');
});
