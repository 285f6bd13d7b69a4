import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { needs, UNTIL_GO } from '@termyard/testing';
import { expect, test } from 'vitest';
import { setUp, shell, shows, view } from './support/daemon.js';

/** A daemon whose `defaults.notify` writes a line for each of its runs. */
async function setUpNotifying(command) {
  const daemon = await setUp();
  const { home, join } = daemon;
  const file = path.join(home, 'notified');
  command ??= `printf '%s|%s|%s\\n' "$TERMYARD_SESSION" "$TERMYARD_REASON" "$TERMYARD_TEXT" >> ${file}`;
  mkdirSync(path.join(home, '.termyard'), { recursive: true });
  writeFileSync(path.join(home, '.termyard/config.yaml'), `defaults:\n  notify: ${command}\n`);
  const notified = () =>
    existsSync(file) ? readFileSync(file, 'utf8').replaceAll('default::', '').trimEnd().split('\n') : [];
  const self = {
    ...daemon,
    notified,
    attention: async (id) => (await self.client.get(id)).attention,
    gets: (id, reason, text = expect.any(String)) =>
      expect.poll(() => self.attention(id)).toMatchObject({ reason, text }),
    loses: (id) => expect.poll(() => self.attention(id)).toBeNull(),
    /** Types a line into a new shell. */
    async type(id, line, options) {
      await shell(self.client, id, options);
      await self.client.send(id, line, ['Enter']);
    },
    person: () => join({ kind: 'person' }),
    async crash() {
      await daemon.crash();
      self.client = await join();
    },
  };
  return self;
}

test('a question is raised once, keeps its text while it is being answered, and ends with the answer', async () => {
  const { client, type, gets, loses, attention, notified } = await setUpNotifying();
  const script = "read -p 'Name? ' a; read -p 'Name? ' b; read -s -p 'Password: ' c; sleep 600";
  await type('a', script);
  await gets('a', 'question', 'Name?');
  const first = await attention('a');
  await client.send('a', 'Ada');
  await shows(client, 'a', /Name\? Ada/);
  expect(await attention('a')).toEqual(first);
  await client.send('a', '', ['Enter']);
  await loses('a');
  await gets('a', 'question', 'Name?');
  await client.send('a', 'Lovelace', ['Enter']);
  await gets('a', 'secret', 'Password:');
  await client.send('a', 'hunter2', ['Enter']);
  await loses('a');
  await expect.poll(notified).toEqual(['a|question|Name?', 'a|question|Name?', 'a|secret|Password:']);
});

test('a question is found with no client connected, and ends when its program gives up', async () => {
  const { client, join, type, notified } = await setUpNotifying();
  await type('a', "sleep 1; read -t 6 -p 'Go on? [y/N] '; sleep 600");
  await client.close();
  await expect.poll(notified).toEqual(['a|question|Go on? [y/N]']);
  const later = await join();
  await expect.poll(async () => (await later.get('a')).attention).toBeNull();
});

test("an agent's question is announced when it lets go, and its secret at once", async () => {
  const { client, gets, attention, notified } = await setUpNotifying();
  for (const [id, command] of [
    ['a', "read -p 'Name? '"],
    ['b', "read -s -p 'PIN: '"],
  ]) {
    await client.create(id, { mode: 'agent', lease: true });
    await client.start(id, command, { stdin: 'terminal' });
    await gets(id, id === 'a' ? 'question' : 'secret');
  }
  await expect.poll(notified).toEqual(['b|secret|PIN:']);
  const { quiet, ...rest } = await attention('a');
  expect(quiet).toBe(true);
  await client.release('a');
  await expect.poll(notified).toEqual(['b|secret|PIN:', 'a|question|Name?']);
  expect(await attention('a')).toEqual(rest);
});

