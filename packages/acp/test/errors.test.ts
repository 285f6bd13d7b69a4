import path from 'node:path';
import { expect, test } from 'vitest';
import { TerminalHost } from '../src/index.js';
import { start } from './support/connect.js';

const refusal = (code, cause) => ({ code, message: expect.stringMatching(cause) });

test('a bad terminal id is "resource not found", with the cause', async () => {
  const { create, request } = start();
  const [live, released] = await Promise.all([create({ command: 'sleep 600' }), create({ command: 'true' })]);
  await released.release();
  for (const method of ['terminal/output', 'terminal/wait_for_exit', 'terminal/kill', 'terminal/release']) {
    const ask = (sessionId, terminalId) => expect(request(method, { sessionId, terminalId })).rejects;
    await ask('s', 'nope').toMatchObject(refusal(-32002, /nope.*unknown/));
    await ask('s', released.id).toMatchObject(refusal(-32002, /released/));
    await ask('other', live.id).toMatchObject(refusal(-32002, /another session/));
  }
  expect(await live.currentOutput()).toEqual({ output: '', truncated: false });
});

test('a command that cannot start is "invalid params", with the cause', async () => {
  const { create, run, cwd } = start();
  for (const [params, cause] of [
    [{ command: 'ls', cwd: 'src' }, /absolute.*src/],
    [{ command: 'ls', cwd: '' }, /absolute/],
    [{ command: 'ls', cwd: path.join(cwd, 'gone') }, /gone/],
    [{ command: 'ls', cwd: process.execPath }, /directory/],
    [{ command: 'no-such-program', args: ['x'] }, /no-such-program/],
    [{ command: 'no-such-program', args: [] }, /no-such-program/],
    [{ command: cwd, args: ['x'] }, /ty-test/],
    [{ command: ' ' }, /empty/],
    [{ command: 'echo \0' }, /NUL/],
    [{ command: 'echo', args: ['\0'] }, /args\[0\].*NUL/],
    [{ command: `echo ${'x'.repeat(200_000)}` }, /128 KiB/],
    [{ command: 'env', env: [{ name: 'A=B', value: '' }] }, /A=B/],
  ]) {
    await expect(create(params)).rejects.toMatchObject(refusal(-32602, cause));
  }
  expect((await run({ command: 'echo fine' })).output).toBe('fine\n');
});

test('bad limits and options are refused', async () => {
  expect(() => new TerminalHost({ maxOutputBytes: -1 })).toThrow(/maxOutputBytes/);
  expect(() => new TerminalHost({ cols: 0 })).toThrow(/cols/);
  const creating = new TerminalHost().createTerminal({
    sessionId: 's',
    command: 'true',
    outputByteLimit: NaN,
  });
  await expect(creating).rejects.toMatchObject(refusal(-32602, /outputByteLimit/));
});
