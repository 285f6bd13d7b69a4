import { expect, test } from 'vitest';
import { News, notification } from '../src/attach/news.js';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

const [DETACH, SWITCH, DOWN] = ['\x1c', '\x1d', '\x1b[B'];

/** Sessions that say their name, and then show each key. */
async function withSessions(...names) {
  const user = newUser();
  const client = await user.connect();
  for (const name of names) {
    const args = ['-c', `stty raw -echo; printf 'this is ${name}:'; exec cat -v`];
    await client.create(name, { program: 'sh', args, cwd: user.home });
    await client.waitForScreen(name, /this is/);
  }
  return { user, client, textOf: async (name) => (await client.screen(name)).text };
}

test('with no id, attach offers a choice, which typing narrows and Esc leaves', async () => {
  const { user, client } = await withSessions('api', 'api-2', 'web');
  await client.setLabel('web', 'Front');
  const terminal = openTerminal(user, 'echo earlier; termyard attach; echo "left $?"; termyard attach');
  await terminal.shows(/> Front \(web\).*\n {2}api-2 .*\n {2}api /);
  terminal.type('nothing\r');
  await terminal.shows('No session matches');
  terminal.type('\x1b');
  await expect.poll(terminal.everything).toBe('earlier\nleft 0');

  await terminal.shows(/Attach to:$/m);
  terminal.type('apix\x7f\rtyped ahead');
  await terminal.shows('this is api:typed ahead');
});

test('with no id and no session, it says how to start one', async () => {
  await openTerminal(newUser(), 'termyard attach').shows(/no session to choose.*\n?.*NAME`\.\ncode=125/);
});

test('a key switches session, goes back with Esc, and is typed when pressed twice', async () => {
  const { user, client, textOf } = await withSessions('one', 'two', 'three');
  const terminal = openTerminal(user, 'termyard attach one --take');
  await terminal.shows('this is one:');
  terminal.type(`a${SWITCH}`);
  await terminal.shows(/> three .*\n {2}two .*\n {2}one /);
  terminal.type('\x1b');
  await terminal.shows(/^this is one:a$/);
  terminal.type(SWITCH + SWITCH);
  await terminal.shows(/^this is one:a\^\]$/);

  terminal.type(`\x1b[93;5u${DOWN}\rb`);
  await terminal.shows(/^this is two:b\n+Now in two\.$/);
  expect(await textOf('one')).toBe('this is one:a^]');
  expect(await client.list()).toMatchObject([
    { viewers: 0, holder: null },
    { viewers: 1, holder: null },
    { viewers: 0 },
  ]);
  terminal.type(DETACH);
  await terminal.shows('[detached from two]\ncode=0');
});

test('a session that has gone since the list was drawn is said to have, and the one shown stays', async () => {
  const { user, client } = await withSessions('one', 'two');
  const terminal = openTerminal(user, 'termyard attach one');
  await terminal.shows('this is one:');
  terminal.type(SWITCH);
  await terminal.shows('> two');
  await client.stop('two');
  terminal.type('\rstill');
  await terminal.shows(/^this is one:still\n+There is no session default::two/);
});

test.each(['terminal_switch_key: off', 'terminal_switch_key: Ctrl-G'])(
  'with %s, Ctrl-] is the session’s',
  async (setting) => {
    const { user } = await withSessions('one');
    user.write('.termyard/config.yaml', `defaults:\n  ${setting}\n`);
    const terminal = openTerminal(user, 'termyard attach one');
    await terminal.shows('this is one:');
    terminal.type(SWITCH);
    await terminal.shows('this is one:^]');
    terminal.type('\x07');
    await terminal.shows(setting.endsWith('off') ? '^]^G' : 'Attach to:');
    terminal.type(DETACH);
    await terminal.shows('code=0');
  },
);

test('an attention is news once, and not if it is quiet or was there from the start', () => {
  const news = new News();
  const session = (since, more) => ({
    id: 'default::a',
    attention: { reason: 'question', text: 'Go on?', since, ...more },
  });
  expect(news.of(session(1))).toBeUndefined();
  news.begin();
  const told = [session(1), session(2, { quiet: true }), session(2), session(2)].map((each) => news.of(each));
  expect(told).toEqual([undefined, undefined, 'a: question: Go on?', undefined]);
});

test("a notification's text stays text", () => {
  expect(notification('4;1\x07\x1b\\\x9c\x1b[2J')).toBe(
    '\x1b]9;Termyard: 4;1\\u0007\\u001b\\\\u009c\\u001b[2J\x1b\\\x07',
  );
});

test("another session's attention reaches the terminal as a notification, and comes first in the choice", async () => {
  const { user, client } = await withSessions('one', 'two');
  const args = ['-c', String.raw`read; printf '\e]9;Build is done\a'; read`];
  await client.create('build', { program: 'bash', args, cwd: user.home });
  const terminal = openTerminal(user, 'termyard attach one');
  const notifications = [];
  terminal.emulator.parser.registerOscHandler(9, (text) => notifications.push(text) > 0);
  await terminal.shows('this is one:');
  await client.send('build', '\r');
  await terminal.shows('build: notice: Build is done (Ctrl-] switches)');
  expect(notifications).toEqual(['Termyard: build: notice: Build is done']);

  await client.send('two', 'later');
  terminal.type(SWITCH);
  await terminal.shows(/> build +notice: Build is done.*\n {2}two /);
});
