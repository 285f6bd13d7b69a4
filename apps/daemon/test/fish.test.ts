import { needs } from '@termyard/testing';
import { prepareFishHome } from '@termyard/testing/fish';
import { describe, expect, test } from 'vitest';
import { failure, setUp, shell, shows } from './support/daemon.js';
import { holdGap } from './support/keeper.js';

const CONFIG = `set fish_greeting; set fish_autosuggestion_enabled 0
function fish_prompt; echo "[$status]\\$ "; end
`;

/** A person whose `$SHELL` is fish. `type` returns when each line has had its prompt. */
async function person(context, name, config = '') {
  const daemon = await setUp({ env: { SHELL: needs(context, name) } });
  prepareFishHome(daemon.home, CONFIG + config);
  const client = await daemon.join({ name: 'Ada', kind: 'person' });
  await shell(client, 'a');
  return {
    ...daemon,
    client,
    async type(...lines) {
      for (const line of lines) {
        await client.send('a', `${line}\r`);
        await expect.poll(() => client.get('a')).toMatchObject({ state: 'idle' });
      }
    },
    async recorded() {
      const { entries } = await client.history();
      return Promise.all(
        entries.map(async (entry) => ({ ...entry, output: (await client.readOutput(entry.id)).text })),
      );
    },
    screen: async () => (await client.screen('a')).text.trimEnd(),
  };
}

describe.for(['fish', 'fish-4'])('in %s', (name) => {
  test('viewers see commands as written, with their status in the prompt, and none under the up arrow', async (context) => {
    const { client, type, screen } = await person(context, name);
    await type('echo typed');
    await client.run('a', 'echo a\nfalse');
    await client.run('a', 'echo secret', { hidden: true });
    await (
      await client.start('a', 'echo c')
    ).result;
    const before = '[0]$ echo typed\ntyped\n[0]$ echo a\nfalse\na\n[1]$ echo c\nc\n[0]$';
    await expect.poll(screen).toBe(before);
    await client.send('a', '', ['Up']);
    await expect.poll(screen).toBe(`${before} echo typed`);
  });

  test.for(['', 'fish_vi_key_bindings; function fish_mode_prompt; end'])(
    'a half-typed line is never run, and a program is left alone: %s',
    async (config, context) => {
      const { client, screen } = await person(context, name, config);
      await client.send('a', 'touch half; ');
      await shows(client, 'a', /half;/);
      if (config) await client.send('a', '', ['Escape']);
      expect((await client.run('a', 'ls')).output).toBe('');
      await client.send('a', 'if true\r');
      await shows(client, 'a', /if true/);
      expect((await client.run('a', 'echo ours')).output).toBe('ours\n');
      await client.send('a', 'cat\r');
      await expect.poll(async () => (await client.get('a')).foreground).toBe('cat');
      await expect(client.run('a', 'true')).rejects.toMatchObject(failure('TERMINAL_BUSY', 'cat'));
      expect(await screen()).not.toContain('__ty');
    },
  );

  test('typed lines are in the history, unless fish keeps them out of its own', async (context) => {
    const { client, type, recorded, home } = await person(context, name, 'set -gx PAGER most');
    const long = `: ${'é'.repeat(5000)}`;
    await type(
      'cd /usr',
      "echo wrong\x7f\x7f\x7f\x7f\x7fé; sh -c 'exit 3'",
      '',
      ' echo hush',
      'printf $PAGER',
    );
    await client.run('a', 'echo $PAGER');
    await type('echo "a\rb"', `\x1b[200~${long}\x1b[201~`, 'set fish_private_mode 1', 'echo hush');
    expect(await recorded()).toMatchObject([
      { text: 'cd /usr', cwd: home, by: 'Ada', typed: true, status: 'exited', exitCode: 0, output: '' },
      { text: "echo é; sh -c 'exit 3'", cwd: '/usr', exitCode: 3, output: 'é\n' },
      { output: 'most' },
      { text: 'echo $PAGER', typed: false, output: 'cat\n' },
      { text: 'echo "a\nb"', output: 'a\nb\n' },
      { text: long },
      { text: 'set fish_private_mode 1' },
    ]);
  });

  test('commands go on after `exec fish`, and through a crash of the daemon', async (context) => {
    const user = await person(context, name);
    await user.client.send('a', 'exec $SHELL\r');
    await shows(user.client, 'a', /SHELL\n.*\$$/);
    await expect
      .poll(() => user.client.run('a', 'true', { hidden: true }).catch((error) => error))
      .toMatchObject({ exitCode: 0 });
    await user.type('set kept 1');
    (await holdGap(user))();
    await expect.poll(() => user.join().catch(() => undefined)).toBeDefined();
    expect((await (await user.join()).run('a', 'echo $kept')).output).toBe('1\n');
  });

  test("a new login's variables reach it, and an agent still gets bash", async (context) => {
    const { client, join, env } = await person(context, name);
    await (await join({ kind: 'person', env: { ...env, DISPLAY: ':7' } })).create('a');
    expect((await client.run('a', 'echo $DISPLAY')).output).toBe(':7\n');
    await client.create('b', { mode: 'agent' });
    expect((await client.run('b', 'echo ${BASH_VERSION:+bash}')).output).toBe('bash\n');
  });
});
