import assert from 'node:assert/strict';
import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { runScript } from '../script.js';

/** More agents than terminals share a pool, in this process or in the daemon. No lease sees an earlier one's state. */
export async function library(stage) {
  const { random, world } = stage;
  const shell = random.pick(world.shells);
  const workspace = stage.id.split('::')[1];
  const adapter = random.oneIn(2)
    ? new SessiondAdapter(await stage.connect('manager'), { shell, workspace })
    : undefined;
  stage.note(`pool: ${adapter ? 'daemon' : 'native'}`, shell);
  const settings = { poolSize: 2, recycleAfter: 2, acquireTimeout: 150_000 };
  const manager = new TerminalManager({ ...settings, ...(adapter ? { adapter } : { shell }) });

  const work = async (name, ownRandom) => {
    const profile = { id: name, type: 'worker', metadata: { workingDirectory: world.home } };
    const session = await manager.spawnTerminal(profile);
    try {
      assert.equal(await manager.executeCommand(session, 'echo "$CLAUDE_FLOW_AGENT:$SOAK"'), `${name}:`);
      const log = (step) => stage.log(`${name}: ${step}`);
      const run = (command, options) => manager.runCommand(session, command, options);
      await runScript({ world, random: ownRandom, log }, run);
    } catch (error) {
      stage.log(`${name} has failed`);
      throw error;
    } finally {
      await manager.terminateTerminal(session);
    }
  };
  try {
    await Promise.all(['a', 'b', 'c'].map((name) => work(name, random.fork())));
  } finally {
    await manager.shutdown();
    if (adapter) await world.stopAllSessions(`${workspace}::`);
  }
}
