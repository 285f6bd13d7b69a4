import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();

async function openShell(context, options = {}, settings = {}) {
  const site = await startSite(options);
  const tab = await openTab(context, site.broker.url, settings);
  await tab.shows(PROMPT);
  return { site, tab, page: tab.page, client: await site.client() };
}

test('it opens a shell at once, fits the window, and loads nothing from elsewhere', async (context) => {
  const hosts = new Set();
  const before = (page) => page.on('request', (request) => hosts.add(new URL(request.url()).host));
  const { site, tab, page, client } = await openShell(context, {}, { before });

  await tab.enter('echo $((6 * 7)) 漢字 🙂 $WORKSET_WORKSPACE');
  await tab.shows(/^42 漢字 🙂 default$/m);

  const drawnRows = () => page.locator('.xterm-rows > div').count();
  await page.setViewportSize({ width: 1500, height: 900 });
  await expect.poll(async () => (await client.get(SHELL)).cols).toBeGreaterThan(140);
  const { cols, rows } = await client.get(SHELL);
  await expect.poll(drawnRows).toBe(rows);
  await tab.enter('stty size');
  await tab.shows(`${rows} ${cols}`);

  // Wide characters fill the row at half as many, here and in the daemon.
  await tab.enter(`clear; printf '🥹%.0s' $(seq ${cols}); echo`);
  await tab.shows(new RegExp(`^(🥹){${Math.floor(cols / 2)}}\n[^]*\\$$`));
  expect(await tab.screen()).toBe((await client.screen(SHELL)).text);
  expect([...hosts]).toEqual([`127.0.0.1:${site.port}`]);
  expect(await page.getByTestId('debug-overlay').count()).toBe(0);
});

test("a program hears of kitty's keyboard, and gets Shift+Enter once it asks for that", async (context) => {
  const { tab, page } = await openShell(context);
  await tab.enter(String.raw`stty -icanon -echo; printf '\e[>1u\e[?u'; cat -v`);
  await tab.shows('^[[?1u');
  for (const key of ['Shift+Enter', 'a', 'Control+c', 'Escape']) await page.keyboard.press(key);
  await tab.shows('^[[?1u^[[13;2ua^[[99;5u^[[27u');
});

test('search, copy and paste', async (context) => {
  const { tab, page } = await openShell(context, {}, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.enter('echo need""le; seq 200');
  await tab.shows(/200\n\$$/);

  await page.keyboard.press('Control+Shift+F');
  await page.keyboard.type('needle');
  await tab.says('1 of 1');
  await tab.shows(/^needle$/m);
  for (const isSearching of [true, false]) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    if (!isSearching) await page.keyboard.press('Escape');
    await page.keyboard.press('Control+Shift+C');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('needle');
  }

  await page.keyboard.type('echo got-');
  await page.keyboard.press('Control+Shift+V');
  await page.keyboard.press('Enter');
  await tab.shows(/^got-needle$/m);
});

test('a large paste arrives whole, a larger is refused, and none can end its own brackets', async (context) => {
  const { site, tab, page } = await openShell(context, {}, { permissions: ['clipboard-write'] });
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('Control+Shift+V');
  };
  const text = 'é'.repeat(300_000);
  await tab.enter(`stty raw -echo; echo rea""dy; head -c 600000 > pasted; stty sane; echo fin""ished`);
  await tab.shows('ready');
  await paste('x'.repeat(1_000_001));
  await tab.says('Nothing was pasted');
  await paste(text);
  await tab.shows(/finished\n\$$/);
  expect(readFileSync(path.join(site.home, 'pasted'), 'utf8')).toBe(text);

  await paste('echo one\x1b[201~\necho two');
  await tab.shows(/\$ echo one\[201~\necho two$/);
});

test('under a flood the page answers, and Ctrl-C ends it', async (context) => {
  const { tab, page } = await openShell(context, { defaults: { terminal_debug_overlay: 'on' } });
  const figure = async (name) =>
    Number((await page.locator(`dt:text-is("${name}") + dd`).innerText()).replace(/\D/g, ''));

  await tab.enter('yes');
  let worstBacklog = 0;
  await expect
    .poll(async () => {
      worstBacklog = Math.max(worstBacklog, await figure('Backlog'));
      return figure('Bytes out');
    })
    .toBeGreaterThan(1_500_000);
  expect(worstBacklog).toBeLessThan(1_000_000);
  await tab.lists('Running yes');

  await page.keyboard.press('Control+C');
  await tab.enter('echo af""ter');
  await tab.shows(/after\n\$$/);
  await expect.poll(() => figure('Bytes in')).toBe('yes\r\x03echo af""ter\r'.length);
  await tab.says(/Last input\s+\d+:\d\d:\d\d\s+Last output\s+\d+:\d\d:\d\d/);
});

