import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_BACKLOG_CHARACTERS, Pacer } from '../src/tab/pacer.js';
import { skipAhead } from '../src/tab/skip-ahead.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function pacing(caughtUp = () => Promise.resolve()) {
  const shown = [];
  return { shown, pacer: new Pacer({ show: (text) => shown.push(text), caughtUp }) };
}

test('holds text until the tab opens, then shows a keystroke at once', async () => {
  const { shown, pacer } = pacing();
  pacer.write('a');
  pacer.write('b');
  expect(shown).toEqual([]);
  pacer.start();
  expect(shown).toEqual(['ab']);
  await vi.runAllTimersAsync();
  pacer.write('c');
  expect(shown).toEqual(['ab', 'c']);
});

test('shows the start and the end of a flood, and says that it skipped', async () => {
  const { shown, pacer } = pacing();
  pacer.start();
  pacer.write('first\r\n');
  for (let count = 0; count < 2000; count++) pacer.write('y\r\n'.repeat(10_000));
  pacer.write('last');
  await vi.runAllTimersAsync();
  const text = shown.join('');
  expect(text.length).toBeLessThan(MAX_BACKLOG_CHARACTERS + 100);
  expect(text.startsWith('first\r\n') && text.endsWith('y\r\nlast')).toBe(true);
  expect(text.match(/output skipped/g)).toHaveLength(1);
});

test('slows a source that can wait, and skips none of it', async () => {
  const { shown, pacer } = pacing();
  pacer.start();
  let acknowledged = 0;
  for (let count = 0; count < 100; count++) pacer.writeAll('x'.repeat(50_000), () => acknowledged++);
  await vi.advanceTimersByTimeAsync(1000);
  expect(acknowledged).toBe(21);
  await vi.runAllTimersAsync();
  expect([acknowledged, shown.join('').length]).toEqual([100, 5_000_000]);
});

test('sends no more to a window that has not caught up', async () => {
  const answers = [];
  const { shown, pacer } = pacing(() => new Promise((resolve) => answers.push(resolve)));
  pacer.start();
  for (let count = 0; count < 3; count++) pacer.write('x'.repeat(50_000));
  await vi.runAllTimersAsync();
  expect(shown).toHaveLength(1);
  answers[0]();
  await vi.runAllTimersAsync();
  expect(shown).toHaveLength(2);
});

test('shows nothing and leaves no timer once disposed', () => {
  const { shown, pacer } = pacing();
  pacer.start();
  pacer.write('a');
  pacer.write('b');
  pacer.dispose();
  pacer.write('c');
  expect([shown, vi.getTimerCount()]).toEqual([['a'], 0]);
});

test('a skip keeps the last state of each mode', () => {
  const text = skipAhead('\x1b[?1049h\x1b[?25;2004l one \x1b[?25h\x1b[?1049l two\nthree', 7);
  expect(text.startsWith('\x1b[?2004l\x1b[?25h\x1b[?1049l\x18')).toBe(true);
  expect(text.endsWith('\r\nthree')).toBe(true);
});

test.each([
  ['an escape', 'aaa\x1b[31mred\x1b[0m', 9, '\x1b[0m'],
  ['a character', '😀😀😀', 3, '😀'],
])('a skip never resumes inside %s', (_, text, keep, rest) => {
  expect(skipAhead(text, keep).split('\r\n').at(-1)).toBe(rest);
});
