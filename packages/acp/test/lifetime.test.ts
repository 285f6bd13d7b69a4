import { isRunning, needs, openDescriptors } from '@termyard/testing';
import { expect, test } from 'vitest';
import { connect, outputMatching, start, startHost } from './support/connect.js';

/** A shell, a child that ignores signals, and one in a session of its own. */
async function startFamily(context, create, sessionId = 's') {
  needs(context, 'setsid');
  const stubborn = `sh -c 'trap "" HUP INT TERM; echo $$; exec sleep 600'`;
  const terminal = await create({
    sessionId,
    command: `echo $$; ${stubborn} & setsid sh -c 'echo $$; exec sleep 600' & wait`,
  });
  const [, ...pids] = await outputMatching(terminal, /^(\d+)\n(\d+)\n(\d+)\n/);
  return { terminal, running: () => pids.filter((pid) => isRunning(Number(pid))).length };
}

test('kill ends the whole tree, and leaves output and status to be read', async (context) => {
  const { terminal, running } = await startFamily(context, start().create);
  expect(running()).toBe(3);
  await terminal.kill();
  expect(running()).toBe(0);
  const exitStatus = await terminal.waitForExit();
  expect(exitStatus).toEqual({ exitCode: null, signal: expect.stringMatching(/^SIG/) });
  expect(await terminal.currentOutput()).toMatchObject({
    output: expect.stringMatching(/^\d+\n/),
    exitStatus,
  });
  expect(await terminal.kill()).toEqual({});
});

test('release ends the whole tree, and answers a wait', async (context) => {
  const { terminal, running } = await startFamily(context, start().create);
  const waiting = terminal.waitForExit();
  await terminal.currentOutput();
  await terminal.release();
  expect(running()).toBe(0);
  expect(await waiting).toMatchObject({ exitCode: null });
});

test('release ends what a finished command left running', async () => {
  const terminal = await start().create({ command: `trap '' HUP; sleep 600 & echo $!` });
  await terminal.waitForExit();
  const pid = Number((await terminal.currentOutput()).output);
  expect(isRunning(pid)).toBe(true);
  await terminal.release();
  expect(isRunning(pid)).toBe(false);
});

test('closing a session releases its terminals and no others', async (context) => {
  const { create, connection, host } = start();
  const [a, b] = await Promise.all(['a', 'b'].map((session) => startFamily(context, create, session)));
  await connection.agent.request('session/close', { sessionId: 'a' });
  expect([a.running(), b.running()]).toEqual([0, 3]);
  await expect(a.terminal.currentOutput()).rejects.toThrow(/released/);
  await host.releaseSession('b');
  expect(b.running()).toBe(0);
});

test("an agent that dies loses its terminals, and another's on the same app stay", async (context) => {
  const first = start();
  const second = connect(first.app);
  const [a, b] = await Promise.all([first, second].map(({ create }) => startFamily(context, create)));
  const stolen = second.request('terminal/kill', { sessionId: 's', terminalId: a.terminal.id });
  await expect(stolen).rejects.toMatchObject({ code: -32002 });
  first.child.kill('SIGKILL');
  await expect.poll(a.running).toBe(0);
  expect(b.running()).toBe(3);
});

test('dispose leaves no process or descriptor, and refuses more', async () => {
  const use = async () => {
    const { host } = startHost();
    const { terminalId } = await host.createTerminal({ sessionId: 's', command: 'echo $$; exec sleep 600' });
    const [pid] = await outputMatching(host.getTerminal(terminalId), /^\d+(?=\n)/);
    await Promise.all([host.dispose(), host[Symbol.asyncDispose]()]);
    expect(isRunning(Number(pid))).toBe(false);
    await expect(host.createTerminal({ sessionId: 's', command: 'true' })).rejects.toThrow(/disposed/);
  };
  await use();
  const before = openDescriptors();
  for (let count = 0; count < 5; count++) await use();
  await expect.poll(() => openDescriptors()).toBeLessThanOrEqual(before);
});

test('an editor gets raw bytes from the start, and the output after release', async () => {
  const early = [];
  const onTerminal = (view) => {
    view.subscribe(() => {
      throw new Error('A broken subscriber harms nobody.');
    });
    view.subscribe((bytes) => early.push(bytes));
  };
  const { create, host } = start({ onTerminal });
  const terminal = await create({ command: 'printf', args: ['\\033[31mred\\033[m\\n'] });
  await terminal.waitForExit();
  await terminal.release();

  const view = host.getTerminal(terminal.id);
  const late = [];
  view.subscribe((bytes) => late.push(bytes));
  for (const pieces of [early, late]) expect(Buffer.concat(pieces).toString()).toBe('\x1b[31mred\x1b[m\r\n');
  expect(view.currentOutput()).toEqual({ output: 'red\n', truncated: false, exitStatus: await view.exited });
  expect(host.getTerminal('unknown')).toBeUndefined();
});

test('the oldest released output is dropped past 64 MiB', async () => {
  const { host } = startHost({ maxOutputBytes: 2 ** 30, pty: false });
  const ids = [];
  for (let count = 0; count < 3; count++) {
    const { terminalId } = await host.createTerminal({
      sessionId: 's',
      command: `yes ${'x'.repeat(99)} | head -c 25000000`,
    });
    await host.waitForTerminalExit({ sessionId: 's', terminalId });
    await host.releaseTerminal({ sessionId: 's', terminalId });
    ids.push(terminalId);
  }
  expect(ids.map((id) => host.getTerminal(id) !== undefined)).toEqual([false, true, true]);
});
