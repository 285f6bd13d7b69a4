import { agentUser } from '@termyard/testing/agents';
import { expect, test } from 'vitest';
import { newUser } from './support/user.js';

test.for(['claude', 'codex'])(
  'the log of %s has every request, also those that have scrolled away',
  async (agent, context) => {
    const user = await agentUser(context);
    await user.termyard('new', 'tui', '--', agent);
    await user.prompt('tui', agent, []);
    await user.sees('tui', 'The script has ended');
    const requests = Array.from({ length: 8 }, (_, index) => `please do part ${index} of the work`);
    for (const request of requests) {
      await user.termyard('send', 'tui', `\x1b[200~${request}\x1b[201~`);
      await user.sees('tui', request);
      await user.termyard('send', 'tui', '--key', 'Enter');
      await user.sees('tui', `${request}[^]*The script has ended`);
    }
    expect((await user.termyard('screen', 'tui')).stdout).not.toContain(requests[0]);
    await user.termyard('stop', 'tui');
    const { stdout } = await user.termyard('log', 'tui');
    expect(stdout.match(/please do part \d of the work/g)).toEqual(requests);
    expect(stdout.match(/The script has ended/g)).toHaveLength(requests.length + 1);
  },
);

test('the log follows redraws at each size that the session had, also after it has ended', async () => {
  const user = newUser();
  const client = await user.connect();
  const redraw = (name, rows) => String.raw`printf '${name}\n%050d\n\e[${rows}A\e[Jdone\n'`;
  await client.create('dev', { size: { cols: 200, rows: 30 } });
  await client.run('dev', redraw('wide', 1));
  await client.resize('dev', { cols: 20, rows: 30 });
  await client.run('dev', redraw('narrow', 3));
  await client.run('dev', String.raw`printf '\e[?1049h'`);
  expect((await client.screen('dev')).alternateScreen).toBe(true);
  await client.stop('dev');
  expect((await user.termyard('log', 'dev')).stdout).toMatch(/\nwide\ndone\n[^]*\nnarrow\ndone\n/);
});
