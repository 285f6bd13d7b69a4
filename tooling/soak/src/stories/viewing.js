import assert from 'node:assert/strict';
import { watcher } from '../mishaps.js';
import { LINES, viewerBytes } from '../text.js';
import { RecordingViewer } from '../viewer.js';

/** A program floods its viewers and exits. The one in control is quick, slow, stalls, or is displaced on the way. */
export async function viewing(stage) {
  const { id, random } = stage;
  const lines = random.int(LINES / 3, LINES);
  const expected = viewerBytes(lines);
  const manner = random.oneIn(8) ? 'stalls' : random.pick(['quick', 'slow', 'resizes', 'displaced']);
  const [owner, other] = await Promise.all([
    stage.connect('owner'),
    stage.connect('other', { kind: 'person' }),
  ]);
  stage.note(`viewer in control: ${manner}`);

  // The program waits for a file, since typing would be echoed.
  const start = `start-${random.word()}`;
  const script = `until [ -e ${start} ]; do sleep 0.05; done; head -n ${lines} text; exit 7`;
  await owner.create(id, { program: 'sh', args: ['-c', script], lease: true });

  const [controller, successor] = [new RecordingViewer(), new RecordingViewer()];
  const [turnAt, size, pace] = [random.int(1, expected.length >> 1), random.size(), random.fork()];
  const turns = {
    resizes: () => controller.attachment.update({ size }),
    displaced: () => other.take(id),
  };
  let turn;
  await controller.attach(owner, id, {
    size: random.size(),
    drawMs: () => (manner === 'stalls' && !turn ? 4000 : manner === 'slow' ? pace.int(0, 40) : 0),
    onData() {
      if (controller.received >= turnAt) turn ??= Promise.resolve(turns[manner]?.()).catch((error) => error);
    },
  });
  await successor.attach(other, id, { size: random.size(), drawMs: () => pace.int(0, 20) });

  await stage.amid([watcher], async () => {
    stage.world.write(start, '');
    const exits = await Promise.all([controller.exited, successor.exited]);
    for (const exit of exits) assert.deepEqual(exit, { exitCode: 7, signal: null });
  });
  const outcome = await turn;
  // The program may have finished first.
  if (outcome instanceof Error && !/^TERMINAL_(CLOSED|NOT_FOUND)$/.test(outcome.code)) throw outcome;

  successor.expectTail(expected);
  if (manner === 'displaced' || manner === 'stalls') controller.expectTail(expected);
  else if (controller.expectWhole(expected)) stage.note("controlling viewer's bytes matched by checksum");
}
