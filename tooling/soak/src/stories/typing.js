import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { watcher } from '../mishaps.js';
import { checkResult } from '../script.js';

/** A person types in the shell in which an agent runs commands, and leaves lines half typed. */
export async function typing(stage) {
  const { id, random, world } = stage;
  const [person, agent] = await Promise.all([
    stage.connect('person', { kind: 'person' }),
    stage.connect('agent'),
  ]);
  const program = random.pick(world.shells);
  stage.note(`shell: ${program}`);
  await person.create(id, { program });
  await agent.run(id, 'true');
  const keyboard = await person.attach(id, {
    size: { cols: 100, rows: 30 },
    flowControl: 'automatic',
    onData: () => undefined,
  });
  const type = async (text) => {
    stage.note('lines typed', JSON.stringify(text));
    keyboard.write(text);
    // Answered after the typing has arrived, which the agent's connection alone does not ensure.
    await keyboard.update({});
  };
  const expectOnScreen = async (text) => {
    const screen = await person.waitForScreen(id, new RegExp(text), { timeoutMs: 120_000 });
    assert.ok(screen.matched, `${text} is not on the screen:\n${screen.text}`);
  };
  /** Refusing is right while the person's own line may still be running. */
  const runWhenFree = async (command) => {
    stage.log(`sent ${command}`);
    return agent.run(id, command).catch((error) => {
      if (error.code !== 'TERMINAL_BUSY') throw error;
      stage.note(`typed error: ${error.code}`);
      return runWhenFree(command);
    });
  };

  const unrun = path.join(world.home, random.word());
  await stage.amid([watcher], async () => {
    for (let left = random.int(3, 8); left > 0; left--) {
      const [typed, ran] = [random.word(), random.word()];
      if (random.oneIn(2)) {
        await type(`\x15echo ${typed}-$((6 * 7))\r`);
        await expectOnScreen(`${typed}-42`);
      }
      if (random.oneIn(2)) await type(`\x15touch ${unrun} `);
      checkResult(await runWhenFree(`echo ${ran}`), { output: `${ran}\n` });
      world.count('command result checked');
    }
  });
  assert.ok(!existsSync(unrun), 'A half-typed line was run.');
}
