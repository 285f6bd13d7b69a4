import { startNetwork } from '@termyard/testing/network';
import { startSshd } from '@termyard/testing/sshd';
import { expect, test } from 'vitest';
import { newUser } from './support/user.js';

/** Someone whose config names two machines, each with an sshd in a network namespace, and a session `dev`. */
async function threeMachines(context) {
  const addHost = await startNetwork(context);
  const here = newUser({ PLACE: 'here' });
  const hosts = {};
  const machines = { here };
  for (const name of ['build', 'gpu']) {
    const [user, network] = [newUser({ PLACE: name }), await addHost()];
    hosts[name] = await startSshd(context, user, { network });
    machines[name] = { ...user, ...network, client: await user.connect() };
    await machines[name].client.create('dev', { cwd: user.home });
  }
  here.write('.termyard/config.yaml', JSON.stringify({ defaults: { hosts } }));
  return machines;
}

test('a name stands for its machine, and list --everywhere asks them all, through a cut', async (context) => {
  const { here, build, gpu } = await threeMachines(context);
  expect(await here.termyard('--via', 'Build', 'run', 'dev', 'echo $PLACE')).toMatchObject({
    stdout: 'build\n',
  });
  expect((await here.termyard('completion', 'zsh', '--', 'list', '--via', '')).stdout).toBe('build\ngpu\n');
  await gpu.client.notify('dev', 'trained');

  build.cut();
  const listing = here.start('termyard', ['list', '--everywhere']);
  await expect.poll(() => listing.stdout).toMatch(/^gpu:\nID .*\ndev .*notice: trained$/m);
  expect(listing.stdout).not.toContain('build');
  expect(await listing.ended).toMatchObject({ code: 1, stdout: expect.stringMatching(/^build: down\. \S/m) });
  expect(listing.stdout).toMatch(/^local: no sessions$/m);

  build.mend();
  expect(await here.json('list', '--everywhere', '--json')).toMatchObject([
    { host: 'local', up: true, sessions: [] },
    { host: 'build', up: true, sessions: [{ id: 'default::dev', cwd: build.home }] },
    { host: 'gpu', up: true, sessions: [{ cwd: gpu.home, attention: { text: 'trained' } }] },
  ]);
}, 120_000);

test('a machine whose command fails is down, with what the command said', async () => {
  const user = newUser();
  user.write('.termyard/config.yaml', 'defaults:\n  hosts:\n    old: echo "no route" >&2; exit 255; true\n');
  const { code, stdout } = await user.termyard('list', '--everywhere', '--json');
  expect([code, JSON.parse(stdout)[1]]).toEqual([
    1,
    { host: 'old', up: false, problem: 'no route', sessions: [] },
  ]);
});
