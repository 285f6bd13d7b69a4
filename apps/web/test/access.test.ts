import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveWeb } from '../dist/index.js';
import { startSite, tokenOf } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';
import { freePort, startTunnel } from './support/tunnel.js';

const openTab = useBrowser();
const REVOKED = 'This link has been revoked';
const LOCKED = 'This page needs its token';

test('without the right token the page is locked and starts nothing', async (context) => {
  const site = await startSite();
  const { origin } = new URL(site.broker.url);
  const wrong = await openTab(context, `${origin}/#token=wrong`);
  await wrong.says(LOCKED);
  const bare = await openTab(context, origin);
  await bare.says(LOCKED);
  expect(await (await site.client()).list()).toEqual([]);

  await bare.page.getByLabel('URL with token').fill(site.broker.url);
  await bare.button('Open').click();
  await bare.shows(PROMPT);
  await wrong.page.goto(site.broker.url);
  await wrong.shows(PROMPT);
  expect(wrong.page.url()).toBe(`${origin}/`);

  await site.broker.close();
  await site.serve({ newToken: true });
  await bare.says(REVOKED);
});

test('a new token on another port ends the links of a running server at once, and they say so', async (context) => {
  const onRevoked = vi.fn();
  const site = await startSite({ onRevoked });
  const { url, watchUrl } = site.broker;
  const owner = await openTab(context, url);
  await owner.shows(PROMPT);
  const watcher = await openTab(context, watchUrl);
  await watcher.shows(PROMPT);

  const other = await serveWeb({ port: 0, newToken: true, daemon: site.daemon });
  onTestFinished(() => other.close());
  await owner.says(REVOKED);
  await watcher.says(REVOKED);
  expect(onRevoked).toHaveBeenCalledOnce();
  await watcher.page.goto(url.replace(`:${site.port}`, `:${new URL(other.url).port}`));
  await watcher.says(REVOKED);

  await owner.page.goto(url.replace(tokenOf(url), tokenOf(other.url)));
  await owner.shows(PROMPT);
});

test("the watch link does not take away a tab's control", async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);
  await tab.page.goto(site.broker.watchUrl);
  await tab.says('That link is watch-only. This tab keeps its own');
  await tab.page.reload();
  await tab.shows(PROMPT);
  await tab.enter('echo still ""mine');
  await tab.shows('still mine');
});

test('the server pings a quiet page', async (context) => {
  const [tunnel, port] = [await startTunnel(), await freePort()];
  tunnel.target = port;
  const site = await startSite({ port, origins: [tunnel.origin] });
  const intervals = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => intervals.mockRestore());
  const tab = await openTab(context, site.broker.url);
  await tab.shows(PROMPT);

  // A ping with no payload. Everything else that the server sends is a binary message.
  const pings = () => tunnel.toBrowser.filter((bytes) => bytes.includes(Buffer.of(0x89, 0))).length;
  tunnel.toBrowser.length = 0;
  for (const [tick, ms] of intervals.mock.calls) if (ms > 5000 && ms < 30_000) tick();
  await expect.poll(pings, { timeout: 5000 }).toBeGreaterThan(0);
});

test('the token leaves the address bar, and is in no request URL or cookie', async (context) => {
  const site = await startSite();
  const urls = [];
  const note = (request) => urls.push(request.url());
  const before = (page) => page.on('request', note).on('websocket', note);
  const { page, shows } = await openTab(context, site.broker.oneTimeUrl(), { before });
  await shows(PROMPT);
  await page.reload();
  await shows(PROMPT);

  expect(page.url()).toBe(`http://127.0.0.1:${site.port}/`);
  expect(urls.join()).not.toContain(tokenOf(site.broker.url));
  expect(await page.context().cookies()).toEqual([]);
});

test('the watch link shows the terminals, and neither types nor resizes', async (context) => {
  const site = await startSite();
  const owner = await openTab(context, site.broker.url);
  await owner.shows(PROMPT);
  await owner.button('Share a watch-only link').click();
  const link = await owner.page.getByLabel('Watch-only link', { exact: true }).inputValue();
  expect(link).toBe(site.broker.watchUrl);
  await owner.button('Dismiss').click();
  const client = await site.client();
  const { cols, rows } = await client.get(SHELL);

  const watcher = await openTab(context, link, { viewport: { width: 800, height: 500 } });
  await watcher.shows(PROMPT);
  await watcher.enter('echo watcher');
  await watcher.says('This link is watch-only');
  expect(await watcher.page.getByRole('button', { name: /New|Close|Start|Add/ }).count()).toBe(0);
  expect(await client.get(SHELL)).toMatchObject({ cols, rows });

  await owner.enter('echo owner');
  await watcher.shows(/^\$ echo owner\nowner\n\$$/);
});

test('another site can neither frame the page nor connect, even with the token', async (context) => {
  const site = await startSite();
  const other = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html').end(`<iframe src="${site.broker.url}"></iframe>`);
  });
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => other.close().closeAllConnections());

  const tab = await openTab(context, 'about:blank');
  const page = await tab.page.context().newPage();
  await page.goto(`http://127.0.0.1:${other.address().port}/`);
  expect(page.frames()[1].url()).toMatch(/^chrome-error:/);

  const outcome = await page.evaluate(
    ([port, token]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://127.0.0.1:${port}/api/relay`, ['termyard', `token.${token}`]);
        socket.onopen = socket.onerror = ({ type }) => resolve(type);
      }),
    [site.port, tokenOf(site.broker.url)],
  );
  expect(outcome).toBe('error');
});

test('another name for this address is refused', async (context) => {
  const site = await startSite();
  // Chromium itself resolves every name under localhost to loopback.
  const tab = await openTab(context, site.broker.url.replace('127.0.0.1', 'other.localhost'));
  await tab.says('Termyard does not serve this host');
});
