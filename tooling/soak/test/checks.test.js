import { describe, expect, it } from 'vitest';
import { expectOnceOrRefused } from '../src/ordeals/keys.js';
import { expectSignatures } from '../src/ordeals/once.js';
import { Random } from '../src/random.js';
import { checkResult } from '../src/script.js';
import { RecordingViewer } from '../src/viewer.js';

/** A viewer of a stand-in session, which sends the given pieces. `behind` skips to a repaint. */
function viewerOf(...events) {
  const client = {
    closed: new Promise(() => undefined),
    attach(_id, { onData, onBehind, onSnapshot }) {
      for (const event of events) {
        if (event === 'behind') onSnapshot(onBehind());
        else onData(Buffer.from(event), () => undefined);
      }
    },
  };
  return new RecordingViewer().attach(client, 'id', {});
}

describe("the soak's checks", () => {
  const sent = Buffer.from('abcdef');

  it('pass a viewer that got every byte', async () => {
    expect((await viewerOf('abc', 'def')).expectWhole(sent)).toBe(true);
  });

  it.each([
    ['lost', ['ab', 'def']],
    ['repeated', ['abc', 'cdef']],
    ['cut off', ['abcde']],
  ])('catch bytes that were %s', async (_what, pieces) => {
    const viewer = await viewerOf(...pieces);
    expect(() => viewer.expectWhole(sent)).toThrow(/were due/);
    expect(() => viewer.expectTail(sent)).toThrow(/were due/);
  });

  it('let only a viewer that is not in control be skipped without a stall', async () => {
    const viewer = await viewerOf('a', 'behind', 'ef');
    expect(() => viewer.expectTail(sent)).not.toThrow();
    expect(() => viewer.expectWhole(sent)).toThrow(/kept drawing/);
  });

  it.each([
    { output: 'hi' },
    { exitCode: 1 },
    { status: 'cancelled' },
    { shellRestarted: true },
    { cwd: '/b' },
  ])('catch a result with %o', (wrong) => {
    const expected = { output: 'hi\n', cwd: '/a' };
    const right = { status: 'exited', exitCode: 0, omittedBytes: 0, shellRestarted: false, ...expected };
    expect(() => checkResult(right, expected)).not.toThrow();
    expect(() => checkResult({ ...right, ...wrong }, expected)).toThrow();
  });

  it('catch keys that were lost unseen, or arrived twice', () => {
    expect(() => expectOnceOrRefused(4, [1, 4], [3])).not.toThrow();
    expect(() => expectOnceOrRefused(4, [1, 4], [1])).toThrow(/2 to 3 were lost/);
    expect(() => expectOnceOrRefused(2, [1], [])).toThrow(/lost/);
    expect(() => expectOnceOrRefused(2, [1, 1, 2], [1])).toThrow(/arrived after/);
  });

  it('catch a command that ran twice, or after it was refused', () => {
    expect(() => expectSignatures(['1'], [{ signature: '1', times: [1] }])).not.toThrow();
    expect(() => expectSignatures(['1', '1'], [{ signature: '1', times: [0, 1] }])).toThrow(/2 times/);
    expect(() => expectSignatures(['1'], [{ signature: '1', times: [0] }])).toThrow(/1 times/);
  });
});

it('makes the same choices from the same seed', () => {
  const choices = (seed) => new Random(seed).fork().shuffle([...'abcdefghij']);
  expect(choices(7)).toEqual(choices(7));
  expect(choices(7)).not.toEqual(choices(8));
});
