import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OutputLog } from '../src/commands/output-log.js';
import { setUp, shell } from './support/daemon.js';

/** Each step after the first waits for a line of input, which is not echoed. */
const steps = (...formats) =>
  `stty -echo; ${formats.map((format) => `printf '${format}'`).join('; read; ')}; stty echo`;
const BLOCK = steps('top\\né 1\\nb 1\\n', '\\033[2Aé 2\\nb 1\\n', '\\033[2Aé 2\\nb 3\\nend\\n');
const LAST = 'top\né 2\nb 3\nend\n';

test('a wait gives only the lines that changed, and the result only the last frame', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const running = await client.start('a', BLOCK);
  expect((await running.wait()).output).toBe('top\né 1\nb 1\n');
  running.write('\n');
  expect((await running.wait()).output).toBe('é 2\n');
  running.write('\n');
  expect((await running.wait()).output).toBe('b 3\nend\n');
  expect((await running.result).output).toBe(LAST);

  const late = await client.follow(running.id);
  expect((await late.wait()).output).toBe(LAST);
  expect(late.offset).toBe(running.offset);
  expect(await client.readOutput(running.id, { lastFrames: true })).toMatchObject({
    text: LAST,
    nextOffset: running.offset,
  });
});

test('a follower that knows nothing of redraws has each line at once, and its text never changes', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  let text = '';
  const running = await client.start('a', BLOCK, { onOutput: (more) => (text += more) });
  await running.wait();
  expect(text).toBe('top\né 1\nb 1\n');
  running.write('\n\n');
  await running.result;
  expect(text).toBe('top\né 1\nb 1\né 2\nb 1\né 2\nb 3\nend\n');
  expect((await client.readOutput(running.id)).text).toBe(text);
});

test('a redraw counts wrapped lines at the size that the session has by then', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const running = await client.start('a', steps('top\\n', '%050d\\n\\033[3A\\033[Jdone\\n'));
  await running.wait();
  await client.resize('a', { cols: 20, rows: 10 });
  running.write('\n');
  expect((await running.result).output).toBe('top\ndone\n');
});

test('pages of last frames add up to the text that stands', () => {
  const change = fc.record({
    back: fc.nat(4),
    lines: fc.array(fc.constantFrom('a\n', 'é日\n', '\n'), { maxLength: 4 }),
  });
  const property = fc.property(fc.array(change), fc.integer({ min: 4, max: 30 }), (changes, maxBytes) => {
    const log = new OutputLog();
    const standing = [];
    for (const { back, lines } of changes) {
      const redrawn = standing.splice(Math.max(0, standing.length - back), back, ...lines);
      log.apply([{ redrawnBytes: Buffer.byteLength(redrawn.join('')), settled: lines.join('') }]);
    }
    let text = '';
    for (let offset = 0; offset < log.length;) {
      const page = log.readLastFrames(offset, maxBytes);
      text += page.bytes.toString();
      offset = page.nextOffset;
    }
    expect(text).toBe(standing.join(''));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the record of redraws is bounded, and right for the latest text', () => {
  const log = new OutputLog();
  log.append('x\n');
  for (let count = 0; count < 30_000; count++) log.apply([{ redrawnBytes: 2, settled: 'a\nx\n' }]);
  expect(log.redrawn.save().length).toBeLessThanOrEqual(10_000);
  expect(log.readLastFrames(log.length - 12, 100).bytes.toString()).toBe('a\na\na\nx\n');
});
