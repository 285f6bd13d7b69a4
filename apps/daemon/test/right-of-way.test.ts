import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RightOfWay } from '../src/terminal/right-of-way.js';

const FLOOD = 64 * 1024;
const session = () => ({
  paused: false,
  setSlow(_reader: object, isSlow: boolean) {
    this.paused = isSlow;
  },
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a flood gives way briefly, and only while someone types elsewhere', () => {
  const [way, typed, other] = [new RightOfWay(), session(), session()];
  const pauses = (reader, length) => {
    way.read(reader, length);
    return reader.paused;
  };
  expect(pauses(other, FLOOD)).toBe(false);

  way.typed(typed);
  expect([pauses(typed, FLOOD), pauses(other, 100), pauses(other, FLOOD)]).toEqual([false, false, true]);
  vi.advanceTimersByTime(10);
  expect(other.paused).toBe(false);

  vi.advanceTimersByTime(1000);
  expect(pauses(other, FLOOD)).toBe(false);
});
