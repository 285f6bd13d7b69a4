import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();

test('the sidebar follows each state, and waiting shows in the tab title', async (context) => {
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
  await tab.lists(/job\s+builder\s+Waiting for input/);
  await expect.poll(() => tab.page.title()).toBe('(1) Waiting for input: job · Termyard');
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
  await page.keyboard.press('Enter');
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

test('at phone width nothing overflows, the missing keys are there, and a finger scrolls', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url, {
    viewport: { width: 360, height: 700 },
    isMobile: true,
    hasTouch: true,
  });
  await tab.shows(PROMPT);
  await tab.button('Show the terminals').tap();
  await tab.button('New terminal').tap();
  await tab.shows(PROMPT, 'default::shell-2');

  await tab.enter('cat');
  await tab.says('Waiting for input');
  await tab.button('Ctrl').tap();
  await tab.page.keyboard.type('d');
  await tab.shows(/cat\n\$$/);
  await tab.button('Up').tap();
  await tab.shows(/cat\n\$ cat$/);
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await (await site.client()).get('shell-2')).cols).toBeLessThan(45);

  await tab.enter(' </dev/null; seq 200');
  await tab.shows(/200\n\$$/);
  const cdp = await tab.page.context().newCDPSession(tab.page);
  for (const [type, y] of [
    ['touchStart', 150],
    ['touchMove', 300],
    ['touchMove', 500],
  ]) {
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 150, y }] });
  }
  await tab.shows(/\n1[78]\d$/);
});
