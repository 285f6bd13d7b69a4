import { expect, test } from 'vitest';
import { AlternateScreen } from '../src/alternate-screen.js';

test.each([
  ['a\x1b[?1049hb', true],
  ['\x1b[?47h', true],
  ['\x1b[?25;1047;1h', true],
  ['\x1b[\x1b[?1049h\x1b[?25l\x1b[!p', true],
  ['\x1b[?1049h\x1b[?1049l', false],
  ['\x1b[?1049h\x1bc', false],
  ['\x1b[1049h\x1b[?10490h\x1b[?1049$p[?1049h', false],
])('%j leaves it at %s, wherever it is split', (text, active) => {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at++) {
    const screen = new AlternateScreen();
    screen.read(bytes.subarray(0, at));
    screen.read(bytes.subarray(at));
    expect(screen.active).toBe(active);
  }
});
