import { needs } from '@termyard/testing';
import { launchBrowser } from '@termyard/testing/browser';
import { startNetwork } from '@termyard/testing/network';
import { startSshd } from '@termyard/testing/sshd';
import { expect, onTestFinished, test } from 'vitest';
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
});

test('a machine whose command fails is down, with what the command said', async () => {
  const user = newUser();
  user.write('.termyard/config.yaml', 'defaults:\n  hosts:\n    old: echo "no route" >&2; exit 255; true\n');
  const { code, stdout } = await user.termyard('list', '--everywhere', '--json');
  expect([code, JSON.parse(stdout)[1]]).toEqual([
    1,
    { host: 'old', up: false, problem: 'no route', sessions: [] },
  ]);
});

test('the page shows every machine, one that is cut off as down, and keeps a watch link watch-only', async (context) => {
  needs(context, 'chromium');
  const { here, build, gpu } = await threeMachines(context);
  const web = here.start('termyard', ['web', '--port', '0', '--no-open', '--json']);
  onTestFinished(() => (web.child.kill(), web.ended));
  await expect.poll(() => web.stdout).toContain('}');
  const { url, watchUrl } = JSON.parse(web.stdout);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const lists = (pattern) => expect.poll(() => page.getByRole('navigation').innerText()).toMatch(pattern);
  const shows = (pattern) =>
    expect.poll(() => page.locator('section.focused .xterm-rows').innerText()).toMatch(pattern);
  await page.goto(url);
  await lists(/build\s+up\s+dev\s[^]*gpu\s+up\s+dev\s/);

  build.cut();
  await gpu.client.start('dev', 'read -p "Deploy? " answer; echo "$answer on $PLACE"');
  await lists(/Needs you\s+gpu: dev\s+Asks · Deploy\?/);
  expect(await page.title()).toMatch(/^\(1\) gpu: dev: Asks/);
  await lists(/build\s+down/);
  await page.getByRole('button', { name: /^gpu: dev/ }).click();
  await shows(/Deploy\?\s*$/);
  await page.keyboard.type('yes\n');
  await shows(/yes.on.gpu/);
  await lists(/local\s+up\s+shell-1\s[^]*build\s+down/);
  build.mend();
  await lists(/build\s+up\s+dev\s/);

  const watcher = await browser.newPage();
  const answers = [];
  watcher.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const readOnly = /"readOnly":(\w+)/.exec(payload.toString())?.[1];
      if (readOnly) answers.push(`${new URL(socket.url()).pathname} ${readOnly}`);
    }),
  );
  await watcher.goto(watchUrl);
  await watcher.getByRole('list', { name: 'On gpu' }).getByRole('button').click();
  await watcher.getByText('yes on gpu').waitFor();
  await watcher.keyboard.type('x');
  await watcher.getByText('This link is watch-only.').waitFor();
  // The page does not ask to be read-only: it is each machine's daemon that says so.
  await expect
    .poll(() => [...new Set(answers)].sort())
    .toEqual(['/api/relay true', '/api/relay/build true', '/api/relay/gpu true']);
});
