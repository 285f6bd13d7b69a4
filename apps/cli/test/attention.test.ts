import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { COMMAND, newUser } from './support/user.js';

test('list puts those who need someone first, until a person has looked', async () => {
  const user = newUser();
  await user.termyard('run', 'calm', 'true');
  expect((await user.termyard('list')).stdout).not.toContain('ATTENTION');
  // It reaches the session's own daemon, wherever its environment points.
  await user.termyard('run', 'build', 'TERMYARD_HOME=~/elsewhere termyard notify It is built');
  await user.termyard('new', 'ask', '--', 'bash', '-c', "read -s -p 'Passphrase: '");
  await expect
    .poll(async () => (await user.termyard('list')).stdout)
    .toMatch(/^ID .* ATTENTION\nask .* secret: Passphrase:\nbuild .* notice: It is built\ncalm .* -\n$/);

  const reasons = async () => (await user.json('list', '--json')).map(({ attention }) => attention?.reason);
  await user.termyard('screen', 'build');
  expect(await reasons()).toEqual(['secret', 'notice', undefined]);
  await openTerminal(user, 'termyard screen build; termyard screen ask').shows('code=0');
  expect(await reasons()).toEqual(['secret', undefined, undefined]);
});

test('notify outside a session says what it needs', async () => {
  const user = newUser({ TERMYARD_SESSION: undefined });
  expect(await user.termyard('notify', 'hello')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--session'),
  });
});

test('events gives a line for each change, goes on after a restart, and says when the daemon stops', async () => {
  const user = newUser();
  await user.termyard('new', 'a');
  const stream = user.start(COMMAND, ['events']);
  const has = (event) =>
    expect
      .poll(() =>
        stream.stdout
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line)),
      )
      .toContainEqual(expect.objectContaining({ sessionId: 'default::a', ...event }));
  await has({ event: 'state', state: 'idle' });
  await user.termyard('run', 'a', '(exit 3)');
  await has({ event: 'command', text: '(exit 3)', typed: false, status: 'exited', exitCode: 3 });
  await user.termyard('notify', '--session', 'a', 'look');
  await has({ event: 'attention', attention: { reason: 'notice', text: 'look', since: expect.any(Number) } });

  await user.termyard('daemon', 'restart');
  await user.termyard('send', 'a', 'cat', '--key', 'Enter');
  await has({ event: 'attention', attention: null });
  await has({ event: 'state', state: 'waiting-for-input', asks: 'line', foreground: 'cat' });
  await user.termyard('send', 'a', '--key', 'C-d');
  await has({ event: 'command', text: 'cat', typed: true, status: 'exited', exitCode: 0 });
  expect(stream.stdout.match(/"look"/g)).toHaveLength(1);
  await user.termyard('stop', 'a');
  await has({ event: 'removed' });
  await user.termyard('daemon', 'stop');
  expect(await stream.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('shut down') });
});
