import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning } from '@termyard/testing';
import { expect, test } from 'vitest';
import { COMMAND, newUser } from './support/user.js';

/** Someone whose temporary files stay in their home, and who has no agent but those that the test gives them. */
function patient() {
  const user = newUser();
  const temporary = path.join(user.home, 't');
  mkdirSync(temporary);
  Object.assign(user.env, { TMPDIR: temporary, PATH: `${user.bin}:/usr/bin:/bin` });
  return {
    ...user,
    temporary,
    async doctor() {
      const { code, stdout, stderr } = await user.termyard('doctor', '--json');
      expect(stderr).toBe('');
      expect(stdout).not.toMatch(/s3cret/i);
      expect(stdout).not.toContain(user.home);
      expect(readdirSync(temporary).filter((name) => name.includes('doctor'))).toEqual([]);
      return { code, ...Object.fromEntries(JSON.parse(stdout).checks.map((check) => [check.name, check])) };
    },
  };
}

test('a sound installation passes, and nothing is changed or left running', async () => {
  const user = patient();
  const { code, stdout } = await user.termyard('doctor');
  expect(stdout).toMatch(/^termyard \d.*, node \d.*, shell bash\n/);
  for (const name of ['terminal', 'result', 'question', 'time limit', 'keeper', 'config', 'daemon'])
    expect(stdout).toMatch(new RegExp(`^ok +${name}  `, 'm'));
  expect(stdout).toContain("An agent's shell is ready in");
  expect(code).toBe(0);
  expect(readdirSync(user.temporary)).toEqual([]);
  expect(readdirSync(user.env.TERMYARD_HOME)).toEqual([]);
});

test('faults get their remedies, and no word of the dotfiles or settings is printed', async () => {
  const user = patient();
  user.write('.bashrc', `read -p 'Unlock "s3cret" vault? '\nsh() { echo S3CRET; command sh "$@"; }\n`);
  user.write('.termyard/config.yaml', 'defaults:\n  terminal_record: s3cret\n');
  const found = await user.doctor();
  expect(found['rc file']).toMatchObject({
    status: 'note',
    text: expect.stringContaining('asks a question'),
  });
  expect(found.result).toMatchObject({ status: 'fail', remedy: expect.stringContaining('rc file') });
  expect(found.config).toMatchObject({
    status: 'fail',
    text: expect.stringContaining('terminal_record must be'),
  });
  expect(found.code).toBe(1);
});

test('where no shell starts, the checks that need one are skipped', async () => {
  const user = patient();
  user.write('bin/bash', '#!/bin/sh\necho s3cret; exit 1\n');
  const found = await user.doctor();
  expect(found['rc file']).toMatchObject({
    status: 'fail',
    text: expect.stringContaining('before its first prompt'),
  });
  expect(found).toMatchObject({ code: 1, keeper: { status: 'skip' }, config: { status: 'ok' } });
});

test('agents are judged by their settings, and never started', async () => {
  const user = patient();
  for (const name of ['claude', 'codex', 'gemini']) user.write(`bin/${name}`, '#!/bin/sh\ntouch ~/started\n');
  expect((await user.termyard('setup', 'gemini')).code).toBe(0);
  user.write('.claude.json', '{ s3cret');
  await user.termyard('new', 's3cret');
  const found = await user.doctor();
  expect(found).toMatchObject({
    gemini: { status: 'ok' },
    codex: { status: 'note', remedy: 'Run `termyard setup codex`.' },
    claude: { status: 'fail' },
    daemon: { status: 'ok', text: expect.stringContaining('is running') },
  });
  expect(existsSync(path.join(user.home, 'started'))).toBe(false);
  expect((await user.json('list', '--json')).map(({ id }) => id)).toEqual(['default::s3cret']);
});

test('Ctrl-C leaves nothing behind', async () => {
  const user = patient();
  user.write('.bashrc', 'echo $$ > ~/pid.new; mv ~/pid.new ~/pid; sleep 9\n');
  const run = user.start(COMMAND, ['doctor']);
  await expect.poll(() => existsSync(path.join(user.home, 'pid'))).toBe(true);
  run.child.kill('SIGINT');
  const { code, stdout } = await run.ended;
  expect(code).toBe(130);
  expect(stdout).not.toContain('fail');
  expect(isRunning(Number(readFileSync(path.join(user.home, 'pid'), 'utf8')))).toBe(false);
  expect(readdirSync(user.temporary)).toEqual([]);
});
