import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from './support/site.js';
import { useBrowser } from './support/tab.js';

const openTab = useBrowser();

async function startAgent(site) {
  const manager = new TerminalManager({ adapter: new SessiondAdapter(site.client), poolSize: 1 });
  onTestFinished(() => manager.shutdown());
  return { manager, id: await manager.spawnTerminal({ id: 'fixer', type: 'worker' }) };
}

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

test("a person answers an agent's question", async (context) => {
  const site = await startSite();
  const { manager, id } = await startAgent(site);
  const tab = await openTab(context, site.broker.url);
  const asking = await manager.startCommand(id, 'read -p "Deploy? " answer; echo "heard $answer"');
  await expect.poll(() => tab.page.title()).toContain('Waiting for input');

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