test('a hidden tab does not pace its session, and catches up when shown', async (context) => {
  const { tab, page, client } = await openShell(context, {}, { before: (tab) => tab.clock.install() });
  const sent = [];
  const cdp = await page.context().newCDPSession(page);
  cdp.on('Network.webSocketFrameSent', ({ response }) => sent.push(atob(response.payloadData)));
  await cdp.send('Network.enable');

  // A hidden tab's timers stop.
  await page.clock.pauseAt(Date.now() + 600_000);
  await tab.setVisibility('hidden');
  await expect.poll(() => sent.join()).toContain('"watch":true');
  expect(await client.run(SHELL, 'seq 1000000')).toMatchObject({ exitCode: 0 });

  await tab.setVisibility('visible');
  await page.clock.resume();
  await tab.shows(/999999\n1000000\n\$$/);

  // What was skipped is filled in from the daemon's scrollback.
  await expect.poll(() => sent.join()).toContain('"method":"attach"');
  await tab.enter('echo again');
  await tab.shows(/again\n\$$/);
  await page.keyboard.press('Control+Shift+F');
  await page.keyboard.type('999000');
  await tab.says('1 of 1');
});

test('ids, titles and output stay text, links are http(s), and output cannot use the clipboard', async (context) => {
  const { site, tab, page, client } = await openShell(
    context,
    {},
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );
  const markup = '<img src=x onerror=alert(1)>';
  const link = (target, text) => `\x1b]8;;${target}\x07${text}\x1b]8;;\x07\n`;
  const output = [
    `\x1b]0;title ${markup}\x07\x1b]52;c;?\x07\x1b]52;c;${btoa('replaced')}\x07`,
    link('javascript:alert(1)', 'script link'),
    link('file:///', 'file link'),
    link('https://example.invalid/named', 'named link'),
    `https://example.invalid/plain\n${markup}\n`,
  ];
  writeFileSync(path.join(site.home, 'output'), output.join(''));
  await page.evaluate(async () => {
    await navigator.clipboard.writeText('private');
    window.opened = [];
    window.open = (target) => void window.opened.push(target);
  });
  await client.create(`${markup}::${markup}`, { program: 'cat' });
  await tab.enter('clear; cat output');
  await tab.shows(`${markup}\n$`);
  await tab.lists(markup);
  await tab.says(`title ${markup}`);
  expect(await page.locator('img[src=x]').count()).toBe(0);

  for (const row of [0, 1, 2, 3]) {
    const { x, y } = await page.locator('.xterm-rows > div').nth(row).boundingBox();
    await page.mouse.move(x + 30, y + 8, { steps: 3 });
    if (row >= 2) await page.locator('[title^="https://example.invalid"]').waitFor();
    await page.mouse.click(x + 30, y + 8);
  }
  expect(await page.evaluate(() => window.opened)).toEqual([
    'https://example.invalid/named',
    'https://example.invalid/plain',
  ]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('private');
  await tab.enter('echo clean');
  await tab.shows(/\n\$ echo clean\nclean\n\$$/);
});

test("a program's queries get one answer each, with the page's colours", async (context) => {
  const { site, tab } = await openShell(context, {}, { colorScheme: 'dark' });
  writeFileSync(
    path.join(site.home, 'ask'),
    String.raw`stty -echo -icanon; printf '\e]11;?\a\e[5n'; read -rd n answer; stty sane; printf '%q\n' "$answer"`,
  );
  await tab.enter('bash ask');
  await tab.shows(/rgb:1414\/1717\/1c1c.*\n\$$/);
  await tab.enter('echo clean');
  await tab.shows(/\n\$ echo clean\nclean\n\$$/);
});

test('looking elsewhere loses no scrollback, a cut is marked, and search reaches past it', async (context) => {
  const { site, tab, page, client } = await openShell(context);
  const search = async (text) => {
    await page.keyboard.press('Control+Shift+F');
    await page.keyboard.insertText(text);
  };
  await client.create('other', { program: 'cat' });
  await tab.enter(`seq 5000 | sed '1200s/$/ err''or here/'`);
  await tab.shows(/5000\n\$$/);
  await tab.row('other').click();
  await tab.button('Grid').click();
  await tab.button('Grid').click();
  await site.broker.close();
  await tab.says('Disconnected');
  await site.serve();
  await tab.says(/\bConnected/);
  await tab.row('shell-1').click();
  await search('error here');
  await tab.says('1 of 1');
  await tab.shows(/^1200 error here$/m);

  await page.reload();
  await tab.shows(/5000\n\$$/);
  await search('ERROR here');
  await tab.says(/1 in earlier output\s+1198\s+1199\s+1200 error here\s+1201/);
  await search('nowhere');
  await tab.says('No matches');
  expect(await page.getByText('cut off here').count()).toBe(0);
  await search((await client.screen(SHELL, { scrollback: true })).text.split('\n')[0]);
  await tab.says('Earlier output is cut off here');
});

test('reverse video in the light theme is white on black', async (context) => {
  const { tab, page } = await openShell(context, {}, { colorScheme: 'light' });
  await tab.enter(String.raw`printf '\e[7m%s\e[m\n' rev""ersed`);
  const colors = () =>
    page
      .getByText('reversed')
      .evaluate((span) => [getComputedStyle(span).color, getComputedStyle(span).backgroundColor]);
  await expect.poll(colors).toEqual(['rgb(255, 255, 255)', 'rgb(34, 39, 46)']);
});
