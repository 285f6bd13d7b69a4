import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isRunning, needs, temporaryDirectory, toPid } from '@termyard/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NativeAdapter } from '../src/index.js';
import { openShell, openTerminal, shells } from './terminal.js';

const around = (middle) => `export BEFORE=1; early() { echo early; }\n${middle}\nexport AFTER=2\n`;
const LOOK = 'echo "$BEFORE $AFTER"; early';
const WHOLE = '1 2\nearly\n';
const PART = '1 \nearly\n';

/** A tmux server of this test's own, with a session called main. */
function tmuxServer(context) {
  const argv = [needs(context, 'tmux'), '-f', '/dev/null', '-S', `${temporaryDirectory()}/socket`];
  const tmux = (...args) => execFileSync(argv[0], [...argv.slice(1), ...args], { encoding: 'utf8' });
  tmux('new-session', '-d', '-s', 'main', '-x', '200', '-y', '60', 'cat');
  onTestFinished(() => void tmux('kill-server'));
  return { tmux, command: argv.join(' ') };
}

describe.for(shells)('%s', (shell) => {
  test.for([
    [
      'asks',
      'printf "Update? [Y/n] "; read -r a; [ "$a" = n ] || echo updated',
      WHOLE,
      /"Update\? \[Y\/n\]".*declined/,
    ],
    ['insists', 'while :; do echo "Sure?"; read a; case $a in [yn]) break ;; esac; done', WHOLE, /"Sure\?"/],
    ['asks for ever', 'while :; do echo Name; read a; done', PART, /kept asking/],
    ['asks on /dev/tty', 'echo "Sure?"; read a </dev/tty', WHOLE, /"Sure\?"/],
    [
      'runs a program that asks',
      `sh -c 'echo Passphrase:; read a </dev/tty'`,
      WHOLE,
      /"Passphrase:".*unanswered/,
    ],
    ['execs another shell', 'exec sh -i', WHOLE, /`exec sh -i` was skipped/],
    ['execs a program that stays', 'exec sleep 600', WHOLE, /`exec sleep 600` was skipped/],
    ['exits', 'leave() { exit 1; }; leave', PART, /`exit`/],
    ['hangs in a pipeline', 'v=$(sleep 600 | cat)', WHOLE, /`(cat|sleep 600)` did nothing/],
    ['hangs in the shell', 'rm -f ~/fifo; mkfifo ~/fifo; exec 8<>~/fifo; read a <&8', PART, /did nothing/],
  ])('an rc file that %s', async ([, middle, output, notice], context) => {
    const { terminal, home } = await openTerminal(context, shell, { rc: around(middle) });
    let seen = '';
    terminal.addOutputListener((text) => (seen += text));
    expect(await terminal.runCommand(LOOK)).toMatchObject({
      output,
      shellRestarted: false,
      notices: [expect.stringMatching(notice)],
    });
    // Our stand-ins have gone, and the terminal is the shell's stdin again.
    const asking = await terminal.startCommand('read a; echo "got $a"; exec 7>~/file; echo kept >&7');
    asking.write('y\n');
    expect((await asking.result).output).toContain('got y\n');
    expect(readFileSync(`${home}/file`, 'utf8')).toBe('kept\n');
    expect(await terminal.runCommand('exit 4')).toMatchObject({ exitCode: 4, shellRestarted: true });
    const again = await terminal.runCommand(LOOK);
    expect(again.output).toBe(output);
    expect(again.notices).toBeUndefined();
    expect(seen).not.toMatch(/updated|__ty/);
  });

  test('an rc file that kills the shell is not read', async (context) => {
    const { terminal } = await openTerminal(context, shell, { rc: 'echo goodbye; kill -9 $$' });
    expect(await terminal.runCommand('echo a')).toMatchObject({
      output: 'a\n',
      notices: [expect.stringMatching(/SIGKILL.*not read.*goodbye/)],
    });
  });

  test('a pool pays and tells once', async (context) => {
    const { adapter, terminal, home } = await openTerminal(context, shell, {
      rc: 'echo >>~/reads; exec cat',
    });
    const second = await adapter.createTerminal();
    expect((await second.runCommand(':')).notices).toHaveLength(1);
    await terminal.reset();
    expect((await terminal.runCommand(':')).notices).toBeUndefined();
    expect(readFileSync(`${home}/reads`, 'utf8')).toHaveLength(4);
  });

  test.for(['exec TMUX attach', 'TMUX new-session -A -s main; exit', 'command TMUX attach -d'])(
    "`%s` does not join the person's tmux",
    async (line, context) => {
      const { tmux, command } = tmuxServer(context);
      tmux('set-hook', '-g', 'client-attached', 'set -g @joined yes');
      const { terminal } = await openTerminal(context, shell, { rc: around(line.replace('TMUX', command)) });
      expect(await terminal.runCommand('early')).toMatchObject({
        output: 'early\n',
        notices: [expect.stringContaining('tmux')],
      });
      expect(tmux('display', '-p', '-t', 'main', '#{window_width}#{@joined}')).toBe('200\n');
    },
  );

  test('a healthy rc file is read as it is', async (context) => {
    const rc = around(`
      export GPG_TTY=$(tty); stty -ixon
      exec 7>~/log; echo logged >&7
      code=$( (exit 3); echo $?)
      IFS=: read -r first second <<END
a:b
END
      while read -r line; do lines=$line; done </dev/null
    `);
    const { terminal, home } = await openTerminal(context, shell, { rc });
    const result = await terminal.runCommand(
      `${LOOK}; echo $code $second $lines; [ -c "$GPG_TTY" ] && stty -a </dev/tty | grep -o -e -ixon`,
    );
    expect(result.output).toBe(`${WHOLE}3 b\n-ixon\n`);
    expect(result.notices).toBeUndefined();
    expect(readFileSync(`${home}/log`, 'utf8')).toBe('logged\n');
  });

  test("frameworks are asked to keep quiet in an agent's shell, and not in a person's", async (context) => {
    const rc = 'quiet=$DISABLE_AUTO_UPDATE$ZSH_TMUX_AUTOSTARTED$BYOBU_DISABLE\n';
    const { terminal } = await openTerminal(context, shell, { rc });
    expect(await terminal.executeCommand('echo $quiet; env | grep -c BYOBU_DISABLE || :')).toBe(
      'truetrue1\n0',
    );
    expect((await openShell(context, shell, { rc }).run('echo "[$quiet]"')).output).toBe('[]\n');
  });

  test('a shared ssh-agent outlives its terminal', async (context) => {
    const sshAgent = needs(context, 'ssh-agent');
    const rc = `[ -f ~/agent ] || ${sshAgent} -s >~/agent; . ~/agent\n`;
    const { adapter, terminal } = await openTerminal(context, shell, { rc });
    const pid = toPid(await terminal.executeCommand('echo $SSH_AGENT_PID'));
    onTestFinished(() => void process.kill(pid));
    const own = toPid(await terminal.executeCommand(`setsid -w sh -c 'sleep 60 >/dev/null 2>&1 & echo $!'`));
    for (let resets = 0; resets < 3; resets++) await terminal.reset();
    await adapter.shutdown();
    expect([isRunning(pid), isRunning(own)]).toEqual([true, false]);
  });

  test('what is started for every shell does not pile up, and what is shared beside it stays', async (context) => {
    const sshAgent = needs(context, 'ssh-agent');
    const rc = `
      [ -f ~/shared ] || setsid -w sh -c 'sleep 61 >/dev/null 2>&1 & echo $! >~/shared'
      setsid -w sh -c 'sleep 62 >/dev/null 2>&1 & echo $! >>~/pids'
      eval "$(${sshAgent} -s -a ~/agent.$$)"; echo $SSH_AGENT_PID >>~/pids
      sleep 0.1
    `;
    const { adapter, terminal, home } = await openTerminal(context, shell, { rc });
    const pidsIn = (name) => readFileSync(`${home}/${name}`, 'utf8').trim().split('\n').map(toPid);
    const [shared] = pidsIn('shared');
    onTestFinished(() => void process.kill(shared));
    for (let resets = 0; resets < 3; resets++) await terminal.reset();
    expect(pidsIn('pids').filter(isRunning)).toHaveLength(2);
    await adapter.shutdown();
    expect(pidsIn('pids').filter(isRunning)).toEqual([]);
    expect(isRunning(shared)).toBe(true);
  });
});

