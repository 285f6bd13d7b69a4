import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { describe, expect, test } from 'vitest';
import { setUp, shell, shows } from './support/daemon.js';

const stored = ({ env }) =>
  execFileSync('sh', ['-c', 'cat "$0"/terminal_history/*', env.TERMYARD_HOME], { encoding: 'utf8' });

/** A person's shell whose prompt counts, so that `type` and `run` can wait for the next one. */
async function person(context, name, rc = '', options = {}) {
  const program = needs(context, name);
  const daemon = await setUp();
  const counter = name === 'zsh' ? 'setopt promptsubst; HISTFILE=~/.history; SAVEHIST=99;' : '';
  appendFileSync(
    path.join(daemon.home, `.${name}rc`),
    `${counter} prompts=0 PS1='[$((++prompts))]$ '\n${rc}\n`,
  );
  const client = await daemon.join({ name: 'Ada', kind: 'person' });
  await shell(client, 'a', { program, ...options });
  const prompts = async () => Number([...(await client.screen('a')).text.matchAll(/\[(\d+)\]\$/g)].at(-1)[1]);
  async function untilNextPrompt(act) {
    const before = await prompts();
    await act();
    await shows(client, 'a', new RegExp(`\\[(?!${before}\\])\\d+\\]\\$$`));
  }
  return {
    ...daemon,
    client,
    async type(...lines) {
      for (const line of lines) await untilNextPrompt(() => client.send('a', `${line}\r`));
    },
    // A result comes before its prompt, which `type` would take for its own.
    run: (command) => untilNextPrompt(() => client.run('a', command)),
    async recorded() {
      const { entries } = await client.history();
      return Promise.all(
        entries.map(async (entry) => ({ ...entry, output: (await client.readOutput(entry.id)).text })),
      );
    },
    texts: async () => (await client.history()).entries.map(({ text }) => text),
  };
}

const PRIVACY = {
  bash: { ignoreSpace: 'HISTCONTROL=ignoreboth', ignore: "HISTIGNORE='*hush*'", off: 'set +o history' },
  zsh: {
    ignoreSpace: 'setopt histignorespace histignoredups',
    ignore: "HISTORY_IGNORE='*hush*'",
    off: 'zshaddhistory() { return 1 }',
  },
};

