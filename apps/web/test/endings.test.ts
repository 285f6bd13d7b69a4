import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { startAgent, startSite } from './support/site.js';
import { PROMPT, SHELL, useBrowser } from './support/tab.js';

const openTab = useBrowser();

test('when a terminal or its prompt ends under a passphrase, the rest of that reaches no shell', async (context) => {
  const site = await startSite();
  const agent = await site.client({ name: 'deployer' });
  const tab = await openTab(context, site.broker.url);
  const { keyboard } = tab.page;
  await tab.shows(PROMPT);
  async function beginPassphrase() {
    await agent.create('job', { mode: 'agent' });
    const asking = await agent.start('job', 'read -rsp "Passphrase: " word');
    asking.result.catch(() => undefined);
    await tab.page.getByRole('button', { name: /Asks for a password · Passphrase:/ }).click();
    await tab.shows(/Passphrase:$/, 'default::job');
    await keyboard.type('correct ');
    return asking;
  }
  const everything = async () =>
    (await Promise.all((await agent.list()).map(({ id }) => agent.screen(id))))
      .map(({ text }) => text)
      .join();

  await beginPassphrase();
  await agent.stop('job');
  await tab.says('This terminal was closed by deployer');
  await keyboard.type('horse ');
  await tab.says('This terminal has ended, and takes no keys');
  await tab.shows(/Passphrase:/, 'default::job');
  expect(await tab.paneIds()).toEqual(['default::job']);

  await agent.create('job', { mode: 'agent' });
  await tab.says('A new terminal has taken the place');
  await tab.shows(/^\$$/);
  await tab.enter('battery');

  await (await beginPassphrase()).interrupt();
  await tab.says('The password prompt ended before you pressed Enter');
  await tab.enter('staple');
  await tab.enter('echo next ""line');
  await tab.shows('next line');
  expect(await everything()).not.toMatch(/horse|battery|staple/);
  expect((await agent.screen(SHELL)).text).toBe('$');
});

test('finished and failed agents stay, marked, with their last screens', async (context) => {
  const site = await startSite();
  for (const [name, command] of [
    ['good', 'echo all ""passed'],
    ['bad', 'echo it ""broke; (exit 2)'],
  ]) {
    const { manager, id } = await startAgent(site, name);
    await manager.runCommand(id, command);
    await manager.terminateTerminal(id);
  }
  const tab = await openTab(context, site.broker.url);
  await tab.lists(/good\s+Finished\s+bad\s+Failed · exit code 2: echo it/);
  await tab.shows('all passed');
  await tab.row('bad').click();
  await tab.shows('it broke');
  const mark = (name) =>
    tab
      .row(name)
      .locator('[data-mood]')
      .evaluate((dot) => getComputedStyle(dot).color);
  expect(await mark('good')).not.toBe(await mark('bad'));

  await tab.button('Clear the ended terminals of default').click();
  await tab.says('No terminals');
});

test('closing asks whenever a process would end, and names it', async (context) => {
  needs(context, 'vim');
  const site = await startSite();
  const tab = await openTab(context, site.broker.url);
  const listed = () => tab.page.getByRole('list', { name: 'Processes' }).innerText();
  await tab.shows(PROMPT);
  await tab.enter('sleep 4321 &');
  await tab.shows(/\[1\] \d+\n\$$/);
  // The second click lands beside the question.
  await tab.button('Close terminal').dblclick({ delay: 150 });
  await expect.poll(listed).toBe('sleep 4321');
  await tab.button('Keep it').click();

  await tab.enter('kill %1; wait; vim --clean note.txt');
  await tab.shows('"note.txt" [New]');
  await tab.page.keyboard.press('Control+Z');
  await tab.lists(/shell-1\s+Idle/);
  await tab.button('Close terminal').click();
  await expect.poll(listed).toBe('vim --clean note.txt');
  await tab.button('Close it').click();
  await tab.says('No terminals');
});
