import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { freezeDaemon } from '@termyard/testing/daemon';
import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';
import { freePort, startTunnel } from './support/tunnel.js';

const openTab = useBrowser();
const back = (tab) => tab.says(/\bConnected/);

test('a reload and a restarted broker bring vim back as it was, with nothing typed', async (context) => {
  needs(context, 'vim');
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  const { keyboard } = tab.page;
  await tab.shows(PROMPT);
  await tab.enter('echo under""neath; vim --clean note.txt');
  await tab.shows('"note.txt" [New]');
  await keyboard.type('ione');
  await tab.shows(/^one\n~[^]*INSERT.*1,4/);
  const before = await tab.screen();

  await tab.page.reload();
  await expect.poll(tab.screen).toBe(before);
  await keyboard.type(' two');
  await tab.shows(/^one two\n/);

  await site.broker.close();
  await tab.says(/Disconnected[^]*termyard web cannot be reached/);
  expect(await tab.page.title()).toBe('Disconnected · Termyard');
  await keyboard.type(' lost');
  await site.serve();
  await back(tab);
  await keyboard.type(' three');
  await keyboard.press('Escape');
  await tab.enter(':wq');
  await tab.shows(/underneath\n\$$/);
  expect(readFileSync(path.join(site.home, 'note.txt'), 'utf8')).toBe('one two three\n');
});

test('vim carries on over a killed and a restarted daemon, and keys in doubt are reported', async (context) => {
  needs(context, 'vim');
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  const { keyboard } = tab.page;
  await tab.shows(PROMPT);
  await tab.enter('echo under""neath; vim --clean note.txt');
  await tab.shows('"note.txt" [New]');
  await keyboard.type('ione');
  await tab.shows(/^one\n~[^]*INSERT.*1,4/);
  const before = await tab.screen();
  const isViewed = async () => {
    await using client = await site.client();
    await expect.poll(async () => (await client.get(SHELL)).viewers).toBe(1);
    await back(tab);
  };

  const kill = await freezeDaemon(path.join(site.env.TERMYARD_HOME, 'sessiond.sock'));
  await keyboard.type(' lost');
  await kill();
  await tab.says('The last keys may not have arrived');
  await isViewed();
  await tab.says(/The daemon crashed or was restarted.*\s+Nothing was lost/);
  expect(await tab.screen()).toBe(before);
  await keyboard.type(' two');
  await tab.shows(/^one two\n/);

  await (await site.client()).restart();
  await isViewed();
  await keyboard.type(' three');
  await keyboard.press('Escape');
  await tab.enter(':wq');
  await tab.shows(/underneath\n\$$/);
  expect(readFileSync(path.join(site.home, 'note.txt'), 'utf8')).toBe('one two three\n');
});

