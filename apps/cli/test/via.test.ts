import { readFileSync } from 'node:fs';
import path from 'node:path';
import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { toPid, UNTIL_GO } from '@termyard/testing';
import { startSshd } from '@termyard/testing/sshd';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

async function twoMachines(context) {
  const [here, there] = [newUser({ SECRET: 'local' }), newUser({ PLACE: 'far' })];
  return { here, there, via: await startSshd(context, there) };
}

test("commands run in the other machine's environment, and start nothing here", async (context) => {
  const { here, there, via } = await twoMachines(context);
  expect(await here.termyard('--via', via, 'run', 'dev', 'echo "$PLACE:$SECRET:$PWD"; (exit 3)')).toEqual({
    code: 3,
    stdout: `far::${there.home}\n`,
    stderr: '',
  });
  expect(await here.json('list', '--json', '--via', via)).toMatchObject([{ id: 'default::dev' }]);
  expect((await here.termyard('log', 'dev', '--via', via)).stdout).toContain('\nfar::');
  expect(await here.json('daemon', 'status', '--json')).toEqual({ running: false, pid: null });

  const terminal = openTerminal(here, `termyard attach dev --via '${via}'`);
  await terminal.shows('far::');
  terminal.type('echo $((6 * 7))\r');
  await terminal.shows(/^42$/m);
  terminal.type('\x1c');
  await terminal.shows('code=0');
});

test('after the connection is cut in mid-command, wait gives the result from the same shell', async (context) => {
  const { here, there, via } = await twoMachines(context);
  const shellPid = (await here.termyard('run', 'dev', '--via', via, 'echo $$')).stdout;
  const run = here.start('termyard', [
    'run',
    'dev',
    '--via',
    `echo $$ > ssh.pid; exec ${via}`,
    `echo started; ${UNTIL_GO}; echo $$; (exit 4)`,
  ]);
  await expect.poll(() => run.stdout).toBe('started\n');
  process.kill(toPid(readFileSync(path.join(here.home, 'ssh.pid'), 'utf8')), 'SIGKILL');
  expect(await run.ended).toMatchObject({ code: 125, stderr: expect.stringContaining('termyard wait') });
  there.write('go', '');
  expect(await here.termyard('wait', 'dev', '--via', via)).toEqual({
    code: 4,
    stdout: `started\n${shellPid}`,
    stderr: '',
  });
});

test('Ctrl-C interrupts the command, though it ends ssh too', async (context) => {
  const { here, there, via } = await twoMachines(context);
  const terminal = openTerminal(
    here,
    `trap : INT; termyard run dev --via '${via}' 'echo started; sleep 600'`,
  );
  await terminal.shows('started');
  terminal.type('\x03');
  await terminal.shows('code=130');
  expect(await there.json('wait', 'dev', '--json')).toMatchObject({ status: 'cancelled' });
});

test('a TerminalManager runs its pool on the other machine', async (context) => {
  const { here, there, via } = await twoMachines(context);
  const adapter = new SessiondAdapter(() => connect({ via, env: here.env }));
  const manager = new TerminalManager({ adapter, poolSize: 1 });
  try {
    const id = await manager.spawnTerminal({ id: 'worker', type: 'worker' });
    expect(await manager.executeCommand(id, 'echo "$PLACE:$SECRET:$CLAUDE_FLOW_AGENT"')).toBe('far::worker');
    expect(await there.json('list', '--json')).toMatchObject([{ id: 'default::worker' }]);
  } finally {
    await manager.shutdown();
  }
});

test.each([
  ['echo "no route" >&2; exit 255; :', 'no route'],
  ['PATH=/nowhere', 'termyard: .*not found'],
  ['echo Welcome to the host; :', 'Welcome'],
])('a transport that fails is quoted: %s', async (via, said) => {
  expect(await newUser().termyard('list', '--via', via)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(said),
  });
});
