import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

// The agents here are stand-ins: scripts that print how they were called.
function userWithAgents() {
  const user = newUser();
  for (const agent of ['codex', 'claude']) {
    user.write(
      `bin/${agent}`,
      `#!/bin/sh\necho thinking >&2\necho "${agent} in \${PWD##*/}: $*"\n[ $# -gt 0 ] || read -r code\nexit \${code:-0}\n`,
    );
  }
  return user;
}

test('starts the default agent, comes back to it, and exits with its code', async () => {
  const user = userWithAgents();
  const first = openTerminal(user, 'cd bin; termyard agent');
  await first.shows('codex in bin:');
  first.type('\x1c');
  await first.shows('[detached from bin::codex]');

  mkdirSync(path.join(user.home, 'other/bin'), { recursive: true });
  await openTerminal(user, 'cd other/bin; termyard agent').shows('codex in bin:');
  const second = openTerminal(user, 'cd bin; termyard agent');
  await second.shows('codex in bin:');
  expect((await user.json('list', '--json')).map(({ id }) => id).sort()).toEqual([
    'bin::codex',
    'bin::codex-2',
  ]);
  second.type('5\r');
  await second.shows('code=5');
});

test('takes the agent from config.yaml or --with, also into a shell that is running', async () => {
  const user = userWithAgents();
  user.write('.termyard/config.yaml', 'defaults:\n  agent: claude\n');
  await openTerminal(user, 'termyard agent one').shows('claude in');
  await user.termyard('run', 'two', 'cd /usr');
  await openTerminal(user, 'termyard agent two --with codex').shows('codex in usr');
  await user.termyard('run', 'three', 'cd /usr');
  await openTerminal(user, 'termyard agent three --cwd bin').shows('claude in bin');
});

test('what follows -- goes to the agent, unless it runs already', async () => {
  const user = userWithAgents();
  user.write('bin/codex', `#!/bin/sh\nprintf '<%s>' "$@"; read -r _\n`);
  await openTerminal(user, `cd bin; termyard agent -- --resume 'a b' -- --pr`).shows(
    '<--resume><a b><--><--pr>',
  );
  await openTerminal(user, 'cd bin; termyard agent -- --resume').shows(
    /bin::codex is running already.*code=125/s,
  );
  await user.termyard('run', 'shell', 'true');
  await openTerminal(user, `termyard agent shell -- '$(id)'`).shows('<$(id)>');
  expect((await user.json('list', '--json')).map(({ id }) => id)).toEqual(['bin::codex', 'default::shell']);
});

test('--pr prints the draft alone, from a prompt about the branch', async (context) => {
  needs(context, 'git');
  const { termyard, shell, json, write } = userWithAgents();
  expect(await termyard('agent', '--pr')).toMatchObject({
    code: 125,
    stderr: expect.stringContaining('needs a git repository'),
  });
  await shell(`git config --global user.name a; git config --global user.email a@example.invalid
    git init -qb main; git commit -q --allow-empty -m Begin
    git switch -qc 'fix-$(id)'; echo > new.txt; git add new.txt; git commit -qm "Don't panic"`);

  const draft =
    /^codex in .*: exec Draft a pull request .*fix-\$\(id\).*main\.\.\.HEAD.*- Don't panic.*new\.txt/s;
  expect(await termyard('agent', '--pr')).toEqual({
    code: 0,
    stdout: expect.stringMatching(draft),
    stderr: '',
  });
  expect((await termyard('agent', '--pr', '--with', 'claude')).stdout).toMatch(/^claude in .*: -p Draft/);
  write('bin/codex', '#!/bin/sh\necho "not logged in" >&2; exit 2\n');
  expect(await termyard('agent', '--pr')).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('not logged in'),
  });
  expect(await json('list', '--json')).toEqual([]);
});

test('a missing agent gets a message with the remedy', async (context) => {
  const user = newUser();
  symlinkSync(needs(context, 'bash'), path.join(user.bin, 'bash'));
  for (const flag of ['', '--pr']) {
    await openTerminal(user, `PATH=~/bin termyard agent ${flag}`, { cols: 250 }).shows(
      /codex was not found on PATH. Install it.*\ncode=125/,
    );
  }
});
