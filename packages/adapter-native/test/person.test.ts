import { existsSync, readFileSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { isRunning, toPid } from '@termyard/testing';
import { describe, expect, test } from 'vitest';
import { openShell, shells } from './terminal.js';

const nextPrompt = (shell) =>
  new Promise((resolve) => shell.prompts.add((event) => event.typed && resolve(event)));
const visible = (text) => text.replace(/\x1b\[[\d;?]*[a-zA-Z]|\x1b[=>]|\r/g, '');
const rc = "PS1='$ '; unsetopt promptsp 2>/dev/null\n";

describe.for(shells)('%s', (program) => {
  test('viewers see the prompt, the command as written and its output', async (context) => {
    const { run, seen } = openShell(context, program, { rc });
    await run('echo a\necho b >&2', { separateStderr: true });
    await run('secret=1; echo secret', { hidden: true });
    await run('echo c', { stdin: 'terminal' });
    await expect.poll(() => visible(seen())).toBe('$ echo a\necho b >&2\na\nb\n$ echo c\nc\n$ ');
  });

  test('a half-typed line is never run', async (context) => {
    const { shell, run, type } = openShell(context, program);
    await shell.ready;
    type('touch half; ');
    expect(await run('echo ours')).toMatchObject({ output: 'ours\n', exitCode: 0 });
    expect((await run('ls')).output).toBe('');
  });

  test('a typed line runs before a command that follows it', async (context) => {
    const { shell, run, type } = openShell(context, program);
    await shell.ready;
    const prompt = nextPrompt(shell);
    type('cd /usr; (exit 3)\r');
    expect(await prompt).toEqual({ exitCode: 3, cwd: '/usr', typed: true });
    expect((await run('echo $? $PWD')).output).toBe('3 /usr\n');
  });

  test("a person's program is named and left alone", async (context) => {
    const { shell, run, type } = openShell(context, program);
    await shell.ready;
    type('cat\r');
    await expect.poll(() => shell.inspect()).toMatchObject({ foreground: 'cat', waiting: { asks: 'line' } });
    await expect(run('echo ours')).rejects.toMatchObject({
      code: 'TERMINAL_BUSY',
      message: expect.stringMatching(/^cat /),
    });
    type('\x04');
    await expect.poll(() => shell.inspect().foreground).toBeUndefined();
    expect((await run('echo ours')).output).toBe('ours\n');
  });

  test('pager settings are for our commands alone', async (context) => {
    const { shell, run, type, home } = openShell(context, program, { env: { PAGER: 'most' } });
    expect((await run('echo $PAGER $GIT_PAGER; export EDITOR=mine')).output).toBe('cat cat\n');
    expect((await run('echo $EDITOR')).output).toBe('mine\n');
    const prompt = nextPrompt(shell);
    type('echo "$PAGER ${GIT_PAGER-unset}" >f\r');
    await prompt;
    expect(readFileSync(`${home}/f`, 'utf8')).toBe('most unset\n');
  });

  test("our exit restarts the shell, and a person's ends it", async (context) => {
    const { shell, run, type } = openShell(context, program);
    expect(await run('exit 3')).toMatchObject({ shellRestarted: true });
    await run(':');
    type('exit 4\r');
    expect(await shell.exited).toEqual({ exitCode: 4, signal: null });
  });

  test('a question in the rc file can be answered', async (context) => {
    const { shell, run, type } = openShell(context, program, { rc: 'printf "Update? "; read answer\n' });
    await expect(shell.ready).rejects.toThrow('Update?');
    type('no\r');
    await expect.poll(() => shell.prompt).toBeDefined();
    expect((await run('echo $answer')).output).toBe('no\n');
  });
});

describe.for(['bash', 'zsh'])('%s', (program) => {
  test("history has the person's lines, and none of ours", async (context) => {
    const { shell, run, type, home } = openShell(context, program, {
      rc: 'HISTFILE=~/past HISTSIZE=9 SAVEHIST=9\n',
    });
    await run('echo ours', { stdin: 'terminal' });
    await run('echo ours');
    type('echo theirs; exit\r');
    await shell.exited;
    expect(readFileSync(`${home}/past`, 'utf8')).toBe('echo theirs; exit\n');
  });

  test.for([
    ['an unfinished command', "touch 'half\r"],
    ['a paste that was not entered', '\x1b[200~touch half\rtouch more\r\x1b[201~'],
    ['vi command mode', 'set -o vi\rtouch half\x1b'],
    ['hooks that a person replaced', "PROMPT_COMMAND=: precmd_functions=(); PS1='> '\r"],
    ['a shell that a person started again', `exec ${program}\r`],
  ])('commands run after %s', async ([, keys], context) => {
    const { shell, run, type } = openShell(context, program);
    await shell.ready;
    type(keys);
    await expect.poll(() => run('ls').then(({ output }) => output, String)).toBe('');
    expect((await run('echo again')).output).toBe('again\n');
  });

  test('a login shell reads the profile', async (context) => {
    const { shell, run, home } = openShell(context, program, { loadRc: false });
    await run('echo "v=profile" | tee .bash_profile >.zprofile');
    await shell.dispose();
    const login = openShell(context, program, { args: ['--login'], env: { HOME: home } });
    expect(
      (await login.run('{ shopt -q login_shell || [[ -o login ]]; } 2>/dev/null && echo $v')).output,
    ).toBe('profile\n');
  });
});

test('a suspended command lets others pass, and its clock stands still', async (context) => {
  const { shell, run } = openShell(context, 'bash');
  const held = shell.run('echo "$v"', { stdin: 'closed', suspended: true, timeoutMs: 2000 });
  await run('v=passed; sleep 2.1');
  held.setSuspended(false);
  expect((await held.result).output).toBe('passed\n');
});

test('another shell runs, and refuses commands by name', async (context) => {
  const { shell, type } = openShell(context, 'tcsh');
  expect(() => shell.run('true', { stdin: 'closed' })).toThrow('cannot be run in tcsh');
  type('exit 3\r');
  expect((await shell.exited).exitCode).toBe(3);
});

test("a job under nohup can outlive a person's exit", async (context) => {
  const { shell, run, type } = openShell(context, 'bash');
  const { output } = await run(
    "nohup sh -c 'echo $$ >pid; exec sleep 60' >/dev/null 2>&1 & until [ -s pid ]; do :; done; cat pid",
  );
  type('exit\r');
  await shell.exited;
  await shell.dispose({ keepJobs: true });
  expect(isRunning(Number(output))).toBe(true);
  process.kill(toPid(output));
});

describe("a line typed before our command's prompt has come", () => {
  const rc = "PROMPT_COMMAND='if [ -p gate ]; then read <gate; rm gate; fi'\n";

  test('ends with its own status', async (context) => {
    const { shell, run, type, home } = openShell(context, 'bash', { rc });
    await run('mkfifo gate');
    const prompt = nextPrompt(shell);
    type('cd /usr; (exit 3)\r');
    await writeFile(`${home}/gate`, '\n');
    expect(await prompt).toEqual({ exitCode: 3, cwd: '/usr', typed: true });
  });

  test('is seen, though ours was hidden', async (context) => {
    const { run, type, seen, home } = openShell(context, 'bash', { rc });
    const hidden = run('mkfifo gate', { hidden: true });
    await expect.poll(() => existsSync(`${home}/gate`)).toBe(true);
    const gate = await open(`${home}/gate`, 'w');
    type('echo $((6 * 7))\r');
    await gate.close();
    await hidden;
    await expect.poll(seen).toContain('42\r\n');
  });
});
