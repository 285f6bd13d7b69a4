import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();

/** Headless Chromium shows no notifications, so this keeps them for the test. */
function keepNotifications() {
  window.shown = [];
  window.Notification = class extends EventTarget {
    static permission = 'default';
    static requestPermission = async () => (this.permission = 'granted');

    constructor(title, { body }) {
      super();
      window.shown.push(Object.assign(this, { text: `${title}: ${body}`, isOpen: true }));
    }

    close() {
      this.isOpen = false;
    }
  };
}

test('those who need someone come first, and the title, the icon and notifications follow them', async (context) => {
  const site = await startSite();
  const client = await site.client();
  const tab = await openTab(context, site.broker.url, {
    before: (page) => page.addInitScript(keepNotifications),
  });
  const { page } = tab;
  const icon = () => page.locator('link[rel=icon]').getAttribute('href');
  const shown = () => page.evaluate(() => window.shown.map(({ text, isOpen }) => [text, isOpen]));
  await tab.shows(PROMPT);

  await client.create('pager', { program: needs(context, 'less'), args: ['/etc/passwd'] });
  await client.create('api::build');
  await tab.lists(/pager\s+Waiting for input/);
  expect([await page.title(), await icon()]).toEqual(['shell-1 · Termyard', '/icon.svg']);
  await client.notify('api::build', 'Built');
  await tab.lists(/^Needs you\s+api\/build\s+Notice · Built/);

  await tab.button('Notify me when a terminal needs me').click();
  await client.create('api::deploy');
  await client
    .start('api::deploy', 'read -p "Ship it? " answer')
    .then(({ result }) => void result.catch(() => undefined));
  await tab.lists(/^Needs you\s+api\/deploy\s+Asks · Ship it\?\s+api\/build\s+Notice/);
  expect([await page.title(), await icon()]).toEqual([
    '(2) api/deploy: Asks · Ship it? · Termyard',
    '/icon-waiting.svg',
  ]);
  expect(await shown()).toEqual([['api/deploy: Asks · Ship it?', true]]);

  await page.evaluate(() => window.shown[0].dispatchEvent(new Event('click')));
  await tab.shows('Ship it?', 'api::deploy');
  await tab.enter('y');
  await expect.poll(shown).toEqual([['api/deploy: Asks · Ship it?', false]]);
  await page.keyboard.press('Alt+Shift+J');
  await expect.poll(() => page.title()).toBe('api/build · Termyard');
  expect(await icon()).toBe('/icon.svg');
});

test('a hidden tab is not a person looking, and in the grid news stays until its pane is chosen', async (context) => {
  const site = await startSite();
  const client = await site.client();
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);
  await client.create('other');
  await tab.button('Grid').click();
  await tab.shows(PROMPT, 'default::other');

  await tab.setVisibility('hidden');
  // Well past ten seconds, since a busy daemon sees a command begin late.
  await Promise.all([client.run(SHELL, 'sleep 12'), client.run('other', 'sleep 12; false')]);
  await expect.poll(() => tab.page.title()).toBe('(2) other: Failed · sleep 12; false · Termyard');
  await tab.setVisibility('visible');
  await expect.poll(() => tab.page.title()).toMatch(/^\(1\) other: Failed/);
  await tab.pane('default::other').locator('.xterm').click();
  await expect.poll(() => tab.page.title()).toBe('other · Termyard');
});
