import { expect, test } from 'vitest';
import { openScripted, pass } from './scripted-host.js';

test('a host that knows nothing of processes gives an exact result', async () => {
  const { far, run, heard } = openScripted();
  const { result } = await run('make');
  far.print(`${far.typed.trimEnd()}\r\n${far.beginMark()}built\r\n${far.endMark(3, '/out')}`);
  expect(await result).toMatchObject({ status: 'exited', exitCode: 3, output: 'built\n', cwd: '/out' });
  expect(heard.seen).toBe('$ make\r\nbuilt\r\n');
});

test('a command whose end is unread when its time is up has not timed out', async () => {
  const { far, run } = openScripted();
  const { result } = await run('make', { timeoutMs: 100 });
  far.print(far.beginMark());
  far.unread.push(`built\r\n${far.endMark()}`);
  await pass(100);
  expect(await result).toMatchObject({ status: 'exited', exitCode: 0, output: 'built\n' });
  expect(far.signals).toEqual([]);
});

test('the first cause of stopping wins', async () => {
  const { far, run } = openScripted();
  const execution = await run('make', { timeoutMs: 100 });
  far.print(far.beginMark());
  void execution.interrupt();
  await pass(150);
  far.unread.push(far.endMark(130));
  await pass(100);
  expect(await execution.result).toMatchObject({ status: 'cancelled', exitCode: 130 });
});

test('a command that is cancelled before its begin mark is interrupted only after it', async () => {
  const { far, run } = openScripted();
  const execution = await run('make');
  void execution.interrupt();
  await pass(200);
  expect(far.signals).toEqual([]);
  far.print(far.beginMark());
  await pass(60);
  expect(far.signals).toContain('SIGINT');
});

test('an interrupt that cuts the end mark short leaves the prompt to end the command', async () => {
  const { far, run } = openScripted();
  const { result } = await run('make');
  far.print(`${far.beginMark()}half${far.endMark().slice(0, 25)}${far.prompt(130)}`);
  expect(await result).toMatchObject({ exitCode: 130, output: 'half' });
});

test("neither another command's end nor a nested shell's prompt ends a command", async () => {
  const { far, run } = openScripted();
  const { result } = await run('bash');
  far.print(`${far.beginMark()}${far.mark('E;1;0;/')}${far.prompt(0, 999)}${far.endMark(7)}`);
  expect(await result).toMatchObject({ exitCode: 7, output: '$ ' });
});

test('the next command waits for the prompt, but not for ever', async () => {
  const { far, run } = openScripted();
  await run('exec 2>/dev/null');
  await run('second');
  far.print(far.beginMark() + far.endMark());
  await pass(299);
  expect(far.triggers).toBe(1);
  await pass(1);
  expect(far.triggers).toBe(2);
});

test('a prompt that comes after the trigger does not end the command', async () => {
  const { far, run } = openScripted();
  const { result } = await run('make');
  far.print(`${far.prompt(1)}${far.beginMark()}built${far.endMark()}`);
  expect(await result).toMatchObject({ exitCode: 0, output: 'built' });
});

test('a line that is entered ahead of our prompt ends at the prompt after it', async () => {
  const { far, run, type, heard } = openScripted();
  const { result } = await run('make');
  far.print(far.beginMark() + far.endMark(1));
  await result;
  type('(exit 5)\r');
  far.print(far.prompt(1));
  far.print(far.prompt(5));
  expect(heard.prompts.map(({ exitCode, typed }) => [exitCode, typed])).toEqual([
    [1, false],
    [5, true],
  ]);
});

test('keys that are typed while a command starts reach it after its begin mark', async () => {
  const { far, run, type } = openScripted();
  await run('cat', { stdin: 'terminal' });
  type('early');
  expect(far.typed).not.toContain('early');
  far.print(far.beginMark());
  expect(far.typed).toMatch(/\nearly$/);
});

test('a half-typed line is cleared before the trigger is typed', async () => {
  const { far, run, type } = openScripted();
  type('rm -rf ');
  await run('make');
  expect(far.typed).toBe('rm -rf \x03');
  far.print(far.prompt(130));
  await pass();
  expect(far.triggers).toBe(1);
});

test('where readers cannot be seen, a line that was just entered is not taken for unfinished', async () => {
  const { far, run, type } = openScripted();
  far.knows.mode = 'editing';
  type('sleep 1\r');
  await run('make');
  await pass(400);
  far.knows.mode = 'lines';
  await pass(200);
  far.knows.mode = 'editing';
  await pass(200);
  expect(far.typed).toBe('sleep 1\r');
  far.print(far.prompt());
  await pass(20);
  expect([far.triggers, far.typed.includes('\x03')]).toEqual([1, false]);
});

