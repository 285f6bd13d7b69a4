import { takeover, watcher } from '../mishaps.js';
import { checkResult, runScript } from '../script.js';
import { Register } from './once.js';

/** An agent runs commands, singly and queued, while others watch and take over. Each is exact, and runs once. */
export async function commands(stage) {
  const { id, random, world, daemon } = stage;
  const agent = await stage.connect('agent');
  const program = random.pick(world.shells);
  stage.note(`shell: ${program}`);
  await agent.create(id, { mode: 'agent', program, lease: true });
  const register = new Register(stage);
  const run = (command, options) =>
    register.run(command, (text) => agent.run(id, text, { ...options, queue: true }));

  await stage.amid([watcher, takeover], async () => {
    do {
      await run('cd; unset SOAK');
      await runScript(stage, run, { mayBeOrphaned: () => daemon.replaced.keeper > 0 });
      const words = Array.from({ length: 5 }, () => random.word());
      const queued = await stage.during('queued commands', () =>
        Promise.all(words.map((word) => run(`sleep 0.05; echo ${word}`))),
      );
      queued.forEach((result, index) => checkResult(result, { output: `${words[index]}\n` }));
    } while (stage.isRough());
  });
  register.check();
}
