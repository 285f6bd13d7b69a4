import assert from 'node:assert/strict';
import { TerminalManager } from '@termyard/manager';
import { until } from '@termyard/testing/sandbox';
import { interleave, time } from '../measure.js';

export default async function spawn({ sandbox, report, quick }) {
  sandbox.write('.bashrc', 'sleep 0.3; RC=read\n');
  const profile = { id: 'bench', type: 'bench', metadata: { workingDirectory: sandbox.env.TMPDIR } };
  const timeSpawn = async (manager) => {
    let session;
    const elapsed = await time(async () => (session = await manager.spawnTerminal(profile)));
    assert.equal(await manager.executeCommand(session, 'echo "$RC $CLAUDE_FLOW_AGENT"'), 'read bench');
    await manager.terminateTerminal(session);
    return elapsed;
  };

  const warm = new TerminalManager({ poolSize: 1 });
  await warm.initialize();
  const whenWarm = () =>
    until('the pool to fill', async () => (await warm.getHealthStatus()).metrics.availableTerminals > 0);
  const samples = await interleave(
    {
      'from a warm pool': () => whenWarm().then(() => timeSpawn(warm)),
      async 'cold start'() {
        await whenWarm();
        const cold = new TerminalManager({ poolSize: 1 });
        return timeSpawn(cold).finally(() => cold.shutdown());
      },
    },
    { rounds: quick ? 2 : 15 },
  );
  await warm.shutdown();

  const ms = report.add('ms', samples, 'cold start');
  const ratio = ms['from a warm pool'] / ms['cold start'];
  report.target('`spawnTerminal` from a warm pool ÷ a cold start', ratio, { atMost: 0.1 });
  return '`spawnTerminal` with an rc file that takes 300 ms';
}
