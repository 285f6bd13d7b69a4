import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resizeTerminal, Screen } from '../src/internal.js';
import { bytesOf, eachByte, join, seeded, textOf } from './support/bytes.js';
import { size, stream } from './support/streams.js';
import { Viewer } from './support/viewer.js';

/** Joins after every byte, and compares with a viewer that never left: at once, and `horizon` writes later. */
function joinEverywhere(options, bytes, horizon = Infinity) {
  const screen = new Screen({ ...options, reply: () => {} });
  const stayed = new Viewer(options);
  const joined = [];
  let snapshot = screen.snapshot();
  for (const byte of eachByte(bytes)) {
    const shown = screen.write(byte);
    if (shown.length === 0) {
      // Inside a sequence or a character: this cut is the same as the last.
      expect(screen.snapshot()).toBe(snapshot);
      continue;
    }
    snapshot = screen.snapshot();
    for (const viewer of [stayed, ...joined]) viewer.write(shown);
    joined.push(new Viewer(options).write(snapshot.data));
    const expected = stayed.state();
    expect(joined.at(-1).state()).toEqual(expected);
    if (joined.length > horizon) expect(joined.shift().state()).toEqual(expected);
  }
  // No sequence marks the oldest row as wrapped, which shows only if that row is pushed down.
  const unwrapped = (viewer) => JSON.stringify(viewer.state()).replaceAll('↪', '');
  const compared = /\x1b(M|\[\d[LT])/.test(textOf(bytes)) ? unwrapped : (viewer) => viewer.state();
  for (const viewer of joined) expect(compared(viewer)).toEqual(compared(stayed));
  expect(stayed.sent).toBe('');
}

test('a viewer can join a generated stream at any byte', () => {
  fc.assert(
    fc.property(size, stream(50), (options, text) => joinEverywhere(options, bytesOf(text))),
    seeded(100),
  );
});

test.each(['vim', 'less', 'top'])('a viewer can join %s at any byte', (name) => {
  const recording = readFileSync(new URL(`recordings/${name}.bin`, import.meta.url));
  joinEverywhere({ cols: 60, rows: 12 }, recording, 150);
});

test('parking loses nothing', () => {
  fc.assert(
    fc.property(size, fc.array(stream(25), { maxLength: 4 }), (options, parts) => {
      const screen = new Screen(options);
      const stayed = new Viewer(options);
      for (const part of parts) {
        stayed.write(screen.write(bytesOf(part)));
        screen.snapshot();
        screen.park();
      }
      expect(new Viewer(options).write(screen.snapshot().data).state()).toEqual(stayed.state());
    }),
    seeded(200),
  );
});

test('a viewer that joined reflows as one that never left', () => {
  const lines = fc.array(fc.constantFrom('word ', '日本', '\x1b[41m', '\x1b[m', '\r\n'), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(size, size, lines, (options, next, parts) => {
      const screen = new Screen(options);
      const stayed = new Viewer(options).write(screen.write(bytesOf(parts.join(''))));
      const joined = new Viewer(options).write(screen.snapshot().data);
      for (const viewer of [stayed, joined]) resizeTerminal(viewer.terminal, next.cols, next.rows);
      screen.resize(next.cols, next.rows);
      expect(joined.lines()).toEqual(stayed.lines());
      expect(screen.cursor.y).toBe(stayed.state().cursor[1]);
    }),
    seeded(200),
  );
});

test.each([
  ['hyperlinks', 'a\x1b]8;id=1;http://a\x07link\x1b]8;;\x07 \x1b]8;;http://b\x07op', 'en\x1b]8;;\x07.'],
  ['a sequence too long to hold back', `a\x1b]52;c;${'A'.repeat(5000)}`, 'AAAA\x07b'],
  ['a string that goes on over lines', 'a\x1bPq#0\r\n', '~~\x1b\\b'],
  ['a reset', 'a\x1b[?1049h\x1b[?1h\x1b[31m\x1bc', 'b'],
])('a viewer can join after %s', (_name, before, after) => {
  const options = { cols: 20, rows: 3 };
  const screen = new Screen(options);
  const stayed = new Viewer(options).write(screen.write(bytesOf(before)));
  const joined = new Viewer(options).write(screen.snapshot().data);
  const shown = screen.write(bytesOf(after));
  expect(joined.write(shown).state()).toEqual(stayed.write(shown).state());
});

test('a snapshot carries colours and keyboard modes that xterm.js ignores, also after parking', () => {
  const modes = ['\x1b]11;rgb:1111/2222/3333\x1b\\', '\x1b[?1015h', '\x1b[>4;2m', '\x1b[>5u'];
  const screen = new Screen({ cols: 20, rows: 3 });
  screen.write(join([...modes, '\x1b[>1u\x1b[<u']));
  screen.snapshot();
  screen.park();
  screen.write(bytesOf('x'));
  const snapshot = textOf(screen.snapshot().data);
  for (const mode of modes) expect(snapshot).toContain(mode);
  expect(snapshot).not.toContain('\x1b[>1u');
});

test('a screen that is saved at any byte, and loaded, goes on as one that never was', () => {
  const uses = fc.array(fc.constantFrom('nothing', 'text', 'snapshot', 'park'), {
    minLength: 3,
    maxLength: 3,
  });
  fc.assert(
    fc.property(size, stream(40), fc.array(fc.nat(), { maxLength: 3 }), uses, (options, text, cuts, use) => {
      const bytes = bytesOf(text);
      const whole = new Screen(options);
      const expected = whole.write(bytes);
      let screen = new Screen(options);
      const shown = [];
      let from = 0;
      for (const [index, cut] of cuts.entries()) {
        const to = from + (cut % (bytes.length - from + 1));
        const middle = (from + to) >> 1;
        shown.push(screen.write(bytes.subarray(from, middle)));
        screen[use[index]]?.();
        shown.push(screen.write(bytes.subarray(middle, to)));
        const saved = screen.save();
        screen = new Screen(options);
        screen.load(saved);
        from = to;
      }
      shown.push(screen.write(bytes.subarray(from)));
      expect(textOf(join(shown))).toBe(textOf(expected));
      expect([screen.text({ scrollback: true }), screen.cursor, screen.modes, screen.title]).toEqual([
        whole.text({ scrollback: true }),
        whole.cursor,
        whole.modes,
        whole.title,
      ]);
    }),
    seeded(300),
  );
});
