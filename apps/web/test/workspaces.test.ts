import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startAgent, startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();

test('the sidebar follows each state, and a question shows in the tab title', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);
  await tab.lists(/shell-1\s+Idle/);

  const agent = await site.client({ name: 'builder' });
  await agent.create('ci::job', { mode: 'agent', lease: true });
  const sleeping = await agent.start('ci::job', 'sleep 600');
  await tab.lists(/ci[^]*job\s+builder\s+Running sleep 600/);
  await sleeping.interrupt();

  const asking = await agent.start('ci::job', 'read -p "Sure? " answer');
  await tab.lists(/job\s+builder\s+Asks · Sure\?/);
  await expect.poll(() => tab.page.title()).toBe('(1) ci/job: Asks · Sure? · Termyard');
  asking.write('y\n');
  await expect.poll(() => tab.page.title()).toBe('shell-1 · Termyard');

  await tab.enter('exit 3');
  await tab.lists(/shell-1\s+Exited with code 3/);
  await tab.button('New shell').click();
  await tab.lists(/shell-1\s+Idle/);
  await tab.shows(PROMPT);
  await tab.enter('echo ag""ain');
  await tab.shows('again');

  await agent.stop('ci::job');
  await tab.lists(/^(?![^]*job)/);
});

test('a workspace starts in a directory, and its terminals open, switch and close', async (context) => {
  const site = await startSite();
  const project = path.join(site.home, 'my project');
  mkdirSync(project);
  writeFileSync(path.join(site.home, '.bashrc'), "PS1='$ '\n");
  const tab = await openTab(context, site.broker.url);
  const { page } = tab;

  await tab.button('New workspace').click();
  await tab.enter('~/missing');
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('missing');
  await page.getByLabel('Directory').fill(' ~/my project/ ');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await tab.button('Start workspace').dblclick();
  await tab.shows(PROMPT, 'my project::shell-1');
  await tab.enter('sleep 600');
  await tab.lists('Running sleep');

  await tab.button('New terminal').click();
  await tab.shows(PROMPT, 'my project::shell-2');
  await tab.enter('echo "$WORKSET_WORKSPACE|$PWD"');
  await tab.shows(`my project|${project}`);

  await tab.button('Grid').click();
  await tab.pane(SHELL).getByLabel('Hide from the grid').click();
  await expect.poll(tab.paneIds).toHaveLength(2);
  // The second click lands on the close button.
  await tab.pane().getByLabel('Show alone').dblclick();
  await tab.enter('echo still ""open');
  await tab.shows('still open', 'my project::shell-2');
  await tab.lists(/shell-2\s+Idle/);

  await tab.button('Close terminal').click();
  await tab.lists(/^(?![^]*shell-2)/);
  await page.getByRole('button', { name: /Running sleep/ }).click();
  await tab.button('Close terminal').click();
  await tab.button('Keep it').click();
  await tab.shows('sleep 600');
  await tab.button('Close terminal').click();
  await tab.button('Close it').click();
  await expect.poll(tab.paneIds).toEqual([SHELL]);
  await tab.button('Close terminal').click();
  await tab.says('No terminals');

  await page.evaluate(() => window.startWorkspaceTerminal('api', 'server'));
  await tab.shows(PROMPT, 'api::server');
});

test('the launcher starts the configured agent, or says that it is missing', async (context) => {
  const site = await startSite({ defaults: { agent: 'claude' }, path: '/usr/bin:/bin' });
  const tab = await openTab(context, site.broker.url);
  await tab.button('Start claude').click();
  await expect.poll(() => tab.page.getByRole('status').innerText()).toContain('claude');

  writeFileSync(path.join(site.home, 'bin/claude'), '#!/bin/sh\necho "a stand-in agent"; cat\n', {
    mode: 0o755,
  });
  await tab.button('Start claude').click();
  await tab.shows('a stand-in agent', 'default::claude-1');
  expect(await tab.page.getByRole('status').innerText()).toBe('');
});

test('the keyboard alone opens, arranges and reaches terminals, and types none of it', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  const press = (key) => tab.page.keyboard.press(`Alt+Shift+${key}`);
  const second = 'default::shell-2';
  await tab.shows(PROMPT);

  await press('N');
  await tab.shows(PROMPT, second);
  await press('G');
  await expect.poll(tab.paneIds).toEqual([SHELL, second]);
  await press('ArrowUp');
  await tab.enter('echo first');
  await press('S');
  await tab.page.keyboard.press('ArrowDown');
  await tab.page.keyboard.press('Enter');
  await press('K');
  await tab.says('Keyboard shortcuts');
  await tab.page.keyboard.press('Escape');
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.enter('echo second');

  await tab.shows(/^\$ echo first\nfirst\n\$$/, SHELL);
  await tab.shows(/^\$ echo second\nsecond\n\$$/, second);
  await tab.lists(/shell-2\s+Idle/);
  await press('W');
  await expect.poll(tab.paneIds).toEqual([SHELL]);
});

