import assert from 'node:assert/strict';
import { watcher } from '../mishaps.js';
import { expectSameChecksum, LINES, plainText } from '../text.js';
import { DrawingViewer } from '../viewer.js';
import { Register } from './once.js';

/** A client follows floods, and gets each whole. A viewer ends up with the session's screen. */
export async function flood(stage) {
  const { id, random, world } = stage;
  const client = await stage.connect('follower');
  await client.create(id, { mode: 'agent', program: random.pick(world.shells) });
  const viewer = await new DrawingViewer().attach(await stage.connect('viewer'), id, { watch: true });
  const register = new Register(stage);

  await stage.amid([watcher], async () => {
    do {
      const lines = random.int(LINES / 20, LINES / 2);
      let text = '';
      const onOutput = (piece, done) => {
        text += piece;
        setTimeout(done, 5);
      };
      const result = await stage.during('a flood', () =>
        register.run(`head -n ${lines} ~/text; (exit 3)`, async (command) => {
          const running = await client.start(id, command, {
            stdin: 'closed',
            flowControl: 'manual',
            onOutput,
          });
          return running.result;
        }),
      );
      assert.deepEqual([result.status, result.exitCode], ['exited', 3]);
      expectSameChecksum(text, plainText(lines), 'The followed text');
      stage.note('followed text matched by checksum');
      await viewer.expectScreenOf(client, id);
      assert.match((await client.screen(id)).text.replaceAll('\n', ''), new RegExp(`end of ${lines - 1}`));
    } while (stage.isRough());
  });
  register.check();
}
