import path from 'node:path';
import { startCable } from '@termyard/testing/cable';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser, UNTIL_GO } from './support/user.js';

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
