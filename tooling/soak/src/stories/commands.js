import { takeover, watcher } from '../mishaps.js';
import { runScript } from '../script.js';

/** An agent runs commands while others watch, take over, and perhaps kill its shell. */
export async function commands(stage) {
  const { id, random, world } = stage;
  const agent = await stage.connect('agent');
  const program = random.pick(world.shells);
  stage.note(`shell: ${program}`);
  await agent.create(id, { mode: 'agent', program, lease: true });

  const [killAfter, killDelayMs] = [random.int(0, 40), random.int(0, 20)];
  let sent = 0;
  let mayBeKilled = false;
  async function run(command, options) {
    if (sent++ === killAfter) {
      const { pid } = await agent.get(id);
      mayBeKilled = true;
      setTimeout(() => stage.killShell(pid, stage.daemon.keeperPid), killDelayMs);
    }
    return agent.run(id, command, { ...options, queue: true });
  }
  await stage.amid([watcher, takeover], () =>
    runScript(stage, run, { mayBeKilled: () => mayBeKilled }).catch((error) => {
      if (!mayBeKilled || !/^TERMINAL_(CLOSED|SPAWN_ERROR)$/.test(error.code)) throw error;
      stage.note(`typed error: ${error.code}`);
    }),
  );
}
