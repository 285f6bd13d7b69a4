import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Emulator } from '../src/emulator/emulator.js';
import { Screen } from '../src/internal.js';
import { bytesOf, join, seeded, textOf } from './support/bytes.js';
import { size, stream } from './support/streams.js';
import { Viewer } from './support/viewer.js';

afterEach(() => vi.restoreAllMocks());

/** A slice is over after so many looks at the clock. */
const slicesOf = (looks) => () => {
  let left = looks;
  return () => --left <= 0;
};

function workFor(screen, goal) {
  let slices = 1;
  while (!screen.work(goal)) slices++;
  return slices;
}

/** Counts what reaches an emulator, and keeps the last one. */
function watchEmulators() {
  const seen = { bytes: 0, emulator: undefined };
  const { write } = Emulator.prototype;
  vi.spyOn(Emulator.prototype, 'write').mockImplementation(function (...args) {
    const taken = write.apply(this, args);
    Object.assign(seen, { bytes: seen.bytes + taken, emulator: this });
    return taken;
  });
  return seen;
}

test('wherever its work is broken off, a screen gives the same output, answers, picture and save', () => {
  const action = fc.tuple(
    fc.oneof({ weight: 6, arbitrary: stream(20) }, fc.constant('\x1b[?25h\x1bc')),
    fc.constantFrom('room', 'save', 'current', 'snapshot', { kind: 'text' }, { kind: 'repaint' }),
    fc.nat(6),
    fc.boolean(),
    fc.option(size),
  );
  fc.assert(
    fc.property(
      size,
      fc.array(action, { maxLength: 5 }),
      fc.integer({ min: 1, max: 5 }),
      (options, actions, looks) => {
        const heard = ['', ''];
        const [whole, sliced] = [undefined, slicesOf(looks)].map(
          (startSlice, index) =>
            new Screen({ ...options, startSlice, reply: (bytes) => (heard[index] += textOf(bytes)) }),
        );
        const summary = (screen) => [screen.text({ scrollback: true }), screen.cursor, screen.modes];
        for (const [text, goal, slices, parks, next] of actions) {
          if (next) for (const screen of [whole, sliced]) screen.resize(next.cols, next.rows);
          expect(sliced.write(bytesOf(text))).toEqual(whole.write(bytesOf(text)));
          for (let count = 0; count < slices; count++) sliced.work(goal);
          const loaded = new Screen({ ...options, cols: whole.cols, rows: whole.rows });
          loaded.load(sliced.save());
          expect(summary(loaded)).toEqual(summary(whole));
          for (const screen of parks ? [whole, sliced] : []) {
            screen.snapshot();
            screen.park();
          }
        }
        workFor(sliced, 'snapshot');
        expect([sliced.isBehind, heard[1]]).toEqual([false, heard[0]]);
        const [ours, expected] = [sliced, whole].map((screen) =>
          new Viewer({ ...options, cols: screen.cols, rows: screen.rows }).write(screen.snapshot().data),
        );
        expect(ours.state()).toEqual(expected.state());
      },
    ),
    seeded(150),
  );
});

test.for([
  [{ kind: 'text', scrollback: true }, (screen) => screen.text({ scrollback: true })],
  [{ kind: 'repaint', viewer: { cols: 5, rows: 30 } }, (screen) => screen.repaint({ cols: 5, rows: 30 })],
  [{ kind: 'history' }, (screen) => screen.history()],
])('%j is drawn in slices, and anew if the screen changes meanwhile', ([goal, read]) => {
  const [whole, sliced] = [undefined, slicesOf(2)].map(
    (startSlice) => new Screen({ cols: 20, rows: 40, startSlice }),
  );
  const write = (text) => [whole, sliced].map((screen) => screen.write(bytesOf(text)));
  write('\x1b[31mred 😀\r\n'.repeat(60));
  workFor(sliced, 'current');
  expect(sliced.work(goal)).toBe(false);
  write('\x1b[Hnew\x1b[40Hlast');
  expect(workFor(sliced, goal)).toBeGreaterThan(10);
  expect(sliced.work(goal)).toBe(true);
  expect(read(sliced)).toEqual(read(whole));
  write('more');
  expect(read(sliced)).toEqual(read(whole));
});

test('a tall screen that is still being made can be resized', () => {
  const screen = new Screen({ cols: 20, rows: 500, startSlice: slicesOf(1) });
  expect(screen.work({ kind: 'text' })).toBe(false);
  screen.resize(4, 5);
  screen.write(bytesOf('abcdef'));
  expect(screen.text()).toBe('abcd\nef');
});

test('a resize is done in slices, and output and results that come meanwhile are not lost', () => {
  const [whole, sliced] = [undefined, slicesOf(2)].map(
    (startSlice) => new Screen({ cols: 20, rows: 5, startSlice }),
  );
  for (const screen of [whole, sliced]) {
    screen.write(bytesOf('$ make\r\n'));
    screen.mark({ id: 'make', lines: 1, result: 'running' });
    screen.write(bytesOf('a line that is wide\r\n'.repeat(100)));
    screen.resize(10, 8);
    screen.mark({ id: 'make', result: 'done' });
    screen.write(bytesOf('and one after it'));
  }
  expect([whole.isBehind, sliced.isBehind]).toEqual([false, true]);
  expect(workFor(sliced, 'room')).toBeGreaterThan(50);
  expect(sliced.marks()).toEqual([{ id: 'make', row: -195, result: 'done' }]);
  expect(sliced.snapshot()).toEqual(whole.snapshot());
});

