import { readFileSync } from 'node:fs';
import { needs, toPid } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openModernTerminal } from './support/modern.js';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

const DETACH = '\x1c';
/** Prints the answers to its argument, up to that for a status report. */
const ASK = String.raw`#!/bin/bash
stty -echo -icanon; printf "$1\e[5n"; read -r -d n answers; stty sane; echo "heard $answers" | cat -v
`;

test("a new session's first queries hear the terminal that starts it, and so do those after a restart", async (context) => {
  const python = needs(context, 'python3');
  const user = newUser();
  user.write('bin/ask', ASK);
  user.write('bin/claude', `#!/bin/sh\nask '\\e]11;?\\a\\e[?u\\e[16t\\e[c'; exec bash`);
  const terminal = openModernTerminal(user, 'termyard agent dev --with claude');
  await terminal.shows('heard ^[]11;rgb:ffff/ffff/ffff^G^[[?0u^[[6;20;9t^[[?1;2;4c');
  const winsize = `import fcntl, struct, termios; print(struct.unpack('4H', fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8))))`;
  terminal.type(`${python} -c "${winsize}"\r`);
  await terminal.shows('(24, 80, 720, 480)');
  terminal.type(DETACH);
  await terminal.shows('code=0');

  await user.termyard('daemon', 'restart');
  await user.termyard('send', 'dev', String.raw`clear; ask '\e]4;1;?\a\e[?u'`, '--key', 'Enter');
  await expect
    .poll(async () => (await user.termyard('screen', 'dev')).stdout)
    .toContain('heard ^[]4;1;rgb:1111/2222/3333^G^[[?0u');

  const plain = openTerminal(user, 'termyard attach dev');
  await plain.shows('heard');
  plain.type(String.raw`clear; ask '\e[?u\e[c'` + '\r');
  await plain.shows('heard ^[[?1;2c^[[0');
});

test('send encodes keys as the program has asked, until it is killed', async () => {
  const user = newUser();
  const screen = async () => (await user.termyard('screen', 'dev')).stdout;
  await user.termyard('run', 'dev', '--detach', String.raw`printf '\e[>1u'; echo "go"ing; cat -v`);
  await expect.poll(screen).toContain('going');
  await user.termyard('send', 'dev', '--key', 'S-Enter', '--key', 'Enter');
  await expect.poll(screen).toContain('^[[13;2u\n^[[13;2u');
  await user.termyard('interrupt', 'dev');
  await user.termyard('run', 'dev', '--detach', 'echo "aga"in; cat');
  await expect.poll(screen).toContain('again');
  await user.termyard('send', 'dev', '--key', 'C-c');
  expect((await user.termyard('wait', 'dev')).code).toBe(130);
});

test.for(['a detach', 'a kill'])(
  '%s puts back the modes, and the colours that the session changed',
  async (how) => {
    const user = newUser();
    const terminal = openModernTerminal(user, `sh -c 'echo $$ >pid; exec termyard attach dev'`);
    await terminal.shows('ready>');
    terminal.type(String.raw`printf '\e]4;1;#ff0000;99;#00ff00\a\e[?2027h'; echo "chang"ed` + '\r');
    await terminal.shows(/^changed\nready>/m);
    const before = terminal.received.length;
    if (how === 'a detach') terminal.type(DETACH);
    else process.kill(toPid(readFileSync(`${user.home}/pid`, 'utf8')), 'SIGKILL');
    const left = () => terminal.received.slice(before);
    await expect.poll(left).toContain('\x1b[?2027l');
    expect(left().match(/(?<=\x1b\])(4|1\d+)[^\x1b]*/g)).toEqual(['4;1;rgb:1111/2222/3333', '104;99']);
  },
);

test('a narrower terminal gets the whole of a question, and the directory', async () => {
  const user = newUser();
  const question = `${'0123456789'.repeat(6)}? `;
  await user.termyard(
    'new',
    'dev',
    '--',
    'sh',
    '-c',
    `printf '\\033]7;file://box/tmp\\007${question}'; read x`,
  );
  await user.termyard('wait', 'dev', '--for', '9\\?');
  const terminal = openTerminal(user, 'termyard attach dev', { cols: 40 });
  await terminal.shows('?');
  terminal.type('yes');
  await terminal.shows(`${question.slice(0, 40)}\n${question.slice(40)}yes`);
  expect(terminal.received).toContain('\x1b]7;file://box/tmp');
});
