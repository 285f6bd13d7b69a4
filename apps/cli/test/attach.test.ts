import { readFileSync } from 'node:fs';
import path from 'node:path';
import { needs, toPid, UNTIL_GO } from '@termyard/testing';
import { killWithKeeper } from '@termyard/testing/daemon-processes';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

const DETACH = '\x1c';

test('the walk-through: start a build, close the terminal, attach again', async () => {
  const user = newUser();
  user.write('bin/build', `#!/bin/sh\necho compiling; ${UNTIL_GO}; echo built\n`);
  const first = openTerminal(user, 'termyard attach build');
  await first.shows('ready>');
  first.type('build\r');
  await first.shows('compiling');
  await first.close();
  await expect.poll(() => user.json('list', '--json')).toMatchObject([{ state: 'running', viewers: 0 }]);
  user.write('go', '');

  const second = openTerminal(user, 'termyard attach build');
  await second.shows(/^ready> build\ncompiling\nbuilt\nready>$/);
  second.type('exit 7\r');
  await second.shows('[build exited with 7]\ncode=7');
});

test("keeps the terminal's own history, and adds the session's", async () => {
  const user = newUser();
  await user.termyard('run', 'dev', 'seq 100');
  const terminal = openTerminal(user, 'echo earlier; termyard attach dev');
  await terminal.shows(/100\nready>$/);
  const numbers = Array.from({ length: 100 }, (_, index) => index + 1).join('\n');
  expect(terminal.everything()).toBe(`earlier\nready> seq 100\n${numbers}\nready>`);
});

test('vim takes keys, pastes, clicks and resizes, and is intact on coming back', async (context) => {
  const vim = needs(context, 'vim');
  const user = newUser();
  const sessionScreen = async () => (await user.termyard('screen', 'edit')).stdout.trimEnd();
  const first = openTerminal(user, 'termyard attach edit');
  await first.shows('ready>');
  first.type(`${vim} -u NONE -N -n --cmd 'set mouse=a ttymouse=sgr' notes.txt\r`);
  await first.shows(/^~$/m);
  first.type(`i\x1b[200~héllo\rworld${DETACH}\x1b[201~`);
  await first.shows(/^héllo\nworld\^\\\n/);
  first.type('\x1b[<0;1;1M\x1b[<0;1;1m>');
  await first.shows(/^>héllo/);
  first.resize(100, 30);
  await expect.poll(() => first.screen().match(/^~$/gm)?.length).toBe(27);
  expect(first.screen()).toBe(await sessionScreen());
  first.type(DETACH);
  await first.shows('[detached from edit]\ncode=0');

  const second = openTerminal(user, 'termyard attach edit', { cols: 100, rows: 30 });
  await second.shows('-- INSERT --');
  expect(second.screen()).toBe(await sessionScreen());
  expect(second.emulator.modes).toMatchObject({ applicationCursorKeysMode: true, mouseTrackingMode: 'drag' });
  second.type('\x1b:wq\r');
  await second.shows(/notes.txt\nready>$/);
  expect(readFileSync(path.join(user.home, 'notes.txt'), 'utf8')).toBe(`>héllo\nworld${DETACH}\n`);
});

test('a bare line feed moves straight down', async () => {
  const user = newUser();
  const terminal = openTerminal(user, 'termyard attach dev');
  await terminal.shows('ready>');
  terminal.type(String.raw`stty -opost; printf 'ab\ncd'; read` + '\r');
  await terminal.shows(/ab\n +cd/);
});

test.each([
  ['the detach key', 0, ({ terminal }) => terminal.type(DETACH)],
  ['the detach key as kitty sends it', 0, ({ terminal }) => terminal.type('\x1b[92;5u')],
  ['an exit', 3, ({ terminal }) => terminal.type('\r')],
  ['SIGTERM', 143, ({ pid }) => process.kill(pid, 'SIGTERM')],
  ['a lost daemon', 125, ({ user }) => killWithKeeper(path.join(user.env.TERMYARD_HOME, 'sessiond.sock'))],
])('the terminal is restored after %s', async (_, code, end) => {
  const user = newUser();
  const mess = String.raw`\e[?1049h\e[?1h\e=\e[?25l\e[?1003h\e[?1006h\e[?2004h\e[?1004h\e[?7l\e[4h\e[2;5r\e[41mmess\e(0`;
  await user.termyard('new', 'dev', '--', 'bash', '-c', `printf '${mess}'; read; exit 3`);
  const terminal = openTerminal(
    user,
    `stty -g; sh -c 'echo $$ > pid; exec termyard attach dev'; echo "got $?"; stty -g`,
  );
  const fresh = { ...terminal.emulator.modes };
  await terminal.shows('mess');
  await end({ user, terminal, pid: toPid(readFileSync(path.join(user.home, 'pid'), 'utf8')) });

  await terminal.shows(new RegExp(`^got ${code}\n(.+\n)+code=0`, 'm'));
  const { buffer, modes, _core: core } = terminal.emulator;
  expect(modes).toEqual(fresh);
  expect([buffer.active.type, core.coreService.isCursorHidden, core.buffer.scrollBottom]).toEqual([
    'normal',
    false,
    23,
  ]);
  expect(
    buffer.active
      .getLine(buffer.active.baseY + buffer.active.cursorY - 1)
      .getCell(0)
      .isAttributeDefault(),
  ).toBe(true);
  const settings = terminal.everything().match(/^[\da-f]+:[\da-f:]+$/gm);
  expect(settings).toEqual([settings[0], settings[0]]);
});

test('the detach key can be configured', async () => {
  const user = newUser();
  user.write('.termyard/config.yaml', 'defaults:\n  terminal_detach_key: Ctrl-]\n');
  await user.termyard('new', 'dev', '--', 'sh', '-c', 'stty raw -echo; echo go; cat -v');
  const terminal = openTerminal(user, 'termyard attach dev');
  await terminal.shows('go');
  terminal.type(DETACH);
  await terminal.shows('^\\');
  terminal.type('\x1d');
  await terminal.shows('code=0');
});

test("programs are told the terminal's colours", async () => {
  const user = newUser();
  const terminal = openTerminal(user, 'termyard attach dev');
  await expect.poll(() => terminal.received).toContain('\x1b]11;?');
  await terminal.shows('ready>');
  terminal.type('\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\' + String.raw`printf '\e]11;?\a'; cat` + '\r');
  await terminal.shows(/^ready> printf.*\n.*rgb:fdfd\/f6f6\/e3e3/);
});

test('attaching a session from inside itself is refused', async () => {
  const terminal = openTerminal(newUser(), 'termyard attach dev');
  await terminal.shows('ready>');
  terminal.type('termyard attach default::dev\r');
  await terminal.shows('already inside');
});

test('a large paste reaches a slow reader whole', async () => {
  const user = newUser();
  const paste = `${'x'.repeat(99)}\n`.repeat(40_000);
  const reader = `stty raw -echo; echo go; sleep 1; head -c ${paste.length} > pasted; exit 6`;
  await user.termyard('new', 'dev', '--', 'sh', '-c', reader);
  const terminal = openTerminal(user, 'termyard attach dev');
  await terminal.shows('go');
  terminal.type(paste);
  await terminal.shows('code=6');
  expect(readFileSync(path.join(user.home, 'pasted'), 'utf8') === paste).toBe(true);
});
