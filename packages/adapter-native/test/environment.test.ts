import { mkdirSync, writeFileSync } from 'node:fs';
import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { NativeAdapter } from '../src/index.js';
import { openTerminal, shells } from './terminal.js';

const PROFILES = { bash: '.bash_profile', zsh: '.zprofile', dash: '.profile' };
const PROFILE = 'export PATH=$HOME/bin:/usr/bin:/bin JAVA_HOME=/profile KEPT=profile; cd /; echo Welcome\n';

function callerHas(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A terminal in a home that has these files and `bin/mine`, asked for by a process that no terminal started. */
async function openInHome(context, shell, files, env) {
  const home = temporaryDirectory();
  mkdirSync(`${home}/bin`);
  for (const [name, text] of Object.entries({ '.zshrc': '', 'bin/mine': '#!/bin/sh\necho found', ...files }))
    writeFileSync(`${home}/${name}`, text, { mode: 0o755 });
  const ownEnv = { ...homeEnv(home), PATH: '/usr/bin:/bin', JAVA_HOME: undefined, KEPT: 'caller', ...env };
  const adapter = new NativeAdapter({ shell: needs(context, shell), env: ownEnv });
  onTestFinished(() => adapter.shutdown());
  return { terminal: await adapter.createTerminal(), home };
}

describe.for(shells)('%s', (shell) => {
  test.for([PROFILES[shell], '.profile'])('a desktop app gets the PATH of %s', async (name, context) => {
    const { terminal, home } = await openInHome(context, shell, {
      [name]: `${PROFILE}export GOPATH_2=/go\n`,
    });
    expect(await terminal.executeCommand('mine; echo "$PATH $KEPT $GOPATH_2 [$JAVA_HOME] $PWD"')).toBe(
      `found\n${home}/bin:/usr/bin:/bin caller /go [] ${process.cwd()}`,
    );
  });

  test("a caller's own PATH keeps its order", async (context) => {
    callerHas({ TERM: undefined });
    const PATH = '/venv/bin:/bin:/usr/bin';
    const { terminal, home } = await openInHome(context, shell, { [PROFILES[shell]]: PROFILE }, { PATH });
    expect(await terminal.executeCommand('echo $PATH')).toBe(`${PATH}:${home}/bin`);
  });

  test("the profile is not read again for a caller in a person's shell", async (context) => {
    callerHas({ TERM: 'xterm', SHLVL: '1' });
    const PATH = '/venv/bin:/bin:/usr/bin';
    const { terminal } = await openInHome(context, shell, { [PROFILES[shell]]: PROFILE }, { PATH });
    expect(await terminal.executeCommand('echo $PATH')).toBe(PATH);
  });

  test.for(['exec startx', 'exit 1', 'read answer', 'cat /dev/tty'])(
    'a profile that ends in `%s` gives its PATH',
    async (end, context) => {
      const { terminal } = await openInHome(context, shell, { [PROFILES[shell]]: `${PROFILE}${end}\n` });
      expect(await terminal.executeCommand('mine')).toBe('found');
    },
  );

  test('the locale is UTF-8 unless one is set', async (context) => {
    const none = { LANG: undefined, LC_CTYPE: undefined };
    const { terminal } = await openTerminal(context, shell, { env: none });
    expect(await terminal.executeCommand('touch café; ls -d caf*')).toBe('café');
    const chosen = await openTerminal(context, shell, { env: { ...none, LC_ALL: 'C' } });
    expect(await chosen.terminal.executeCommand('echo "$LC_ALL,$LANG"')).toBe('C,');
  });

  test("the outer terminal's identity is not inherited, unless it is asked for", async (context) => {
    callerHas({ TMUX: '/s,1,0', TMUX_PANE: '%1', KITTY_WINDOW_ID: '3', STY: '1.a', TMUX_TMPDIR: '/t' });
    const { terminal } = await openTerminal(context, shell, { env: { TERM_PROGRAM: 'mine' } });
    expect(
      await terminal.executeCommand('echo $TMUX $TMUX_PANE $KITTY_WINDOW_ID $STY $TMUX_TMPDIR $TERM_PROGRAM'),
    ).toBe('/t mine');
  });

  test("a restarted shell gets what commands set, and nothing of the old terminal's", async (context) => {
    const rc = 'export GPG_TTY=$(tty) SESSION_KEY=$$ CHANGED=rc REMOVED=rc\n';
    const { terminal } = await openTerminal(context, shell, { rc });
    const family = await terminal.executeCommand('echo $TERMYARD_FAMILY');
    await terminal.runCommand(`export CHANGED='a "b\nexport C='\\''d' MY_TTY="$GPG_TTY"; unset REMOVED`);
    for (let restarts = 0; restarts < 2; restarts++) {
      await terminal.runCommand('exit');
      const look = 'echo "$CHANGED|${REMOVED-gone}|$((SESSION_KEY - $$))"; printenv GPG_TTY MY_TTY; tty <&1';
      const [first, second, ...terminals] = (await terminal.executeCommand(look)).split('\n');
      expect([first, second]).toEqual(['a "b', "export C='d|gone|0"]);
      expect(terminals).toEqual(Array(3).fill(terminals[2]));
    }
    expect(await terminal.executeCommand('echo $TERMYARD_FAMILY')).not.toBe(family);
  });

  test('what a function, an alias or a builtin exported outlives the shell', async (context) => {
    const rc = 'ls() { export SET=$1; }; alias cat="export SET=alias; :"; export SET=rc\n';
    const { terminal } = await openTerminal(context, shell, { rc });
    const commands = {
      function: 'ls function',
      alias: 'cat',
      builtin: 'export SET=builtin',
      word: 'SET=word',
    };
    for (const [value, command] of Object.entries(commands)) {
      for (const step of ['true', command, 'env true', 'exit']) await terminal.runCommand(step);
      expect(await terminal.executeCommand('printenv SET')).toBe(value);
    }
  });
});

test('a profile that reads the rc file does not make it run twice', async (context) => {
  const files = {
    '.bash_profile': `. ~/.bashrc; source ~/.bashrc\n${PROFILE}`,
    '.bashrc': 'echo read >>~/reads',
  };
  const { terminal } = await openInHome(context, 'bash', files);
  expect(await terminal.executeCommand('mine; cat ~/reads')).toBe('found\nread');
});

test('bash without its rc file is an ordinary bash', async (context) => {
  const { terminal } = await openTerminal(context, 'bash', { loadRc: false });
  const look =
    '(exit 3) | cat; echo ${PIPESTATUS[0]}; shopt -qo posix || shopt -q inherit_errexit || echo $ENV';
  expect(await terminal.executeCommand(look)).toMatch(/^3\n.*\/.bashrc$/);
});
