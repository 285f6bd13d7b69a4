import assert from 'node:assert/strict';
import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { checkResult } from '../script.js';
import { Register } from './once.js';

/** A manager leases terminals in the daemon and gives them back. No session is left over from a lost request. */
export async function pool(stage) {
  const { random, world } = stage;
  const workspace = stage.id.split('::')[1];
  const source = () => connect({ env: world.env, autoStart: false });
  const adapter = new SessiondAdapter(source, { shell: random.pick(world.shells), workspace });
  const manager = new TerminalManager({ adapter, poolSize: 1, acquireTimeout: 150_000 });
  const register = new Register(stage);
  try {
    do {
      const name = random.word();
      const spawning = () => manager.spawnTerminal({ id: name, type: 'worker' });
      const session = await stage.during('a lease', spawning).catch((error) => {
        // The commands that set a terminal up are hidden, and so are not stored for a successor.
        if (error.cause?.code !== 'TERMINAL_DISCONNECTED') throw error;
        stage.note('lease refused', error.message);
      });
      if (!session) continue;
      const result = await register.run('sleep 0.1; echo $CLAUDE_FLOW_AGENT', (text) =>
        manager.runCommand(session, text),
      );
      checkResult(result, { output: `${name}\n` });
      await manager.terminateTerminal(session);
      stage.note('terminal leased and given back');
    } while (stage.isRough());
  } finally {
    await manager.shutdown();
  }
  register.check();
  const listed = await (await stage.connect('inspector')).list();
  assert.deepEqual(
    listed.filter(({ workspaceId }) => workspaceId === workspace),
    [],
  );
  await world.stopAllSessions(`${workspace}::`);
}
