import { expect, test } from 'vitest';
import { startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();

/** Each mark in view, as its result and the command on the row beside it. */
function marksOf(tab) {
  return tab.pane().evaluate((pane) => {
    const middle = (element) => element.getBoundingClientRect().top + element.clientHeight / 2;
    const rows = [...pane.querySelectorAll('.xterm-rows > div')];
    return [...pane.querySelectorAll('.mark button')].map((mark) => {
      const row = rows.find((one) => Math.abs(middle(one) - middle(mark)) < 3);
      const command = row?.textContent
        .replaceAll('\u00a0', ' ')
        .replace(/^.*?\$ /, '')
        .trim();
      return `${mark.ariaLabel.replace('Command: ', '')}: ${command}`;
    });
  });
}

test('each command has a mark with its result, also after a reload, and keys jump between them', async (context) => {
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  const { keyboard } = tab.page;
  const hasMarks = (...marks) => expect.poll(() => marksOf(tab)).toEqual(marks);
  await tab.shows(PROMPT);
  const agent = await site.client();
  await agent.run(SHELL, 'seq 200; (exit 3)');
  await tab.enter('seq 300');
  await tab.shows(/^300\n.*\$$/m);
  await agent.run(SHELL, 'true');
  await tab.enter('false');
  await hasMarks('exit 0: true', 'exit 1: false');

  const pager = await agent.start(SHELL, String.raw`printf '\e[?1049hfull'; read; printf '\e[?1049l'`);
  await tab.shows(/^\s*full$/);
  await hasMarks();
  await tab.page.setViewportSize({ width: 900, height: 500 });
  await tab.page.reload();
  await tab.shows(/^\s*full$/);
  pager.write('\n');
  await hasMarks('exit 0: true', 'exit 1: false', expect.stringMatching(/^exit 0: printf/));

  for (let count = 0; count < 4; count++) await keyboard.press('Alt+Shift+ArrowLeft');
  await tab.shows(/^.*\$ seq 300\n1\n/);
  await keyboard.press('Alt+Shift+ArrowLeft');
  await hasMarks('exit 3: seq 200; (exit 3)');
  await keyboard.press('Alt+Shift+ArrowRight');
  await hasMarks('exit 0: seq 300');

  await tab.button('Command: exit 0').click();
  await expect
    .poll(() => tab.page.getByRole('document', { name: 'Output' }).textContent())
    .toMatch(/^1\n[^]*\n300\n$/);
  await tab.button('Show terminal').click();
  await tab.enter('clear');
  await tab.enter('sleep 600');
  await hasMarks('running: sleep 600');
});

test('a recorded terminal is replayed, with seeking, and from any command', async (context) => {
  const site = await startSite({ defaults: { terminal_record: 'on' } });
  const tab = await openTab(context, site.broker.url);
  const { keyboard } = tab.page;
  const agent = await site.client();
  const played = () => tab.page.locator('.ap-term').innerText();
  await tab.shows(PROMPT);
  for (const word of ['one', 'two', 'three'])
    await agent.run(SHELL, `echo said-$(echo ${word}) █; sleep 0.5`);

  await agent.run(SHELL, String.raw`printf '\e[31mred\e[m\n'`);

  await tab.button('Replay').click();
  const red = tab.page.locator('.ap-term').getByText('red', { exact: true }).last();
  await expect.poll(() => red.evaluate((text) => getComputedStyle(text).color)).toBe('rgb(189, 44, 54)');
  await expect.poll(() => tab.page.locator('.ap-playback-button').getAttribute('aria-label')).toBe('Play');
  await keyboard.press('0');
  await expect.poll(played).not.toContain('said-');
  for (let count = 0; count < 2; count++) await keyboard.press(']');
  await expect.poll(played).toMatch(/said-one[^]*echo two/);
  expect(await played()).not.toContain('three');
  const bar = await tab.page.locator('.ap-bar').boundingBox();
  await tab.page.mouse.click(bar.x + bar.width - 1, bar.y + 2);
  await expect.poll(played).toContain('said-three');
  await keyboard.press('Escape');
  await tab.enter('echo back');
  await tab.shows(/^back$/m);

  await agent.create('gone', { cwd: site.home });
  for (const command of ['sleep 1; echo early', 'echo late']) await agent.run('gone', command);
  await agent.stop('gone');
  await tab.button('Activity').click();
  await tab.page.getByRole('button', { name: /^echo late/ }).click();
  await tab.button('Replay from here').click();
  // Its first picture has the earlier command's output already.
  const first = await tab.page.waitForFunction(() => document.querySelector('.ap-term')?.textContent.trim());
  expect(await first.jsonValue()).toMatch(/echo early\s*early/);
});