test.for(['\x1b[2J', '\u009b2J', 'a\x1b[65535b', '\x1b[99L', '\x1b#8', '\x1b[?1049h\x1b[?1049l'])(
  'the clock is looked at after each %j',
  (costly) => {
    const screen = new Screen({ cols: 20, rows: 5, startSlice: slicesOf(1) });
    screen.write(bytesOf(costly.repeat(100)));
    expect(workFor(screen, 'current')).toBeGreaterThanOrEqual(100);
  },
);

test('waking and painting are sliced too, and then reading emulates nothing', () => {
  const screen = new Screen({ cols: 80, rows: 24, startSlice: slicesOf(10) });
  screen.write(bytesOf(`${'x'.repeat(79)}\r\n`.repeat(1000)));
  workFor(screen, 'current');
  expect(workFor(screen, 'snapshot')).toBeGreaterThan(90);
  screen.park();
  expect(workFor(screen, 'current')).toBeGreaterThan(10);
  const seen = watchEmulators();
  expect([screen.cursor, seen.bytes]).toEqual([{ x: 0, y: 23 }, 0]);
});

test('a late answer is dropped if nobody wants it any more', () => {
  let [heard, asker] = ['', 'first'];
  const onQuery = () =>
    (
      (asked) => () =>
        asked === asker
    )(asker);
  const reply = (bytes) => (heard += textOf(bytes));
  const screen = new Screen({ cols: 20, rows: 5, startSlice: slicesOf(1), onQuery, reply });
  screen.write(bytesOf('a\x1b[6n'));
  asker = 'second';
  screen.write(bytesOf('b\x1b[6n\x1b[5n'));
  expect([screen.isBehind, heard]).toEqual([true, '']);
  workFor(screen, 'room');
  expect(heard).toBe('\x1b[1;3R\x1b[0n');
});

test('of a watch mode, only the last frame is emulated', () => {
  const seen = watchEmulators();
  const screen = new Screen({ cols: 80, rows: 24 });
  screen.write(
    join(['\x1b[?25l', ...Array.from({ length: 35_000 }, (_, frame) => `\x1bcframe ${frame}\r\n`)]),
  );
  expect([screen.text({ scrollback: true }), seen.bytes]).toEqual(['frame 34999', 15]);
});

test.for(['a', '日'])(
  'a long repeat of %s leaves the screen that it would, for a screenful of work',
  (character) => {
    const options = { cols: 21, rows: 4 };
    const screen = new Screen(options);
    const stayed = new Viewer(options).write(screen.write(bytesOf(`xy${character}\x1b[5000b!`)));
    const joined = new Viewer({ ...options, cols: screen.cols, rows: screen.rows }).write(
      screen.snapshot().data,
    );
    expect(joined.state({ scrollback: false })).toEqual(stayed.state({ scrollback: false }));
    expect(joined.lines().length).toBeLessThan(8);
  },
);

test.for(['\x1b]0;', '\x1b]8;;', '\x1bP$q'])(
  'a string that %j begins and nothing ends is not kept',
  (start) => {
    const seen = watchEmulators();
    const screen = new Screen({ cols: 80, rows: 24 });
    screen.write(bytesOf(start + 'ordinary line\r\n'.repeat(20_000)));
    expect(screen.text()).toBe('');
    const { _oscParser: osc, _dcsParser: dcs } = seen.emulator.core._inputHandler._parser;
    expect([...osc._active, ...dcs._active]).toEqual([]);
    screen.write(bytesOf('\x1b\\\x1b]8;;http://a\x07link'));
    expect(textOf(screen.snapshot().data)).toContain('http://a\x1b\\link');
  },
);

test('narrowing a full screen makes no more rows than it keeps', () => {
  const seen = watchEmulators();
  const screen = new Screen({ cols: 1000, rows: 50 });
  screen.write(bytesOf(`${'ab'.repeat(499)}cd\r\n`.repeat(700)));
  expect(screen.text({ scrollback: true }).split('\n')).toHaveLength(649);
  const made = vi.spyOn(seen.emulator.core.buffers.normal, 'getBlankLine');
  screen.resize(2, 50);
  expect(made.mock.calls.length).toBeLessThan(3000);
  expect(screen.text({ scrollback: true })).toBe(`${'ab\n'.repeat(499)}cd\n`.repeat(5).slice(-3 * 2049, -1));
});

test('narrowing with a full scrollback leaves the last rows as they should be', () => {
  const screen = new Screen({ cols: 20, rows: 5, scrollback: 40 });
  screen.write(
    bytesOf(Array.from({ length: 45 }, (_, line) => `${String(line).padEnd(20, '.')}!\r\n`).join('')),
  );
  screen.resize(8, 5);
  expect(screen.text()).toBe('....!\n44......\n........\n....!');
});