test('the theme follows the system until one is chosen, and settings are kept', async (context) => {
  const site = await startSite();
  const { page, button } = await openTab(context, site.broker.url, { colorScheme: 'dark' });
  const ink = () => page.locator('.xterm-rows').evaluate((rows) => getComputedStyle(rows).color);
  await expect.poll(ink).toBe('rgb(217, 222, 229)');
  await button('Appearance').click();
  await page.getByLabel('Theme').selectOption('light');
  await expect.poll(ink).toBe('rgb(34, 39, 46)');
  await page.getByLabel('screen reader').check();
  await page.reload();
  await expect.poll(ink).toBe('rgb(34, 39, 46)');
  await expect.poll(() => page.locator('.xterm-accessibility-tree').textContent()).toContain('$');
});

test('two directories with one last name are two workspaces, told apart in the grid', async (context) => {
  const site = await startSite();
  writeFileSync(path.join(site.home, '.bashrc'), "PS1='$ '\n");
  const { manager, id } = await startAgent(site);
  const tab = await openTab(context, site.broker.url);
  for (const [parent, workspace] of [
    ['one', 'api'],
    ['two', 'api-2'],
  ]) {
    mkdirSync(path.join(site.home, parent, 'api'), { recursive: true });
    await tab.button('New workspace').click();
    await tab.enter(`~/${parent}/api`);
    await tab.shows(PROMPT, `${workspace}::shell-1`);
  }
  await tab.button('New terminal').click();
  await tab.shows(PROMPT, 'api-2::shell-2');
  await tab.enter('echo "${PWD#~}"');
  await tab.shows('/two/api');

  await tab.button('Grid').click();
  const header = (pane) => tab.pane(pane).locator('header').innerText();
  expect(await header('api::shell-1')).toMatch(/^api\s\/\sshell-1/);
  expect(await header('api-2::shell-1')).toMatch(/^api-2\s\/\sshell-1/);
  expect(await header('default::fixer')).toMatch(/Read-only\s+agent/);

  await manager.executeCommand(id, 'printf "%0110d \\033[31m%s\\033[m\\n" 0 the-""end');
  const end = tab.pane('default::fixer').locator('.wrapped').getByText('the-end');
  const pane = await tab.pane('default::fixer').boundingBox();
  await expect
    .poll(() => end.boundingBox())
    .toSatisfy((word) => word.x + word.width < pane.x + pane.width && word.height > 10);
});

test('keys go to the terminal that was chosen, and a double click acts once', async (context) => {
  const site = await startSite();
  const client = await site.client();
  const names = ['a', 'b', 'c', 'd', 'e'];
  for (const name of names) await client.create(name);
  const tab = await openTab(context, site.broker.url);
  const { page } = tab;
  const reaches = async (name) => {
    const word = `to-${Math.random().toString(36).slice(2, 8)}`;
    await tab.shows(PROMPT, `default::${name}`);
    await tab.enter(`echo ${word}`);
    await tab.shows(new RegExp(`^${word}\n\\$$`, 'm'), `default::${name}`);
  };
  await tab.button('Search').click();
  await tab.row('b').click();
  await tab.row('a').click();
  await reaches('a');

  await tab.button('Grid').click();
  await tab.pane('default::c').getByRole('heading').click();
  await reaches('c');
  await tab.pane('default::a').getByLabel('Hide from the grid').dblclick({ delay: 100 });
  await reaches('c');
  await tab.pane('default::c').getByLabel('Hide from the grid').click();
  await reaches('d');
  expect(await tab.paneIds()).toEqual(['default::b', 'default::d', 'default::e']);
  await page.getByRole('heading', { name: 'Termyard' }).click();
  await reaches('d');

  await tab.button('Grid').click();
  await tab.button('Close terminal').click();
  await reaches('e');
  await tab.row('a').hover();
  const { x, y } = await tab.button('Close a').boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await tab.lists(/^(?![^]*\na\n)/);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await reaches('e');
  expect((await client.list()).map(({ terminalId }) => terminalId)).toEqual(['b', 'c', 'e']);
});

test('a terminal is renamed for everyone, and comes back from Saved under that name', async (context) => {
  const site = await startSite();
  const client = await site.client();
  await client.create('job', { mode: 'agent' });
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);
  await tab.page.keyboard.press('Alt+Shift+R');
  await tab.enter('API <b>server</b>');
  await tab.lists('API <b>server</b>');
  expect((await client.get('job')).label).toBe('API <b>server</b>');
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.enter('echo ear""lier');
  await tab.shows('earlier');

  await client.shutdown();
  await tab.page.getByRole('list', { name: 'Saved' }).getByText('API <b>server</b>').click();
  await tab.shows(/earlier[^]*new shell/, 'default::job');
  await expect.poll(() => tab.page.title()).toBe('API <b>server</b> · Termyard');
  await tab.button('Rename terminal').click();
  await tab.page.keyboard.press('Backspace');
  await tab.button('Rename').click();
  await expect.poll(() => tab.page.title()).toBe('job · Termyard');
});
