import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES_OFF, Screen } from '../src/internal.js';
import { bytesOf, seeded } from './support/bytes.js';
import { size, stream } from './support/streams.js';
import { Viewer } from './support/viewer.js';

function screenWith(text, options = {}) {
  const screen = new Screen({ cols: 10, rows: 3, ...options });
  screen.write(bytesOf(text));
  return screen;
}

test('gives its text, cursor, modes and title', () => {
  const titles = [];
  const screen = screenWith(
    '\x1b]0;sh\x07a\r\nb\r\nc  \r\n日\x1b[?1h\x1b[?2004h\x1b[22t\x1b]2;vim\x07\x1b[23t',
    {
      onTitle: (title) => titles.push(title),
    },
  );
  expect(screen.text()).toBe('b\nc\n日');
  expect(screen.text({ scrollback: true })).toBe('a\nb\nc\n日');
  expect(screen.cursor).toEqual({ x: 2, y: 2 });
  expect(screen.modes).toMatchObject({ applicationCursorKeys: true, bracketedPaste: true, mouse: false });
  expect(titles).toEqual(['sh', 'vim', 'sh']);
});

test('refuses a size that no terminal has', () => {
  expect(() => new Screen({ cols: 0, rows: 1 })).toThrow(/cols must be/);
  expect(() => screenWith('').resize(80, 1e6)).toThrow(/rows must be/);
});

test('does not keep the arrays that it is given', () => {
  const screen = screenWith('');
  const bytes = Buffer.from('ab\x1b[1');
  screen.write(bytes);
  bytes.fill(0x78);
  screen.write(bytesOf('mc'));
  expect(screen.text()).toBe('abc');
});

test('a repaint brings a viewer in any state up to date, and leaves its scrollback alone', () => {
  const cutShort = fc.constantFrom('', '\x1b[3', '\x1b]0;half', '\x1bP');
  fc.assert(
    fc.property(size, stream(40), stream(40), cutShort, (options, current, stale, unfinished) => {
      const screen = new Screen(options);
      const stayed = new Viewer(options).write(screen.write(bytesOf(`\x1b]2;title\x07${current}`)));
      const behind = new Viewer(options).write(new Screen(options).write(bytesOf(stale)), unfinished);
      const scrollback = () => behind.state().normal.slice(0, -options.rows);
      const before = scrollback();
      behind.write(screen.repaint());
      expect(behind.state({ scrollback: false })).toEqual(stayed.state({ scrollback: false }));
      expect(scrollback()).toEqual(before);
    }),
    seeded(300),
  );
});

test('a repaint is cropped for a smaller viewer, around the cursor', () => {
  const screen = screenWith('one\r\ntwo日本語\r\n0123456789ab\r\nlast\x1b[4;2H', { rows: 5 });
  const small = new Viewer({ cols: 4, rows: 3 }).write(screen.repaint({ cols: 4, rows: 3 }));
  expect(small.lines()).toEqual(['two', '0123', 'ab']);
  expect(small.state().cursor).toEqual([1, 2]);
  const large = new Viewer({ cols: 30, rows: 6 }).write(screen.repaint({ cols: 30, rows: 6 }));
  expect(large.lines()).toEqual(['one', 'two日本語', '0123456789', 'ab', 'last', '']);
});

test('MODES_OFF leaves a terminal as new, but for its text and cursor', () => {
  const { modes, other, region, pen } = new Viewer({ cols: 10, rows: 3 }).state();
  fc.assert(
    fc.property(stream(40), (text) => {
      const viewer = new Viewer({ cols: 10, rows: 3 }).write(text.replaceAll(/\x1b\[\?(47|104\d)h/g, ''));
      const before = viewer.lines();
      expect(viewer.write(MODES_OFF).state()).toMatchObject({ modes, other, region, pen, alternate: false });
      expect(viewer.lines()).toEqual(before);
    }),
    seeded(200),
  );
  for (const program of ['', '\x1b[?1049h\x1b[1;2r\x1b[Hvim']) {
    expect(new Viewer({ cols: 10, rows: 3 }).write('a\r\n$ ', program, MODES_OFF, 'x').lines()).toEqual([
      'a',
      '$ x',
      '',
    ]);
  }
});

test('history is the lines that were shown, with colours and without modes', () => {
  const old = screenWith('1\r\n2\r\n\x1b[31m3\x1b[m\r\n$ vim\r\n\x1b[?1049h\x1b[?1000h\x1b[?25l\x1b[H~ file');
  const viewer = new Viewer({ cols: 10, rows: 3 }).write(old.history(), 'new');
  expect(viewer.lines()).toEqual(['1', '2', '3', '$ vim', '~ file', 'new']);
  expect(viewer.state().normal[2]).toContain('‹fg1:1›3');
  expect(viewer.state().modes).toEqual(new Viewer({ cols: 10, rows: 3 }).state().modes);
});

test.each([
  ['erasing above from the last cell', 'a\x1b[3;10H\x1b[1J\x1b[Hok'],
  ['huge counts', `x${Array.from('bILMSTZ', (final) => `\x1b[2147483647${final}`).join('')}\x1b[Hok`],
])('survives %s', (_name, text) => {
  expect(screenWith(text).text()).toBe('ok');
});

test('survives any bytes and any resizes', () => {
  const action = fc.oneof(stream(20).map(bytesOf), fc.uint8Array({ maxLength: 200, size: 'max' }), size);
  fc.assert(
    fc.property(fc.array(action, { maxLength: 12 }), (actions) => {
      const screen = screenWith('', { reply: () => {}, scrollback: 5 });
      for (const next of actions) {
        if (next instanceof Uint8Array) screen.write(next);
        else screen.resize(next.cols, next.rows);
        screen.repaint({ cols: 5, rows: 2 });
        screen.history();
        screen.park();
      }
      screen.write(bytesOf('\x18\x1bcok'));
      expect(screen.text()).toBe('ok');
    }),
    seeded(300),
  );
});

test('a cell holds only so many accents', () => {
  // The rest take cells of their own, and so scroll away.
  expect(screenWith(`e${'\u0301'.repeat(100_000)}`, { scrollback: 0 }).text().length).toBeLessThan(100);
});

test('a link that is redrawn is kept once, and old links make room for new', () => {
  const link = (uri, text) => `\x1b]8;;${uri}\x07${text}\x1b]8;;\x07`;
  const screen = screenWith(
    `${link('http://first', 'a')}\r\n${`\r${link('http://same', 'b')}`.repeat(200_000)}`,
  );
  const rows = () => new Viewer({ cols: 10, rows: 3 }).write(screen.snapshot().data).state().normal;
  expect(rows()[0]).toContain('http://first');
  for (let count = 0; count < 3000; count++)
    screen.write(bytesOf(`\r${link(`http://${count}/${'x'.repeat(999)}`, 'c')}`));
  expect(rows().slice(0, 2)).toEqual(['a         ', expect.stringContaining('http://2999/')]);
});

test('goes on scrolling after a reflow that leaves xterm.js short of rows', () => {
  const screen = screenWith('\r\nabcdefghijkl\r\n', { cols: 7, rows: 2, scrollback: 0 });
  screen.resize(2, 3);
  screen.write(bytesOf('\x1b[2;3r\x1b[3H1\r\n2\r\n3'));
  expect(screen.text()).toMatch(/\n2\n3$/);
});
