import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isRunning, needs, temporaryDirectory, toPid } from '@termyard/testing';
import { describe, expect, test } from 'vitest';
import { NativeAdapter } from '../src/index.js';
import { openTerminal, shells } from './terminal.js';

/** What must hold in any set-up: exact results, a timeout that keeps the shell, and no plumbing in view. */
async function expectSound(terminal) {
  let seen = '';
  terminal.addOutputListener((text) => (seen += text));
  expect(await terminal.runCommand('printf a; (exit 3)')).toMatchObject({ output: 'a', exitCode: 3 });
  expect(await terminal.runCommand('sleep 60', { timeoutMs: 1000 })).toMatchObject({
    status: 'timed-out',
    shellRestarted: false,
  });
  expect(await terminal.executeCommand('echo b; echo warning >&2')).toBe('b');
  expect(seen).toContain('warning\r\n');
  expect(seen).not.toMatch(/__ty|builtin|\x1b\]\d{6}/);
}

describe.for(shells)('%s', (shell) => {
  test('a Python venv', async (context) => {
    needs(context, 'python3');
    const { terminal, home } = await openTerminal(context, shell);
    await terminal.executeCommand('python3 -m venv --without-pip env && . env/bin/activate');
    expect(await terminal.executeCommand('command -v python')).toBe(`${home}/env/bin/python`);
    await expectSound(terminal);
    await terminal.executeCommand('deactivate');
    await expectSound(terminal);
  });

  test('the history file is not written', async (context) => {
    const rc =
      'HISTFILE=~/past SAVEHIST=9; PROMPT_COMMAND="history -a"; setopt incappendhistory 2>/dev/null\n';
    const { adapter, terminal, home } = await openTerminal(context, shell, { rc });
    writeFileSync(`${home}/past`, 'old\n');
    await terminal.runCommand('. ~/.bashrc');
    terminal.write('echo typed\r');
    await terminal.runCommand('exit');
    await adapter.shutdown();
    expect(readFileSync(`${home}/past`, 'utf8')).toBe('old\n');
    expect(readdirSync(home).filter((name) => name.includes('history'))).toEqual([]);
  });

  test('a reset leaves nothing of the last lease', async (context) => {
    const { terminal } = await openTerminal(context, shell);
    const heard = [];
    await terminal.runCommand('export v=1; f() { :; }; cd /usr; sleep 60 &');
    const job = Number(await terminal.executeCommand('echo $!'));
    terminal.addOutputListener((text) => heard.push(text));
    await terminal.release();
    heard.length = 0;
    expect(isRunning(job)).toBe(false);
    await terminal.reset();
    expect(await terminal.executeCommand('echo "$v$PWD"; command -v f; jobs')).toBe(process.cwd());
    expect(heard).toEqual([]);
  });

  test('a shell that dies while idle is dead', async (context) => {
    const { terminal } = await openTerminal(context, shell);
    process.kill(toPid(await terminal.executeCommand('echo $$')), 'SIGKILL');
    await expect.poll(() => terminal.isAlive()).toBe(false);
    await expect(terminal.runCommand(':')).rejects.toMatchObject({ code: 'TERMINAL_CLOSED' });
  });
});

describe.for(['bash', 'zsh'])('%s', (shell) => {
  test("conda's activation", async (context) => {
    needs(context, 'conda');
    const { terminal } = await openTerminal(context, shell, { rc: `eval "$(conda shell.${shell} hook)"\n` });
    expect(
      await terminal.executeCommand('conda deactivate; conda activate base; echo $CONDA_DEFAULT_ENV'),
    ).toBe('base');
    await expectSound(terminal);
  });

  test('starship, from the rc file and again from a command', async (context) => {
    needs(context, 'starship');
    const rc = `eval "$(starship init ${shell})"\n`;
    const { terminal } = await openTerminal(context, shell, { rc });
    await expectSound(terminal);
    await terminal.executeCommand(rc);
    await expectSound(terminal);
  });

  test('vi editing mode in a narrow terminal', async (context) => {
    const { terminal } = await openTerminal(context, shell, {
      rc: 'set -o vi; PS1="a long prompt> "\n',
      cols: 30,
    });
    await expectSound(terminal);
  });
});

test('an unsupported or missing shell is refused by name', async () => {
  await expect(new NativeAdapter({ shell: '/usr/bin/tcsh' }).initialize()).rejects.toThrow(/tcsh.*bash, zsh/);
  await expect(new NativeAdapter({ shell: '/no/bash' }).createTerminal()).rejects.toThrow(
    '"/no/bash" does not exist',
  );
});

test('an editor named in env is kept, and a throwing listener harms nobody', async (context) => {
  const { terminal } = await openTerminal(context, 'bash', { env: { GIT_EDITOR: 'mine' } });
  let seen = '';
  terminal.addOutputListener(() => {
    throw new Error('broken');
  });
  terminal.addOutputListener((text) => (seen += text));
  expect(await terminal.executeCommand('echo $GIT_EDITOR')).toBe('mine');
  expect(seen).toContain('mine\r\n');
});

test("an unclosed substitution does not corrupt bash's memory", async (context) => {
  const folder = temporaryDirectory();
  const checked = `exec ${needs(context, 'valgrind')} -q --log-file=${folder}/log bash "$@"`;
  writeFileSync(`${folder}/bash`, `#!/bin/sh\n${checked}\n`, { mode: 0o755 });
  const { terminal } = await openTerminal(context, 'bash', { shell: `${folder}/bash`, loadRc: false });
  expect((await terminal.runCommand('echo $(')).exitCode).not.toBe(0);
  expect(await terminal.executeCommand('echo "next"')).toBe('next');
  expect(readFileSync(`${folder}/log`, 'utf8')).not.toContain('Invalid');
});
