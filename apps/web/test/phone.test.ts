import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { PROMPT, useBrowser } from './support/tab.js';

const openTab = useBrowser();

async function openPhone(context) {
  const site = await startSite();
  const viewport = { width: 360, height: 700 };
  const tab = await openTab(context, site.broker.url, { viewport, isMobile: true, hasTouch: true });
  await tab.shows(PROMPT);
  const cdp = await tab.page.context().newCDPSession(tab.page);
  async function drag(from, to) {
    const touch = (type, touchPoints, timestamp) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await touch('touchStart', [{ x: 150, y: from }]);
    for (const part of [0.25, 0.5, 1]) await touch('touchMove', [{ x: 150, y: from + (to - from) * part }]);
    // Dated as if the finger had rested first. Otherwise it is a fling, and the next tap may only stop that.
    await touch('touchEnd', [], Date.now() / 1000 + 0.2);
  }
  return { tab, drag, client: await site.client() };
}

test('at phone width nothing overflows, and the missing keys are there either way up', async (context) => {
  const { tab, client } = await openPhone(context);
  await tab.button('Show the terminals').tap();
  await tab.button('New terminal').tap();
  await tab.shows(PROMPT, 'default::shell-2');

  await tab.enter('cat');
  await tab.says(/Waiting for input|Asks/);
  await tab.button('Ctrl').tap();
  await tab.page.keyboard.type('d');
  await tab.shows(/cat\n\$$/);
  await tab.button('Up').tap();
  await tab.shows(/cat\n\$ cat$/);
  expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await client.get('shell-2')).cols).toBeLessThan(45);

  await tab.page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await client.get('shell-2')).cols).toBeGreaterThan(90);
  await tab.page.keyboard.type(' word');
  await tab.button('Ctrl').tap();
  await tab.button('Left').tap();
  await tab.page.keyboard.type('pass');
  await tab.shows(/\$ cat password$/);
});

test('a finger scrolls the scrollback, a pager and the grid', async (context) => {
  needs(context, 'less');
  const { tab, drag, client } = await openPhone(context);
  await tab.enter('seq 200');
  await tab.shows(/200\n\$$/);
  await drag(150, 500);
  await tab.shows(/\n1[78]\d$/);

  await tab.enter('seq 1000 1200 | less');
  await tab.shows(/^1000\n[^]*\n:$/);
  await drag(500, 150);
  await tab.shows(/^10[12]\d\n/);

  for (const name of ['b', 'c', 'd']) await client.create(name, { program: 'cat' });
  await tab.button('Show the terminals').tap();
  await tab.button('Grid').tap();
  await expect.poll(tab.paneIds).toHaveLength(4);
  await drag(550, 150);
  await expect
    .poll(() => tab.page.locator('.panes').evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(200);
});