test('when the daemon dies with its keeper, the page says what has ended', async (context) => {
  const site = await startSite();
  const client = await site.client();
  await client.create('ci::job', { mode: 'agent' });
  await client
    .start('ci::job', 'echo wor""king; sleep 600')
    .then(({ result }) => void result.catch(() => undefined));
  const tab = await openTab(context, site.broker.url);
  await tab.lists('Running echo');
  await tab.shows('working');

  const { pid, keeperPid } = await client.info();
  const doomed = [pid, keeperPid].filter(Boolean);
  for (const signal of ['SIGSTOP', 'SIGKILL']) for (const one of doomed) process.kill(one, signal);
  await tab.says(/The daemon died.*\s+Every program in these terminals has ended: ci\/job \(echo/);
  await tab.says('This terminal has ended');
  await tab.shows('working', 'ci::job');
  await tab.button('Dismiss this message').click();
  await tab.says(/^(?![^]*The daemon died)/);
});

test('a snapshot that turns focus reports on sends none', async (context) => {
  const site = await startSite();
  const client = await site.client();
  await client.create('raw', { program: 'sh', args: ['-c', String.raw`printf '\033[?1004hready:'; cat`] });
  await client.waitForScreen('raw', /ready/);
  const tab = await openTab(context, site.broker.url);
  await tab.shows('ready:');
  await tab.page.keyboard.type('x');
  await tab.shows('x');
  expect(await tab.screen()).toBe('ready:x');
});

test.for(['cut', 'silence'])(
  'a connection that is lost (%s) mends, with what was missed',
  async (fault, context) => {
    const [tunnel, port] = [await startTunnel(), await freePort()];
    tunnel.target = port;
    const site = await startSite({ port, origins: [tunnel.origin] });
    const tab = await openTab(context, site.broker.url);
    await tab.shows(PROMPT);
    await tab.enter('echo before');
    await tab.shows(/before\n\$$/);

    tunnel[fault]();
    await tab.says('Disconnected');
    await (await site.client()).run(SHELL, 'echo meanwhile');
    tunnel.down = false;
    await tab.shows(/^\$ echo before\nbefore\n\$ echo meanwhile\nmeanwhile\n\$$/);
  },
);

test('a reload keeps the grid, its hidden terminals and the focus', async (context) => {
  const site = await startSite();
  const client = await site.client();
  for (const name of ['a', 'b', 'c']) await client.create(`w::${name}`, { program: 'cat' });
  const tab = await openTab(context, site.broker.url);
  await tab.button('Grid').click();
  await tab.pane('w::b').getByLabel('Hide from the grid').click();
  await tab.pane('w::c').locator('.xterm').click();

  await tab.page.reload();
  await expect.poll(tab.paneIds).toEqual(['w::a', 'w::c']);
  await tab.page.keyboard.type('here');
  await tab.shows('here', 'w::c');
});

test('after the daemon has stopped, shells come back under their last screen, but not one that was stopped', async (context) => {
  const site = await startSite();
  const client = await site.client();
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);
  await tab.button('New terminal').click();
  await tab.shows(PROMPT, 'default::shell-2');
  await tab.enter('echo ear""lier');
  await tab.shows('earlier');
  await client.create('gone');
  await tab.lists('gone');

  await site.broker.close();
  await client.stop('gone');
  await site.serve();
  await tab.lists(/^(?![^]*gone)/);

  await tab.enter('sleep 600');
  await tab.lists('Running sleep');
  await client.shutdown();
  await tab.shows(/earlier[^]*new shell[^]*\$$/i, 'default::shell-2');
  await tab.says(/The daemon was stopped.*\s+Every program .* has ended: shell-1, shell-2 \(sleep\)\. Saved/);
  expect((await (await site.client()).list()).map(({ id }) => id)).toEqual([SHELL, 'default::shell-2']);
});

test('a new tab lists the saved sessions, restores one, and starts a new terminal over none', async (context) => {
  const site = await startSite();
  const client = await site.client();
  for (const name of ['shell-2', 'unwanted']) await client.create(name);
  await client.run('shell-2', 'cd /usr; echo ear""lier');
  await client.shutdown();

  const tab = await openTab(context, site.broker.url);
  await tab.lists(/Saved[^]*shell-2\s+\/usr\s+cd \/usr; echo/);
  await tab.button('New terminal').click();
  await tab.shows(PROMPT, 'default::shell-3');
  await tab.button('Forget unwanted').click();
  await tab.lists(/^(?![^]*unwanted)/);
  await tab.page.getByRole('list', { name: 'Saved' }).getByText('shell-2').click();
  await tab.shows(/earlier[^]*is from[^]*new shell/, 'default::shell-2');
  await tab.lists(/^(?![^]*Saved)/);
});

test('a daemon that cannot start is explained on the page', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);
  const config = path.join(site.env.TERMYARD_HOME, 'config.yaml');
  writeFileSync(config, 'defaults:\n  terminal_idle_timeout: soon\n');
  await (await site.client()).shutdown();
  await tab.says(/Disconnected.*\s+The daemon was stopped[^]*terminal_idle_timeout/);
  writeFileSync(config, '');
  await back(tab);
});
