// What needs no real agent. Those are in setup-agents.test.ts, and VS Code is in setup-vscode.test.ts.
import { chmodSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, newUser } from './support/user.js';

/** PATH has only the user's own folder, so that no agent on this machine is found. */
function bareUser(...programs) {
  const user = newUser();
  user.env.PATH = user.bin;
  for (const name of programs) user.write(`bin/${name}`, '#!/bin/sh\nprintf "%s\\n" "$@" > ~/called\n');
  mkdirSync(path.join(user.home, '.gemini'));
  return { ...user, read: (file) => readFileSync(path.join(user.home, file), 'utf8') };
}

test.each([
  ['claude', 'npm install -g @anthropic-ai/claude-code'],
  ['codex', 'npm install -g @openai/codex'],
  ['gemini', 'npm install -g @google/gemini-cli'],
  ['vscode', '"termyard": {"type":"stdio","command":"termyard","args":["mcp"]}'],
  ['emacs', 'claude, codex, gemini, vscode'],
])('without %s, it says what to do', async (name, advice) => {
  expect(await bareUser().termyard('setup', name)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});

test("a program's failure is quoted", async () => {
  const user = bareUser();
  for (const name of ['claude', 'codex']) {
    user.write(`bin/${name}`, '#!/bin/sh\necho not today >&2; exit 2\n');
    expect(await user.termyard('setup', name)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('not today'),
    });
  }
});

test('a settings file keeps its comments, variables, limits, line ends, mode and link', async () => {
  const user = bareUser('gemini');
  Object.assign(user.env, { TOKEN: 'sesame', GEMINI_CLI_HOME: '' });
  const lines = [
    '// Mine',
    '{',
    '\t"mcpServers": {',
    '\t\t"other": { "command": "other", "env": { "TOKEN": "$TOKEN" } }, // and why',
    '\t\t"termyard": {',
    '\t\t\t"command": "termyard",',
    '\t\t\t"args": ["mcp", "--via", "ssh box"],',
    '\t\t\t"excludeTools": ["terminal_send"],',
    '\t\t\t"trust": false',
    '\t\t}',
    '\t}',
    '}',
  ];
  user.write('dotfile', `\ufeff${lines.join('\r\n')}`);
  chmodSync(path.join(user.home, 'dotfile'), 0o600);
  const file = path.join(user.home, '.gemini/settings.json');
  symlinkSync('../dotfile', file);

  expect((await user.termyard('setup', 'gemini')).stdout).toMatch(
    /:\n {2}\+ env.SSH_AUTH_SOCK = "\$SSH_AUTH_SOCK"\nGemini/,
  );
  const added = [
    '\t\t\t"trust": false,',
    '\t\t\t"env": {',
    '\t\t\t\t"SSH_AUTH_SOCK": "$SSH_AUTH_SOCK"',
    '\t\t\t}',
  ];
  expect(user.read('dotfile')).toBe(lines.toSpliced(8, 1, ...added).join('\r\n'));
  expect([lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
});

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', 'settings.json is not valid JSON at line 3'],
  ['{ "mcpServers": [] }', 'settings.json: mcpServers must be an object'],
  ['[]', 'settings.json: the whole file must be an object'],
  ['{ "mcpServers": { "termyard": { "httpUrl": "http://127.0.0.1:1" } } }', 'another kind of server'],
])('%j is refused, and left as it is', async (text, message) => {
  const user = bareUser('gemini');
  user.write('.gemini/settings.json', text);
  expect(await user.termyard('setup', 'gemini')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
  expect(user.read('.gemini/settings.json')).toBe(text);
});

test('a termyard that only npx has put on PATH is registered by its path, until it is installed', async () => {
  const user = bareUser('gemini');
  const entry = async () => {
    await user.termyard('setup', 'gemini');
    return JSON.parse(user.read('.gemini/settings.json')).mcpServers.termyard;
  };
  const npx = path.join(user.home, 'node_modules/.bin');
  mkdirSync(npx, { recursive: true });
  symlinkSync(COMMAND, path.join(npx, 'termyard'));
  user.env.PATH = `${npx}:${user.bin}`;
  rmSync(path.join(user.bin, 'termyard'));
  expect(await entry()).toMatchObject({ command: process.execPath, args: [COMMAND, 'mcp'] });
  symlinkSync(COMMAND, path.join(user.bin, 'termyard'));
  expect(await entry()).toMatchObject({ command: 'termyard', args: ['mcp'] });
});

test("desktop VS Code is told through `code`, and a remote window's file is edited", async () => {
  const user = bareUser('code');
  const entry = { type: 'stdio', command: 'termyard', args: ['mcp'] };
  expect(await user.termyard('setup', 'vscode')).toMatchObject({ code: 0 });
  expect(user.read('called')).toBe(`--add-mcp\n${JSON.stringify({ name: 'termyard', ...entry })}\n`);

  user.env.VSCODE_IPC_HOOK_CLI = path.join(user.home, 'window.sock');
  mkdirSync(path.join(user.home, '.vscode-server/data'), { recursive: true });
  await user.termyard('setup', 'vscode');
  expect(JSON.parse(user.read('.vscode-server/data/User/mcp.json'))).toEqual({
    servers: { termyard: entry },
  });
});
