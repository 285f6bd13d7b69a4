import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { AGENTS, agentUser } from '@termyard/testing/agents';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';

const QUESTIONS = {
  claude: 'Do you want to proceed',
  codex: 'Would you like to run',
  gemini: 'Allow execution',
};

test.for(AGENTS)('%s is listed as working, wanting approval, and done', async (agent, context) => {
  const user = await agentUser(context);
  user.write('.termyard/config.yaml', 'defaults:\n  notify: echo "$TERMYARD_REASON" >> ~/notified\n');
  await user.termyard('daemon', 'start');
  const terminal = openTerminal(user, `cd project; termyard agent --with ${agent}`, {
    cols: 120,
    rows: 40,
  });
  const id = `project::${agent}`;
  const listed = async () => JSON.parse((await user.termyard('list', '--json')).stdout)[0];
  const becomes = (session) => expect.poll(listed).toMatchObject(session);
  await becomes({ id, viewers: 1, foreground: agent });
  await terminal.close();
  await becomes({ viewers: 0, attention: null });

  let answerModel;
  const held = () => new Promise((resolve) => (answerModel = resolve));
  // Codex asks only for what leaves its sandbox.
  const input =
    agent === 'codex' ? { sandbox_permissions: 'require_escalated', justification: 'May I?' } : {};
  await user.prompt(id, agent, [() => held().then(() => ({ shell: 'touch made', input }))]);
  // Before that it may count as running only because it is busy with the keys.
  await expect.poll(() => answerModel).toBeDefined();
  await becomes({ state: 'running' });
  for (let sample = 0; sample < 3; sample++)
    expect(await listed()).toMatchObject({ state: 'running', foreground: agent, attention: null });

  answerModel();
  const text = agent === 'claude' ? expect.stringContaining('touch made') : agent;
  await becomes({ state: 'waiting-for-input', attention: { reason: 'approval', text } });
  expect(existsSync(path.join(user.project, 'made'))).toBe(false);

  await user.answer(id, QUESTIONS[agent]);
  await becomes({ attention: { reason: 'finished' } });
  expect(existsSync(path.join(user.project, 'made'))).toBe(true);
  await expect
    .poll(() => readFileSync(path.join(user.home, 'notified'), 'utf8'))
    .toBe('approval\nfinished\n');

  openTerminal(user, `termyard attach ${id}`);
  await becomes({ viewers: 1, attention: null });
});