test.for([
  ['bash', 'read -rp "Update? " -n 1 a'],
  ['zsh', 'read -r -k 1 "a?Update? "'],
  ['zsh', 'echo "Update? "; read -q a'],
])("%s's own way to ask is declined: %s", async ([shell, line], context) => {
  const { terminal } = await openTerminal(context, shell, { rc: `${line}\n` });
  expect(await terminal.runCommand('echo $a')).toMatchObject({
    output: 'n\n',
    notices: [expect.stringContaining('"Update?", which was declined')],
  });
});

test.for(['bash', 'zsh'])("%s keeps the rc file's own function called exit", async (shell, context) => {
  const { terminal } = await openTerminal(context, shell, { rc: 'exit() { echo mine; }\n' });
  expect(await terminal.executeCommand('exit')).toBe('mine');
});

test('a slow rc file is read whole', async (context) => {
  const work = `${process.execPath} -e 'for (const end = Date.now() + 2500; Date.now() < end; );'`;
  const { terminal } = await openTerminal(context, 'bash', { rc: `sleep 2.5 && ${work} && slow=done` });
  const { output, notices } = await terminal.runCommand('echo $slow');
  expect([output, notices]).toEqual(['done\n', undefined]);
});

test('an rc file that works for ever is left where it is', async (context) => {
  const { terminal } = await openTerminal(context, 'bash', { rc: around('while :; do sleep 0.2; done') });
  expect(await terminal.runCommand(LOOK)).toMatchObject({
    output: PART,
    notices: [expect.stringContaining('after 15 s')],
  });
});

test('the logger hears of the rc file too, and loadRc avoids it', async (context) => {
  const HOME = temporaryDirectory();
  writeFileSync(`${HOME}/.bashrc`, 'touch ~/read; exit');
  const warnings = [];
  for (const loadRc of [false, true]) {
    const config = { shell: needs(context, 'bash'), env: { HOME }, loadRc };
    const adapter = new NativeAdapter(config, { warn: (text) => warnings.push(text) });
    await adapter.createTerminal();
    await adapter.shutdown();
    expect(existsSync(`${HOME}/read`)).toBe(loadRc);
  }
  expect(warnings).toEqual([expect.stringContaining('`exit`')]);
});
