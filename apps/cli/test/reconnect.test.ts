import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startCable } from '@termyard/testing/cable';
import { freezeDaemon } from '@termyard/testing/daemon';
import { killAndAwaitNext } from '@termyard/testing/daemon-processes';
import { needs, UNTIL_GO } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

test('run, wait and attach carry on over a cut connection', async () => {
  const user = newUser();
  await user.termyard('daemon', 'start');
  const cable = await startCable({ ...user, socket: path.join(user.home, '.termyard/sessiond.sock') });
  const start = (...args) => user.start('termyard', args, { env: cable.env });
  const run = start('run', 'dev', `echo one; ${UNTIL_GO}; echo t""wo; (exit 4)`);
  await expect.poll(() => run.stdout).toBe('one\n');
  const wait = start('wait', 'dev');
  const terminal = openTerminal({ ...user, env: cable.env }, 'termyard attach dev');
  await expect.poll(() => wait.stdout).toBe('one\n');
  await terminal.shows(/^one$/m);

  cable.cut({ stayDown: true });
  user.write('go', '');
  await user.termyard('wait', 'dev');
  cable.mend();
  for (const { ended } of [run, wait])
    expect(await ended).toEqual({ code: 4, stdout: 'one\ntwo\n', stderr: '' });
  await terminal.shows(/^one\ntwo$/m);
  terminal.type('echo $((6 * 7))\r');
  await terminal.shows(/^42$/m);
});

const socketOf = (user) => path.join(user.env.TERMYARD_HOME, 'sessiond.sock');

test.for([
  ['is killed', (user) => killAndAwaitNext(socketOf(user), 'pid')],
  ['restarts', (user) => user.termyard('daemon', 'restart')],
])('wait, and attach with vim, carry on when the daemon %s', async ([, replaceDaemon], context) => {
  needs(context, 'vim');
  const user = newUser();
  await user.termyard('run', 'dev', '--detach', `echo one; ${UNTIL_GO}; echo two; (exit 4)`);
  const wait = user.start('termyard', ['wait', 'dev']);
  const terminal = openTerminal(user, 'termyard attach edit');
  await terminal.shows(/ready>$/);
  terminal.type('echo under""neath; vim --clean note\r');
  await terminal.shows('"note" [New]');
  terminal.type('iunsaved');
  await terminal.shows(/^unsaved\n~[^]*INSERT.*1,8/);
  await expect.poll(() => wait.stdout).toBe('one\n');
  const before = terminal.screen();

  await replaceDaemon(user);
  user.write('go', '');
  expect(await wait.ended).toEqual({ code: 4, stdout: 'one\ntwo\n', stderr: '' });
  await expect
    .poll(() => user.json('list', '--json'))
    .toContainEqual(expect.objectContaining({ viewers: 1 }));
  await expect.poll(terminal.screen).toBe(before);
  terminal.type(' text\x1b:wq\r');
  await terminal.shows(/^underneath\nready>$/m);
  expect(readFileSync(path.join(user.home, 'note'), 'utf8')).toBe('unsaved text\n');
});

test('keys that a dying daemon never read arrive once, or attach says that they may not have', async () => {
  const user = newUser();
  await user.termyard('new', 'cat', '--', 'sh', '-c', 'echo begin; cat');
  const terminal = openTerminal(user, 'termyard attach cat');
  await terminal.shows('begin');
  const kill = await freezeDaemon(socketOf(user));
  terminal.type('gap');
  await kill();
  await expect.poll(() => terminal.received).toMatch(/gap|keys may not have arrived|Nothing was typed/);
  await expect.poll(() => user.json('list', '--json')).toMatchObject([{ viewers: 1 }]);
  terminal.type('.');
  await terminal.shows(/^begin\n(gap)?\.$/m);
});
