import { describe, expect, it } from 'vitest';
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
});

it('makes the same choices from the same seed', () => {
  const choices = (seed) => new Random(seed).fork().shuffle([...'abcdefghij']);
  expect(choices(7)).toEqual(choices(7));
  expect(choices(7)).not.toEqual(choices(8));
});