test('programs that only listen, and shells at their prompts, need nobody', async (context) => {
  const { client, type, gets, notified } = await setUpNotifying();
  const server = `${process.execPath} -e "process.stdin.resume(); console.log('ready, press h for help')"`;
  const programs = {
    top: [needs(context, 'top'), /PID/],
    less: [`seq 999 | ${needs(context, 'less')}`, /^:$/m],
    vim: [`${needs(context, 'vim')} -u NONE`, /^~/m],
    server: [server, /^ready/m],
    bash: ['bash --norc', /^bash.*[$#]$/m],
    sh: ['PS1="in$ " sh', /^in\$$/m],
    zsh: [`PS1='➜  home ' ${needs(context, 'zsh')} -f`, /^➜ {2}home$/m],
    arrow: ["PS1='here> ' bash --norc", /^here>$/m],
    history: ['echo "done!now"', /event not found/],
  };
  for (const [id, [line, pattern]] of Object.entries(programs)) {
    await type(id, line);
    await shows(client, id, pattern);
  }
  // Tab with nothing to complete rings the bell.
  await client.send('bash', 'cat no-such-file', ['Tab']);
  // By the time that these have been raised, one after the other, the others would have been.
  await client.send('arrow', "read -p 'Name> '", ['Enter']);
  await gets('arrow', 'question', 'Name>');
  await type('last', "read -p 'Last? '");
  await expect.poll(notified).toEqual(['arrow|question|Name>', 'last|question|Last?']);
  expect((await client.list()).filter(({ attention }) => attention)).toHaveLength(2);
});

test('a bell or notification lasts until a person looks, and its text stays text', async () => {
  const { client, join, person, home, gets, loses, attention, notified } = await setUpNotifying();
  await client.create('a', { mode: 'agent' });
  await client.run('a', String.raw`printf '\e]0;title\a\e]9;4;1;50\a\e]8;;http://x\alink\e]8;;\a'`);
  expect(await attention('a')).toBeNull();
  await client.run('a', String.raw`printf '\a'; printf '\a\a'`);
  await gets('a', 'notice', '');

  await view(client, 'a');
  await view(await join({ kind: 'person', readOnly: true }), 'a', { watch: true });
  expect(await attention('a')).toMatchObject({ reason: 'notice' });
  const behind = await view(await person(), 'a', { away: true });
  expect(await attention('a')).toMatchObject({ reason: 'notice' });
  const viewer = await view(await person(), 'a');
  await loses('a');

  await client.run('a', String.raw`printf '\e]777;notify;Build;$(touch ~/x) "ok"\a'`);
  await gets('a', 'notice', 'Build: $(touch ~/x) "ok"');
  viewer.attachment.write(' ');
  await loses('a');
  await client.notify('a', 'two\nlines\x1b[2J');
  await gets('a', 'notice', 'two lines [2J');
  await client.markSeen('a');
  await loses('a');
  await client.notify('a', 'behind');
  await gets('a', 'notice', 'behind');
  await behind.attachment.update({ away: false });
  await loses('a');
  await expect
    .poll(() => notified().sort())
    .toEqual(['a|notice|', 'a|notice|Build: $(touch ~/x) "ok"', 'a|notice|behind', 'a|notice|two lines [2J']);
  expect(existsSync(path.join(home, 'x'))).toBe(false);
});

test('long commands that end unseen are raised, also across a crash of the daemon', async () => {
  const daemon = await setUpNotifying();
  const { client, type, gets, notified } = daemon;
  const start = async (id, command, options) => {
    await client.create(id, { mode: 'agent' });
    return client.start(id, command, options);
  };
  await start('stopped', 'sleep 600');
  await start('viewed', UNTIL_GO);
  await start('hidden', 'sleep 11', { hidden: true });
  await start('short', 'false');
  await start('run', 'sleep 11');
  await start('late', 'sleep 600', { timeoutMs: 11_000 });
  await client.create('program', { program: 'sh', args: ['-c', 'sleep 11; exit 2'] });
  await type('typed', 'sleep 11; (exit 3)');
  // A successor that counted from its own start would find them short.
  await delay(2000);
  await daemon.crash();
  await view(await daemon.person(), 'viewed');

  await gets('run', 'finished', 'sleep 11');
  await gets('typed', 'failed', 'sleep 11; (exit 3)');
  await gets('late', 'failed', 'sleep 600');
  await gets('program', 'failed', 'sh');
  await daemon.client.interrupt('stopped');
  writeFileSync(path.join(daemon.home, 'go'), '');
  await expect.poll(async () => (await daemon.client.get('viewed')).state).toBe('idle');
  for (const id of ['stopped', 'viewed', 'hidden', 'short']) expect(await daemon.attention(id)).toBeNull();
  await expect.poll(notified).toHaveLength(4);
});

test('a successor has the same attention, and announces none of it again', async () => {
  const daemon = await setUpNotifying();
  const { client, type, gets, notified } = daemon;
  const ask = `${process.execPath} -e "readline.createInterface(process.stdin, process.stdout).question('Port? ', () => {})"`;
  await type('typed', ask);
  await client.create('run', { mode: 'agent' });
  // It must not end: by then it may have run for long enough to be announced as finished.
  await client.start('run', "read -s -p 'PIN: '; sleep 600", { stdin: 'terminal' });
  await type('bell', String.raw`printf '\e]9;built\a'`);
  await type('seen', String.raw`printf '\a'`);
  await type('agent', String.raw`printf '\e]7501;state=blocked:app=some\a'; sleep 600`);
  await expect.poll(notified).toHaveLength(5);
  await client.markSeen('seen');
  const all = async () =>
    Object.fromEntries((await daemon.client.list()).map((one) => [one.id, one.attention]));
  const before = await all();

  await daemon.crash();
  expect(await all()).toEqual(before);
  for (const id of ['first', 'second']) {
    await type(id, "read -p 'Later? '");
    await gets(id, 'question');
  }
  expect(await all()).toMatchObject(before);
  await expect.poll(notified).toHaveLength(7);
  await daemon.client.send('run', '1234', ['Enter']);
  await daemon.loses('run');
});

test('an agent that is killed leaves no state behind', async () => {
  const { client, type, gets, loses } = await setUpNotifying();
  await type('a', String.raw`printf '\e]7501;state=working\a'; read; printf '\e]7501;state=blocked\a'; cat`);
  await expect.poll(() => client.get('a')).toMatchObject({ state: 'running', foreground: 'bash' });
  await client.send('a', '', ['Enter']);
  await gets('a', 'approval');
  await client.interrupt('a');
  await loses('a');
  expect(await client.get('a')).toMatchObject({ state: 'idle' });
});

test('a notify command that fails is a warning', async () => {
  const { client } = await setUpNotifying('echo no display >&2; exit 4');
  await client.create('a');
  await client.notify('a', 'hello');
  await expect
    .poll(async () => (await client.info()).warnings.join('\n'))
    .toContain('defaults.notify failed: it ended with exit code 4. no display');
});

test('a line that bash drops without running its prompt hooks leaves the session idle', async () => {
  const { client, type } = await setUpNotifying();
  const becomes = (session) => expect.poll(() => client.get('a')).toMatchObject(session);
  await type('a', '(exit 7)');
  await becomes({ state: 'idle', lastExitCode: 7 });
  for (const [line, said] of [
    ['echo "done!now"', /!now: event not found/],
    ['^no^such', /substitution failed/],
    ['!!:p', /^\(exit 7\)$/m],
  ]) {
    await client.send('a', line, ['Enter']);
    await shows(client, 'a', said);
    await becomes({ state: 'idle', foreground: null, attention: null });
  }
  // Ctrl-L draws the prompt again, over a line that does run.
  await client.send('a', "read -e -p 'Name? '\x0c\r");
  await becomes({ state: 'waiting-for-input', attention: { reason: 'question', text: 'Name?' } });
  await client.send('a', 'Ada\recho "done!again"\r');
  await shows(client, 'a', /!again: event not found/);
  await becomes({ state: 'idle', attention: null });
  expect(await client.run('a', 'echo $REPLY')).toMatchObject({ output: 'Ada\n' });
});
