import { expect, test } from 'vitest';
import { startAgent, startSite } from './support/site.js';
import { PROMPT, useBrowser } from './support/tab.js';
import { freePort, startTunnel } from './support/tunnel.js';

const openTab = useBrowser();

test("an agent's terminal is watched at its size, taken over, and handed back", async (context) => {
  const site = await startSite();
  const { manager, id } = await startAgent(site);
  const tab = await openTab(context, site.broker.url);
  await tab.lists(/fixer\s+agent/);

  await tab.enter('echo refused');
  await tab.says('Take control to type');
  expect(await manager.executeCommand(id, 'stty size </dev/tty')).toBe('40 120');
  await tab.shows('40 120');
  expect(await tab.screen()).not.toContain('refused');
  expect(await tab.page.locator('.xterm-rows > div').count()).toBe(40);
  await tab.says('Read-only');

  await tab.button('Take control').click();
  await tab.lists(/fixer\s+you/);
  const queued = manager.executeCommand(id, 'echo "$NOTE"; stty size </dev/tty');

  // A reload is the same client, so the lease stays.
  await tab.page.reload();
  await tab.button('Hand back').waitFor();
  await tab.shows('40 120');
  await tab.enter('NOTE=from-a-person; echo "size: $(stty size)"');
  await tab.shows(/^size: (?!40 120)\d+ \d+$/m);

  await tab.button('Hand back').click();
  expect(await queued).toBe('from-a-person\n40 120');
  await tab.button('Take control').waitFor();
});

test('an agent that has entered another shell is shown to be there', async (context) => {
  const site = await startSite();
  const { manager, id } = await startAgent(site);
  const tab = await openTab(context, site.broker.url);
  await manager.enterShell(id, ['env', 'sh']);
  expect(await manager.executeCommand(id, 'echo "in $0"')).toBe('in sh');
  await tab.lists(/env sh · Idle/);
  await tab.shows(/^in sh$/m);
  expect(await tab.screen()).not.toContain('__ty');
});

test("a person answers an agent's question", async (context) => {
  const site = await startSite();
  const { manager, id } = await startAgent(site);
  const tab = await openTab(context, site.broker.url);
  const asking = await manager.startCommand(id, 'read -p "Deploy? " answer; echo "heard $answer"');
  await expect.poll(() => tab.page.title()).toContain('Deploy?');

  await tab.page.keyboard.press('Alt+Shift+C');
  await tab.button('Hand back').waitFor();
  await tab.enter('yes');
  expect((await asking.result).output).toContain('heard yes');
});

test("an agent's terminal without a lease keeps its size until a person types", async (context) => {
  const site = await startSite();
  const agent = await site.client();
  await agent.create('job', { mode: 'agent' });
  await agent.run('job', 'echo ready');
  const tab = await openTab(context, site.broker.url, { viewport: { width: 1400, height: 1000 } });
  await tab.shows('ready');
  expect(await agent.get('job')).toMatchObject({ cols: 120, rows: 40 });

  // A click in the empty room below the terminal puts the keyboard in it.
  await tab.page.mouse.click(800, 950);
  await tab.enter('echo "size: $(stty size)"');
  await tab.shows(/^size: (?!40 120)\d+ \d+$/m);
});

test('of two tabs, the one that typed last sets the size', async (context) => {
  const site = await startSite();
  const small = await openTab(context, site.broker.url);
  await small.shows(/\$$/);
  const large = await openTab(context, site.broker.url, { viewport: { width: 1600, height: 900 } });
  await large.shows(/\$$/);

  await large.enter('echo large $COLUMNS');
  await small.shows(/^large 1[5-9]\d$/m);
  await small.enter('echo small $COLUMNS');
  await large.shows(/^small (9|10)\d$/m);
});

test('a terminal that a person holds stays until they let go, and so does the prompt that they answer', async (context) => {
  const site = await startSite();
  const { manager, id } = await startAgent(site);
  const client = await site.client();
  const tab = await openTab(context, site.broker.url);
  await manager.startCommand(id, 'read -rsp "Passphrase: " word; echo "${#word} characters"');
  await tab.shows('Passphrase:');
  await tab.button('Take control').click();
  await tab.button('Hand back').waitFor();
  await tab.page.keyboard.type('correct ');
  const terminated = manager.terminateTerminal(id);
  await tab.enter('horse');
  await terminated;
  await tab.shows('13 characters');
  await tab.says('fixer has finished. This terminal ends when you hand it back.');
  await tab.enter('echo still ""here');
  await tab.shows('still here');

  await tab.button('Hand back').click();
  await tab.lists(/fixer\s+Finished/);
  expect((await client.screen('fixer')).text).not.toContain('horse');
});

test('after a hand-back the agent waits for what the person left running, and the page names that', async (context) => {
  const site = await startSite();
  const { manager, id } = await startAgent(site);
  const tab = await openTab(context, site.broker.url);
  await tab.button('Take control').click();
  await tab.button('Hand back').waitFor();
  const queued = manager.executeCommand(id, 'echo my turn');
  await tab.enter('sleep 600');
  await tab.lists('Running sleep');

  // The second click would land on Take control.
  await tab.button('Hand back').dblclick({ delay: 150 });
  await tab.says('The next command of fixer is waiting for sleep to end');
  await tab.button('Take control').click();
  await tab.button('Hand back').waitFor();
  await tab.page.keyboard.press('Control+C');
  await tab.button('Hand back').click();
  expect(await queued).toBe('my turn');
  expect(await tab.page.getByRole('alert').allInnerTexts()).toEqual([]);
});

test('losing control is told, with how and to whom', async (context) => {
  const [tunnel, port] = [await startTunnel(), await freePort()];
  tunnel.target = port;
  const site = await startSite({ port, origins: [tunnel.origin] });
  await startAgent(site);
  const client = await site.client();
  const first = await openTab(context, site.broker.url);
  await first.button('Take control').click();
  await first.button('Hand back').waitFor();

  const second = await openTab(context, site.broker.url);
  await second.shows(PROMPT);
  await second.button('Take control').click();
  await first.says(/You lost control of fixer\s+It was taken by another browser \(Chrome, \w+\)/);
  await second.button('Hand back').click();
  await first.says(/^(?![^]*lost control)/);
  await second.page.close();

  tunnel.cut();
  await expect.poll(async () => (await client.get('fixer')).holder.name).toBe('fixer');
  tunnel.down = false;
  await first.says(/You lost control of fixer\s+This page was cut off.* Now fixer holds it/);
});
