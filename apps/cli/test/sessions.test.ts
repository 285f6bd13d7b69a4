import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning, needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

test('new finds a running session, stop ends it, and log outlasts it', async () => {
  const { termyard, json, home } = newUser();
  const { pid } = await json('new', 'app::dev', '--cwd', 'bin', '--json');
  expect((await termyard('new', 'app::dev')).stdout).toBe(`app::dev is already running (pid ${pid})\n`);
  expect(await json('list', '--json')).toMatchObject([{ id: 'app::dev', pid, cwd: path.join(home, 'bin') }]);
  await termyard('run', 'app::dev', String.raw`printf '\e[32m%s\e[m\n' green`);
  expect(await termyard('stop', 'app::dev')).toEqual({ code: 0, stdout: '', stderr: '' });
  expect([isRunning(pid), await json('list', '--json')]).toEqual([false, []]);
  expect((await termyard('log', 'app::dev')).stdout).toContain('\ngreen\n');
  expect((await termyard('log', 'app::dev', '--raw')).stdout).toContain('\x1b[32mgreen\x1b[m\r\n');
  expect((await json('log', 'app::dev', '--json')).text).toContain('\ngreen\n');
  for (const args of [
    ['stop', 'gone'],
    ['screen', 'gone'],
    ['log', 'gone'],
    ['send', 'gone', 'x'],
  ]) {
    expect(await termyard(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('gone') });
  }
});

test('send, screen and wait drive vim', async (context) => {
  const vim = needs(context, 'vim');
  const { termyard, json, home } = newUser();
  await termyard('new', 'edit', '--', vim, '-u', 'NONE', '-N', '-n', 'notes.txt');
  expect((await termyard('wait', 'edit', '--for', '^~$')).code).toBe(0);
  await termyard('send', 'edit', 'ione', '--key', 'Enter');
  await termyard('send', 'edit', 'two', '--key', 'Up');
  await termyard('send', 'edit', '!', '--key', 'Escape');
  await termyard('wait', 'edit', '--for', '^one!$');
  expect((await termyard('screen', 'edit')).stdout).toMatch(/^one!\ntwo\n~\n/);
  expect(await termyard('wait', 'edit', '--for', 'three', '--timeout', '50ms')).toMatchObject({ code: 124 });
  await termyard('send', 'edit', ':wq', '--key', 'Enter');
  expect(await termyard('wait', 'edit', '--for', 'three')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ended'),
  });
  expect(readFileSync(path.join(home, 'notes.txt'), 'utf8')).toBe('one!\ntwo\n');
  expect(await json('list', '--all', '--json')).toMatchObject([{ state: 'exited', exitCode: 0 }]);
});

test.each([
  ['l', '^[[A'],
  ['h', '^[OA'],
])('named keys follow the cursor-key mode (%s)', async (mode, sent) => {
  const { termyard } = newUser();
  await termyard('new', 'keys', '--', 'bash', '-c', String.raw`printf '\e[?1${mode}go '; cat`);
  await termyard('wait', 'keys', '--for', 'go');
  await termyard('send', 'keys', '--key', 'Up');
  await termyard('wait', 'keys', '--for', 'A');
  expect((await termyard('screen', 'keys')).stdout).toBe(`go ${sent}\n`);
  expect(await termyard('send', 'keys', '--key', 'Entr')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Entr'),
  });
});

test("list shows each session, and lets none of a session's escapes through", async () => {
  const user = newUser();
  const cwd = path.join(user.home, 'a\x1b[31m\x9b\nb');
  mkdirSync(cwd);
  await (await user.connect()).create('job', { cwd, program: 'sleep', args: ['600'], lease: true });
  const table = (await user.termyard('list')).stdout;
  expect(
    table
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/ +/)),
  ).toEqual([
    ['ID', 'STATE', 'PROGRAM', 'DIRECTORY', 'HOLDER', 'VIEWERS', 'IDLE'],
    [
      'job',
      'running',
      'sleep',
      String.raw`${user.home}/a\u001b[31m\u009b\u000ab`,
      'robot',
      '0',
      expect.stringMatching(/^\d+s$/),
    ],
  ]);
  const { stdout } = await user.termyard('list', '--json');
  expect(stdout).not.toMatch(/[\x1b\x9b]/);
  expect(JSON.parse(stdout)[0].cwd).toBe(cwd);

  for (const [prefix, hasEscapes] of [
    ['', true],
    ['NO_COLOR=1', false],
  ]) {
    const terminal = openTerminal(user, `${prefix} termyard list`);
    await terminal.shows('code=0');
    expect(terminal.received.includes('\x1b')).toBe(hasEscapes);
  }
});

test('the daemon starts once, reports, and brings a session back after a stop', async () => {
  const { termyard, json } = newUser();
  expect(await json('list', '--json')).toEqual([]);
  expect(await termyard('daemon', 'status')).toMatchObject({
    code: 1,
    stdout: 'The daemon is not running.\n',
  });
  const { pid } = await json('daemon', 'start', '--json');
  expect((await termyard('daemon', 'start')).stdout).toContain(`(pid ${pid})`);
  expect(await termyard('daemon', 'run')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already'),
  });
  await termyard('run', 'dev', 'cd /usr; echo before');
  expect((await termyard('daemon', 'stop')).code).toBe(0);
  expect((await termyard('run', 'dev', 'pwd')).stdout).toBe('/usr\n');
  expect((await termyard('screen', 'dev')).stdout).toContain('\nbefore\n');
  expect((await json('daemon', 'status', '--json')).pid).not.toBe(pid);
});

test('trouble in config.yaml reaches the user', async () => {
  const { termyard, write } = newUser();
  write('.termyard/config.yaml', 'defaults:\n  terminal_record: maybe\n');
  expect(await termyard('run', 'dev', 'true')).toMatchObject({
    code: 125,
    stderr: expect.stringMatching(/config.yaml.*terminal_record.*on or off/),
  });
  write('.termyard/config.yaml', 'defaults:\n  terminal_recrod: on\n');
  expect(await termyard('run', 'dev', 'true')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/warning.*terminal_recrod/),
  });
});