test.for([
  ['reading', 0],
  ['unknown', 520],
])('an unfinished line is cleared where readers are %s', async ([readers, waitMs]) => {
  const { far, run, type } = openScripted();
  Object.assign(far.knows, { mode: 'editing', readers });
  type('echo "open\r');
  await run('make');
  await pass(waitMs);
  expect(far.typed).toBe('echo "open\r\x03');
});

test.for([
  ['unknown', undefined],
  ['reading', 'lines'],
])('a line that was typed ahead is not interrupted where readers are %s', async ([readers, mode]) => {
  const { far, run, type } = openScripted();
  type('true\rread name\r');
  far.print(far.prompt());
  const { result } = await run('make');
  const refusal = result.catch((error) => error);
  await pass(100);
  far.print(far.mark(`T;${far.pid};read name`) + far.mark(`S;${far.pid};0;new;/work`));
  Object.assign(far.knows, { mode, readers });
  await pass(1000);
  expect(far.typed).toBe('true\rread name\r');
  expect(await refusal).toMatchObject({ code: 'TERMINAL_BUSY' });
});

test('a lost trigger is typed again with the hooks, and then given up', async () => {
  const { far, run } = openScripted();
  far.knows.readers = 'reading';
  const { result } = await run('make');
  await pass(500);
  expect(far.typed).toContain("'/box/__ty'");
  await pass(5000);
  await expect(result).rejects.toThrow('did not run');
  expect(far.triggers).toBe(4);
});

test('a shell that is busy in its own hooks is not given the trigger twice', async () => {
  const { far, run } = openScripted();
  far.knows.readers = 'not-reading';
  await run('make');
  await pass(60_000);
  expect(far.triggers).toBe(1);
});

test('a shell that ends before the begin mark leaves the command to the next one', async () => {
  const { far, shells, run } = openScripted();
  const { result } = await run('make');
  far.exit(0);
  const next = shells[1];
  next.print(next.prompt());
  await pass();
  next.print(`${next.beginMark()}built${next.endMark()}`);
  expect(await result).toMatchObject({ exitCode: 0, output: 'built' });
});

test('a shell that dies after its end mark is told of once, in the next result that is not hidden', async () => {
  const { far, shells, run } = openScripted();
  const first = await run('set -t');
  far.print(far.beginMark() + far.endMark());
  expect(await first.result).toMatchObject({ shellRestarted: false });
  far.exit(2);
  const next = shells[1];
  next.print(next.prompt());
  const results = [];
  for (const hidden of [true, false, false]) {
    const { result } = await run('make', { hidden });
    next.print(next.beginMark() + next.endMark() + next.prompt());
    results.push(await result);
  }
  expect(results.map(({ shellRestarted, notices }) => [shellRestarted, notices])).toEqual([
    [false, undefined],
    [true, [expect.stringContaining('between commands (exit code 2)')]],
    [false, undefined],
  ]);
});

test('the time in the queue is part of durationMs, and not of runMs', async () => {
  const { far, run } = openScripted();
  await run('sleep 20');
  const { result } = await run('echo');
  far.print(far.beginMark());
  await pass(20_000);
  far.print(far.endMark() + far.prompt());
  await pass();
  far.print(far.beginMark());
  await pass(5);
  far.print(far.endMark());
  expect(await result).toMatchObject({ durationMs: 20_005, runMs: 5 });
});

test('stderr that is read before the marks around it still belongs to the command', async () => {
  const { far, run } = openScripted();
  const { result } = await run('make', { separateStderr: true });
  far.unread.push(`${far.beginMark()}out${far.endMark()}`);
  far.mailbox.onStderr(Buffer.from('warning'));
  expect(await result).toMatchObject({ output: 'out', stderr: 'warning' });
});

test('processes that ignore SIGINT get SIGTERM, and then SIGKILL', async () => {
  const { far, run } = openScripted();
  far.knows.victims = [{ pid: 7, inForeground: true }];
  const execution = await run('make');
  far.print(far.beginMark());
  void execution.interrupt();
  await pass(2000);
  expect(far.signals.filter((signal) => /(INT|TERM|KILL) 7/.test(signal))).toEqual([
    'SIGINT 7',
    'SIGTERM 7',
    'SIGKILL 7',
  ]);
});
