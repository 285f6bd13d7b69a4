import { readFileSync } from 'node:fs';
import path from 'node:path';
import { agentUser, LAST_WORDS, PASSWORD } from '@termyard/testing/agents';
import { expect } from 'vitest';
import { readWalkThrough, tablePattern } from './walk-through-page.js';
import { openWindow } from './window.js';

const [DETACH, CTRL_C] = ['\x1c', '\x03'];
const PATIENCE = { timeout: 120_000 };

/** Does what docs/walk-through.md tells its reader to do after installing, with `command` as `termyard`. */
export async function followWalkThrough(context, command) {
  const user = await agentUser(context, { ordinary: true, command });
  const page = readWalkThrough();
  const read = (file) => readFileSync(path.join(user.home, file), 'utf8');
  const sessions = async () => JSON.parse((await user.termyard('list', '--json')).stdout);
  const session = async (name) => (await sessions()).find(({ id }) => id === `project::${name}`);
  const becomes = (name, fields) => expect.poll(() => session(name), PATIENCE).toMatchObject(fields);
  const isTold = (words) => expect.poll(() => read('notified'), PATIENCE).toContain(words);
  // There is no desktop here.
  user.write('bin/notify-send', '#!/bin/sh\necho "$2 $3" >> ~/notified\n');
  user.write('bin/xdg-open', '#!/bin/sh\necho "$1" > ~/opened\n');
  user.write('project/sum.test.js', "throw new Error('2 + 2 is not 5');\n");

  expect(page.next('sh')).toMatch(/^npm install/);
  let window = openWindow(user, user.home);
  expect(await window.run(page.next('sh'))).toMatch(/^ok +keeper/m);
  await window.run(page.next('sh'));
  user.write('.termyard/config.yaml', page.next('yaml'));

  async function startAgent(agent, shell) {
    await window.start(page.next('sh'));
    await becomes(agent, { viewers: 1 });
    await user.prompt(`project::${agent}`, agent, [{ shell }]);
    await isTold(`project::${agent} approval`);
  }
  await startAgent('claude', 'sudo id');
  await window.leave(DETACH);
  await startAgent('gemini', 'node --test');
  await window.close();
  await becomes('gemini', { viewers: 0 });
  // The agents share the model, which from here on only ends their turns.
  user.model.script([]);

  window = openWindow(user, user.home);
  expect(await window.run(page.next('sh'))).toMatch(tablePattern(page.next('text')));
  async function approve(agent, question) {
    await window.start(page.next('sh'));
    await becomes(agent, { viewers: 1 });
    await user.answer(`project::${agent}`, question, () => window.type('\r'));
  }
  await approve('gemini', 'Allow execution');
  await user.sees('project::gemini', LAST_WORDS);
  await window.leave(DETACH);
  await approve('claude', 'Do you want to proceed');
  await isTold('project::claude-shell secret');
  await window.leave(DETACH);

  expect(await window.run(page.next('sh'))).toMatch(tablePattern(page.next('text')));
  await window.start(page.next('sh'));
  await window.shows('password for ada');
  window.type(`${PASSWORD}\r`);
  await window.shows('uid=0(root)');
  await window.leave(DETACH);
  await user.sees('project::claude', LAST_WORDS);
  expect(JSON.stringify(user.model.requests)).toContain('uid=0(root)');
  expect(JSON.stringify(user.model.requests)).not.toContain(PASSWORD);
  expect(await user.run(['grep', '-r', PASSWORD, path.join(user.home, '.termyard')])).toMatchObject({
    code: 1,
  });

  await window.start(page.next('sh'));
  await expect.poll(() => read('opened'), PATIENCE).toContain('#token=');
  const fetched = await user.run([
    'node',
    '-e',
    'fetch(process.argv[1]).then((r) => r.text()).then(console.log)',
    read('opened'),
  ]);
  expect(fetched.stdout).toContain('Termyard');
  await window.leave(CTRL_C);

  const history = await window.run(page.next('sh'));
  expect(history).toMatch(tablePattern(page.next('text')));
  const [, commandId] = /^(\S+) .* node --test$/m.exec(history);
  expect(await window.run(page.next('sh').replace('COMMAND_ID', commandId))).toContain('2 + 2 is not 5');

  const { pid } = await session('claude');
  await window.start(page.next('sh'));
  await becomes('claude', { pid, viewers: 1 });
  // An agent may move the cursor in the place of a space.
  await window.shows(new RegExp(LAST_WORDS.replaceAll(' ', ' *')));
  await window.leave(DETACH);
  await window.run(page.next('sh'));
  expect(await sessions()).toEqual([]);
  expect((await user.termyard('history')).stdout).toContain('sudo id');
  expect(page.rest()).toEqual([]);
}
