import assert from 'node:assert/strict';
import { watcher } from '../mishaps.js';
import { expectSameChecksum, LINES, plainText } from '../text.js';

/** A client follows a flood, loses its connection on the way, and goes on from where it was. */
export async function follow(stage) {
  const { id, random, world } = stage;
  const lines = random.int(LINES / 10, LINES);
  const expected = plainText(lines);
  const cuts = [1, 2].map(() => random.int(1, expected.length)).sort((a, b) => a - b);
  let client = await stage.connect('follower');
  await client.create(id, { mode: 'agent', program: random.pick(world.shells) });

  await stage.amid([watcher], async () => {
    let text = '';
    const onOutput = (piece, done) => {
      text += piece;
      if (text.length < (cuts[0] ?? Infinity)) return setImmediate(done);
      cuts.shift();
      void client.vanish();
    };
    let command = await client.start(id, `head -n ${lines} ~/text; (exit 3)`, {
      stdin: 'closed',
      flowControl: 'manual',
      onOutput,
    });
    for (;;) {
      const result = await command.result.catch((error) => {
        if (error.code !== 'TERMINAL_DISCONNECTED') throw error;
      });
      if (result) {
        assert.deepEqual([result.status, result.exitCode], ['exited', 3]);
        break;
      }
      client = await stage.connect('follower');
      command = await client.follow(command.id, { offset: command.offset, flowControl: 'manual', onOutput });
    }
    expectSameChecksum(text, expected, 'The followed text');
    stage.note('followed text matched by checksum');
  });
}