describe.each(['bash', 'zsh'])('in %s', (name) => {
  const { ignoreSpace, ignore, off } = PRIVACY[name];

  test('a line is recorded as the shell took it, with its own output, exit code and directory', async (context) => {
    const hook =
      name === 'zsh' ? 'precmd() { echo hook }' : 'PROMPT_COMMAND="echo hook"; HISTTIMEFORMAT="%s "';
    const { type, run, recorded, home } = await person(context, name, hook);
    const long = `: ${'é'.repeat(40_000)}`;
    await type('cd /usr', 'echo wrong\x7f\x7f\x7f\x7f\x7fé;  (exit 3)', '', 'printf 100%%');
    await run('echo ours');
    await type('echo "a\rb"', `\x1b[200~${long}\x1b[201~`);
    expect(await recorded()).toMatchObject([
      { text: 'cd /usr', cwd: home, by: 'Ada', typed: true, status: 'exited', exitCode: 0, output: '' },
      { text: 'echo é;  (exit 3)', cwd: '/usr', exitCode: 3, output: 'é\n' },
      { output: '100%' },
      { text: 'echo ours', typed: false },
      { text: 'echo "a\nb"', output: 'a\nb\n' },
      { text: long },
    ]);
  });

  test('an answer is no command, and a line is listed while it runs, until its shell exits', async (context) => {
    const user = await person(context, name);
    const { client, type, recorded } = user;
    const line = "printf 'Pass%s' word:; read -s word; echo ${#word}";
    await client.send('a', `${line}\r`);
    await shows(client, 'a', /^Password:$/m);
    await expect.poll(() => client.get('a')).toMatchObject({ asks: 'secret' });
    const [running] = (await client.history()).entries;
    expect([running.status, (await client.readOutput(running.id)).unfinished]).toEqual([
      'running',
      'Password:',
    ]);
    await type('hunter2');
    await client.send('a', 'exit 7\r');
    await expect.poll(recorded).toMatchObject([
      { text: line, output: 'Password:7\n' },
      { text: 'exit 7', exitCode: 7 },
    ]);
    expect(stored(user)).not.toContain('hunter2');
  });

  test('what the shell keeps out of its history is kept out, and a repeat is not', async (context) => {
    const user = await person(context, name, `${ignoreSpace}; ${ignore}`, { size: { cols: 30, rows: 24 } });
    const line = 'echo $((++n)) in a line that wraps at the edge';
    await user.type(line, line, ` ${line}`, ' echo secret', 'echo hush', '\x1b[A');
    await user.run('true');
    await user.type(line, 'unset HISTFILE', 'echo secret', 'echo secret');
    const recorded = await user.recorded();
    // In zsh a line that is not saved can still be recalled once.
    const counts = name === 'zsh' ? ['1', '2', '', '4', ''] : ['1', '2', '4', '', '5', ''];
    expect(recorded.map(({ output }) => output.split(' ')[0])).toEqual(counts);
    expect(stored(user)).not.toMatch(/secret|hush/);
  });

  test('nothing is recorded once its history is turned off', async (context) => {
    const { type, texts } = await person(context, name, ignoreSpace);
    await type('echo 1', ` ${off}`, 'echo 1', 'echo 2');
    expect(await texts()).toEqual(['echo 1']);
  });

  test('repeats are recorded where older ones are erased, and the shell still erases them', async (context) => {
    const erase = name === 'zsh' ? 'setopt histignorealldups' : 'HISTCONTROL=erasedups';
    const { type, texts, client, home } = await person(context, name, erase);
    await type('echo a', 'echo b', 'echo a', 'echo a', 'exit 0 &');
    await client.send('a', 'exit\rexit\r');
    await expect.poll(() => client.get('a')).toMatchObject({ state: 'exited' });
    expect((await texts()).slice(0, 4)).toEqual(['echo a', 'echo b', 'echo a', 'echo a']);
    const own = readFileSync(path.join(home, name === 'zsh' ? '.history' : '.bash_history'), 'utf8');
    expect(own).toMatch(/^echo b\necho a\nexit 0 &\nexit\n$/);
  });

  test('the next line sees the same $?, $_ and pipeline, and tracing shows nothing of ours', async (context) => {
    const { type, recorded } = await person(context, name, 'set -u');
    const statuses = name === 'zsh' ? '$pipestatus' : '${PIPESTATUS[*]}';
    await type(': word', 'echo $_', '(exit 2) | (exit 3)', `echo $? ${statuses}`, 'set -x', 'echo traced');
    const outputs = (await recorded()).map(({ output }) => output);
    expect(outputs).toMatchObject({
      1: 'word\n',
      3: '3 2 3\n',
      5: expect.stringMatching(/^\+.* echo traced\ntraced\n/),
    });
    expect(outputs.join('')).not.toContain('__ty');
  });
});

test('in bash each line of a paste is its own command, and a private one ends the one before', async (context) => {
  const user = await person(context, 'bash', 'HISTCONTROL=ignoreboth');
  await user.type('\x1b[200~echo one; false\r echo secret\recho two\x1b[201~');
  await expect.poll(user.recorded).toMatchObject([
    { text: 'echo one; false', exitCode: 1, output: 'one\n' },
    { text: 'echo two', exitCode: 0, output: 'two\n' },
  ]);
});

test('in bash our own commands start no process', async (context) => {
  const { client, type, run } = await person(context, 'bash', 'HISTCONTROL=ignoreboth');
  await type('true');
  const { pid } = await client.get('a');
  // The page faults of the children that it has waited for.
  const faults = () => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ')[10];
  await run('true');
  const before = faults();
  for (let count = 0; count < 3; count++) await run('true');
  expect(faults()).toBe(before);
  await type('true');
  expect(faults()).not.toBe(before);
});

test('dash has no hook for it, so only commands from clients are recorded', async (context) => {
  const { client, texts } = await person(context, 'dash', '', { env: { PS1: '$ ' } });
  await client.send('a', 'echo $((6 * 7))\r');
  await shows(client, 'a', /42/);
  await client.run('a', 'true');
  expect(await texts()).toEqual(['true']);
});
