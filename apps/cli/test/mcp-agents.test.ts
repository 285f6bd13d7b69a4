import { AGENTS, agentUser, LAST_WORDS } from '@termyard/testing/agents';
import { expect, test } from 'vitest';

const call = (name, input) => ({ tool: `terminal_${name}`, input });
const run = (command, more) => call('run', { command, waitMs: 50_000, ...more });

/** A result without what the agent itself puts around every tool's text. */
const unwrapped = (result) =>
  result
    .replace(/^Wall time: .*\nOutput:\n?/, '')
    .replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/g, '')
    .trimEnd();

test.for(AGENTS)('the model of %s reads plain text once, and one line of status', async (agent, context) => {
  const user = await agentUser(context);
  await user.termyard('setup', agent);
  const { results } = await user.turn(agent, [
    run(`read -p 'Name? ' name; printf 'Hi "%s"\\n\\tbye\\n' "$name"`),
    call('send', { text: 'Ada', keys: ['Enter'], waitMs: 50_000 }),
    [run('sleep 0.3; echo one'), run('echo two; false')],
    run(`seq 50000 | sed 's/^/module /; 31415s/.*/error: no/'`),
    call('read', { pattern: 'error', context: 0 }),
    run('seq 15000'),
  ]);
  const [asked, answered, one, two, log, found, longest] = results.map(unwrapped);
  expect([asked, answered, one, two]).toEqual([
    'Name? \n[Waiting for input. Answer with terminal_send.]',
    'Ada\nHi "Ada"\n\tbye\n[Exited with code 0.]',
    'one\n[Exited with code 0.]',
    'two\n[Exited with code 1.]',
  ]);
  expect(found).toMatch(/^31415:error: no\n\[1 line matches.*\]$/);
  expect(log.length + found.length).toBeLessThan(10_000);
  // Our cut is the only one: the agent has added none of its own.
  expect(longest).toMatch(
    /^(\d+\n)+\[… \d+ bytes omitted …\]\n(\d+\n)+\[Exited with code 0\. .*terminal_read.*\]$/,
  );
  expect(longest.length).toBeGreaterThan(8000);
});

test.for(AGENTS)(
  "%s's own screen only listens, and takes a line from `termyard send`",
  async (agent, context) => {
    const user = await agentUser(context);
    await user.termyard('new', 'tui', '--', agent);
    await user.prompt('tui', agent, []);
    await user.sees('tui', LAST_WORDS);
    const asks = async () => JSON.parse((await user.termyard('list', '--json')).stdout)[0].asks;
    await expect.poll(asks).toBe('keys');

    await user.termyard('send', 'tui', 'what is six times seven', '--key', 'Enter');
    await expect.poll(() => JSON.stringify(user.model.requests.at(-1))).toContain('what is six times seven');
    await expect.poll(asks).toBe('keys');
  },
);
