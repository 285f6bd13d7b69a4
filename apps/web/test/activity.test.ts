import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { storeHistory } from './support/history.js';
import { startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

function activityOf({ page }) {
  const rows = page.getByRole('list', { name: 'Commands' }).getByRole('button');
  const commands = () => rows.locator('code:first-child').allTextContents();
  return {
    rows,
    commands,
    lists: (texts) => expect.poll(commands).toEqual(texts),
    field: page.getByLabel('Search commands and output'),
    output: page.getByRole('document', { name: 'Output' }),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}

test('the activity lists, filters, searches, opens and copies commands, by keyboard', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url, CLIPBOARD);
  const { keyboard } = tab.page;
  const { rows, lists, field, output, clipboard } = activityOf(tab);
  await tab.shows(PROMPT);
  await tab.enter('echo mine');
  await tab.shows(/^mine$/m);
  const agent = await site.client({ name: 'robot' });
  await agent.create('app::build', { cwd: site.home, mode: 'agent' });
  const failing = `seq 30000; echo "<b>Error$((1 + 1)) (a.c)"; seq 30000; (exit 3)`;
  const { output: whole } = await agent.run('app::build', failing);

  await keyboard.press('Alt+Shift+A');
  await lists([failing, 'echo mine']);
  expect(await rows.first().innerText()).toMatch(/exit 3\s+app \/ build · robot · ~\s.*\d:\d\d:\d\d/);
  expect(await rows.last().innerText()).toMatch(/exit 0\s+shell-1 · typed in browser/);

  const slow = 'echo first; until [ -e ~/go ]; do sleep 0.05; done; echo second';
  await agent.start('app::build', slow);
  await lists([slow, failing, 'echo mine']);
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect.poll(() => output.innerText()).toMatch(/^first\s*$/);
  writeFileSync(path.join(site.home, 'go'), '');
  await expect.poll(() => output.innerText()).toMatch(/^first\nsecond/);
  await expect.poll(() => rows.first().innerText()).toContain('exit 0');
  await keyboard.press('Escape');

  await tab.page.getByLabel('Failed only').press('Space');
  await lists([failing]);
  await tab.page.getByLabel('Failed only').press('Space');
  await tab.page.getByLabel('Terminal', { exact: true }).selectOption(SHELL);
  await lists(['echo mine']);
  await tab.page.getByLabel('Terminal', { exact: true }).selectOption('');
  await field.fill('error2 (a');
  await lists([failing]);
  expect(await rows.first().innerText()).toContain('<b>Error2 (a.c)');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect
    .poll(() => output.locator('mark').evaluate((mark) => mark.getBoundingClientRect().top))
    .toSatisfy((top) => top > 100 && top < 640);
  await tab.button('Copy output').press('Enter');
  expect(await clipboard()).toBe(whole);
  await tab.button('Copy command').press('Enter');
  expect(await clipboard()).toBe(failing);

  await keyboard.press('Escape');
  await keyboard.press('Escape');
  await tab.enter('echo back');
  await tab.shows(/^mine\n.*\$ echo back\nback$/m, SHELL);
});

test('on a phone it pages through a long history, and finds the oldest', async (context) => {
  const site = await startSite();
  storeHistory(site, 20_000);
  const tab = await openTab(context, site.broker.url, { viewport: { width: 360, height: 640 } });
  const { rows, commands, lists, field, output } = activityOf(tab);
  const jobs = (from, step = 1, length = 100) => Array.from({ length }, (_, at) => `job ${from - at * step}`);
  await tab.button('Show the terminals').click();
  await tab.button('Activity').click();
  await lists(jobs(20_000));
  await rows.last().press('ArrowDown');
  await lists(jobs(19_900));
  await expect.poll(() => rows.first().evaluate((row) => row === document.activeElement)).toBe(true);
  await tab.button('Newer').click();
  await lists(jobs(20_000));
  await tab.page.getByLabel('Failed only').check();
  await lists(jobs(20_000, 1000, 20));
  await tab.page.getByLabel('Failed only').uncheck();

  await field.fill('result 1.');
  await expect.poll(commands).toEqual(['job 1']);
  await rows.click();
  await expect.poll(() => output.innerText()).toMatch(/^result 1\./);
  expect(await output.boundingBox()).toSatisfy(({ x, width }) => width > 300 && x + width <= 360);
  await tab.button('Back to the list').click();
  expect(await rows.isVisible()).toBe(true);
});

test('an output that was cut says so, and a watch link lists only the open terminals', async (context) => {
  const site = await startSite();
  storeHistory(site, 3);
  const agent = await site.client();
  await agent.create('build', { cwd: site.home, mode: 'agent' });
  const flood = `yes ${'x'.repeat(199)} | head -n 45000; echo last`;
  await agent.run('build', flood);
  const tab = await openTab(context, site.broker.watchUrl);
  const { rows, lists, output } = activityOf(tab);
  await tab.button('Activity').click();
  await lists([flood]);
  await rows.click();
  await expect.poll(() => output.locator('pre').last().textContent()).toMatch(/\nlast\n$/);
  expect(await output.evaluate((text) => text.textContent.match(/^[^x\n].*$/gm))).toEqual([
    expect.stringMatching(/\d+ bytes/),
    'last',
  ]);
});
