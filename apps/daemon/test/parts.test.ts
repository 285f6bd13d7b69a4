import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Batcher } from '../src/batcher.js';
import { OutputLog } from '../src/commands/output-log.js';

afterEach(() => vi.useRealTimers());

test('the batcher never holds a lone piece, and joins a flood without loss', () => {
  vi.useFakeTimers();
  const batches = [];
  const batcher = new Batcher((pieces) => batches.push(pieces.join('')));
  for (let count = 1; count <= 20; count++) {
    batcher.add('k');
    expect(batches).toHaveLength(count);
    vi.advanceTimersByTime(5);
  }
  for (let count = 0; count < 1000; count++) batcher.add('f');
  vi.advanceTimersByTime(10);
  expect(batches.join('')).toBe('k'.repeat(20) + 'f'.repeat(1000));
  expect(batches.length).toBeLessThan(40);
  expect(vi.getTimerCount()).toBe(0);
});

test('pages of a command’s text are whole characters at their true offsets, also across the cut', () => {
  const scenario = fc.tuple(
    fc.string({ unit: fc.constantFrom('a', 'é', '漢', '😀'), minLength: 1 }),
    fc.constantFrom(0.001, 1, 7.9, 8.1, 10),
    fc.integer({ min: 50_000, max: 300_000 }),
  );
  const check = ([unit, mebibytes, pageBytes]) => {
    const piece = unit.repeat(Math.ceil((mebibytes * 2 ** 20) / 50 / Buffer.byteLength(unit)));
    const log = new OutputLog();
    for (let count = 0; count < 50; count++) log.append(piece);
    const whole = Buffer.from(piece.repeat(50));
    let [next, read] = [0, 0];
    while (next < log.length) {
      const { offset, bytes } = log.read(next, pageBytes);
      expect(bytes.length).toBeGreaterThan(0);
      expect(Buffer.from(bytes.toString()).equals(whole.subarray(offset, offset + bytes.length))).toBe(true);
      next = offset + bytes.length;
      read += bytes.length;
    }
    expect(read).toBeGreaterThanOrEqual(Math.min(whole.length, 7.9 * 2 ** 20));
    expect(log.keptBytes).toBeLessThanOrEqual(8 * 2 ** 20);
    for (let from = 2 ** 20 - 6; from < 2 ** 20 + 2 && from < whole.length - 8; from++) {
      expect(log.read(from, 4).bytes.toString()).toMatch(/^[aé漢😀]+$/u);
    }
  };
  fc.assert(fc.property(scenario, check), { seed: 1, numRuns: 25 });
});
