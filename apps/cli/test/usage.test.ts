import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newUser } from './support/user.js';

test('--version is the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  expect(await newUser().termyard('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('every command has help with examples, and each of its options is in the manual', async () => {
  const { termyard } = newUser();
  const manual = readFileSync(new URL('../../../docs/cli.md', import.meta.url), 'utf8');
  const listed = (await termyard('--help')).stdout.split('Commands:')[1].split('  help ')[0];
  const names = listed.match(/(?<=^ {2})\w+/gm);
  expect(names).toEqual(expect.arrayContaining(['attach', 'run', 'daemon']));
  for (const name of names) {
    const { code, stdout } = await termyard(name, '--help');
    expect([name, code, stdout]).toEqual([name, 0, expect.stringMatching(/Examples:\n.*\n.*termyard /)]);
    const options = stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
    expect([`termyard ${name}`, ...options].filter((words) => !manual.includes(words))).toEqual([]);
  }
});

test.each([
  [['atach', 'x'], 1, 'Did you mean attach?'],
  [['list', '--jsn'], 1, 'Did you mean --json?'],
  [['run', 'x'], 125, "missing required argument 'command'"],
  [['run', 'x', '--json'], 125, "missing required argument 'command'"],
  [['run', 'x', '--timeot', '3', 'ls'], 125, "unknown option '--timeot'"],
  [['run', 'x', '--timeout', 'soon', 'ls'], 125, 'such as 30s'],
  [['run', 'a::', 'ls'], 125, 'workspace::name'],
  [['wait', 'x', '--for', '('], 125, 'Invalid regular expression'],
  [['send', 'x'], 1, 'give some text'],
  [['attach', 'x'], 125, 'needs a terminal'],
  [['attach', 'x', '--watch', '--take'], 125, 'cannot be used with'],
  [['agent', '--with', 'other'], 125, 'codex, claude'],
  [['--via', 'ssh x', 'stdio'], 1, '--via cannot be used'],
])('%j is refused without a stack trace or a daemon', async (args, code, message) => {
  const { termyard, home } = newUser();
  const outcome = await termyard(...args);
  expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(outcome.stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(path.join(home, '.termyard/sessiond.sock'))).toBe(false);
});

test('a closed pipe is quiet', async () => {
  const { start } = newUser();
  const help = start('termyard', ['--help']);
  help.child.stdout.destroy();
  expect(await help.ended).toMatchObject({ code: 141, stderr: '' });
});
