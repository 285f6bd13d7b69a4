import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { DrawingViewer } from '../viewer.js';

/** A person types without pause. Every key arrives once and in order, or a refusal tells of its loss. */
export async function keys(stage) {
  const { id, random } = stage;
  const person = await stage.connect('person', { kind: 'person' });
  const file = stage.world.write(`typed-${random.word()}`, '');
  await person.create(id, { program: 'sh', args: ['-c', `cat > ${file}`] });
  /** For each refusal, how many keys had been typed by then. */
  const refusals = [];
  let typed = 0;
  const viewer = await new DrawingViewer().attach(person, id, {
    size: { cols: 80, rows: 24 },
    onRefused: () => refusals.push(typed),
  });

  await stage.during('typing', async () => {
    for (; typed < 20 || stage.isRough(); await delay(random.int(0, 30)))
      viewer.attachment.write(`${++typed}\r`);
  });
  await person.send(id, 'end\r');
  await person.waitForScreen(id, /^end$/m);
  await viewer.expectScreenOf(person, id);
  await person.send(id, '\x04');
  await viewer.exited;
  const arrived = readFileSync(file, 'utf8').split('\n').slice(0, -2).map(Number);
  expectOnceOrRefused(typed, arrived, refusals);
  stage.world.count('keys that arrived once', arrived.length);
  stage.world.count('keys that were refused', typed - arrived.length);
}

/** The keys are the numbers from 1 to `typed`. Each run of missing ones needs a refusal that came during it. */
export function expectOnceOrRefused(typed, arrived, refusals) {
  let last = 0;
  for (const key of [...arrived, typed + 1]) {
    assert.ok(key > last, `Key ${key} arrived after key ${last}.`);
    assert.ok(
      key === last + 1 || refusals.some((count) => count > last && count <= key),
      `Keys ${last + 1} to ${key - 1} were lost without a word.`,
    );
    last = key;
  }
}
