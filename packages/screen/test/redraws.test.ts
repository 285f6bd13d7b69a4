import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PlainText, plainText } from '../src/index.js';
import { FinalText, Screen, TextConverter } from '../src/internal.js';
import { bytesOf, cuts, eachByte, join, seeded, split } from './support/bytes.js';

const size = { cols: 10, rows: 6 };
/** `^` stands for `ESC [`. */
const escaped = (text) => text.replaceAll('^', '\x1b[').replaceAll('\n', '\r\n');
const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => `${from + index}\n`).join('');
const frames = (draw) => Array.from({ length: 30 }, (_, index) => draw(index + 1, index > 0)).join('');

/** A step is bytes, a size, or 'save' to go on in a converter that is restored from JSON. */
function convert(steps, options = { size }) {
  let converter = new TextConverter(options);
  const changes = steps.flatMap((step) => {
    if (step !== 'save')
      return step.cols ? converter.resize(step.cols, step.rows) : converter.push(bytesOf(step));
    converter = TextConverter.restore(JSON.parse(JSON.stringify(converter.save())));
    return [];
  });
  changes.push(...converter.end());
  const stream = changes.map(({ redrawnBytes, settled }) => '\0'.repeat(redrawnBytes) + settled).join('');
  return { text: new FinalText().end(changes), stream };
}

const cases = (table) =>
  test.each(table)('%s', (_name, input, expected) => {
    expect(plainText(escaped(input), { size })).toBe(expected);
    expect(convert(eachByte(bytesOf(escaped(input)))).text).toBe(expected);
  });

describe('a block leaves its last frame', () => {
  cases([
    [
      'written over',
      frames((n, again) => `${again ? '^2A' : ''}^Kfiles ${n}\n^Ktests ${n}\n`),
      'files 30\ntests 30\n',
    ],
    ['with no sign beforehand', 'top\na 1\nb 1\n^2Aa 2\nb 2\nend\n', 'top\na 2\nb 2\nend\n'],
    [
      'erased row by row',
      frames((n, again) => `${again ? '^2K^1A^2K^1A^2K^G' : ''}a ${n}\nb ${n}\n`),
      'a 30\nb 30\n',
    ],
    ['erased below', 'a 1\nb 1\nc 1\n^3F^Ja 2\n', 'a 2\n'],
    ['erased for good', 'top\na\nb\n^2A^J', 'top\n'],
    ['one row at a time', 'a: wait\nb: wait\nc: wait\n^2A^2K\rb: done\r^2B', 'a: wait\nb: done\nc: wait\n'],
    ['with the cursor left above it', 'a 1\nb 1\n^2Aa 2', 'a 2\nb 1\n'],
    [
      'pushed down by lines',
      frames((n, again) => `${again ? '^2A^J' : ''}${n}\n--\nat ${n}\n`),
      `${numbers(1, 30)}--\nat 30\n`,
    ],
    ['from a saved cursor', `top\n\x1b7${frames((n) => `\x1b8a ${n}\nb ${n}\n`)}`, 'top\na 30\nb 30\n'],
    ['from the top left corner', `top\n${frames((n) => `^Ha ${n}\nb ${n}\n`)}`, 'top\na 30\nb 30\n'],
    ['with padding after the move', 'a 1\nb 1\n^2A\0\0a 2\n', 'a 2\nb 1\n'],
    ['by reverse line feeds', 'a 1\nb 1\n\x1bM\x1bMa 2\nb 2\n', 'a 2\nb 2\n'],
    ['with wrapped lines', 'top\n0123456789abc\nb 1\n^3A^J0123456789xyz\nb 2\n', 'top\n0123456789xyz\nb 2\n'],
    ['with a line that just fits', 'top\n0123456789\n^A^Kb\n', 'top\nb\n'],
    ['with wide characters', 'top\na日本語日本\n^2A^Jb\n', 'top\nb\n'],
    ['but not what has left the screen', `${numbers(1, 9)}^99A^Jx\n`, `${numbers(1, 4)}x\n`],
    ['and spares the first line when it goes above it', 'a\n^3Ax\r^3Bb\n', 'x\n\na\nb\n'],
    [
      'under a status line',
      `\n\x1b7^0;5r\x1b8^1A${frames((n) => `${n}\n\x1b7^6;0f${n}%\x1b8`)}\x1b7^0;6r\x1b8^J`,
      numbers(1, 30),
    ],
  ]);
});

describe('a line that is wider than the terminal', () => {
  cases([
    ['stays whole', '0123456789\tabc\0def日本語日本語 ^?25l^0C\n', '0123456789\tabc\0def日本語日本語 \n'],
    ['is redrawn whole by a carriage return', frames((n) => `\rdownloading ${n}`), 'downloading 30'],
    ['is erased whole', frames((n) => `\r^Kdownloading ${n}`) + '^2K\rdone\n', 'done\n'],
    ['is erased whole before the return', 'downloading 1^2K\rdone\n', 'done\n'],
    ['is erased by rows by a program that counts them', 'top\n0123456789abc\r^K^A^Kx\n', 'top\nx\n'],
    ['goes on after a line editor forces the wrap', '0123456789 \rabc\n', '0123456789abc\n'],
    ['does not wrap after its last column is erased', '0123456789^Xa\n', '012345678a\n'],
    ['can be struck over at the margin', '012345678_\b9_\ba\n', '0123456789a\n'],
    ['is kept where the terminal would cut it', '^?7l0123456789abc\n^?7h^Ax\n', 'x123456789abc\n'],
  ]);
});

describe('the alternate screen is no part of the text', () => {
  cases([
    ['a picker', '^?1049h^5;1Hpick one\r^?1049l42\n', '42\n'],
    ['in the middle of a line', 'a^?1049h^2J^Hx\ny^?1049lb\n', 'ab\n'],
    ['older modes, and several at once', 'a\n^?47hx^?47l^?1;1047hy^?1047;1lb\n', 'a\nb\n'],
    ['never left', 'a\n^?1049hx\n', 'a\n'],
    ['left by a reset', 'a\n^?1049hx\n\x1bcb\n', 'a\nb\n'],
  ]);

  test.each(['vim', 'less'])('real %s', (name) => {
    const recording = readFileSync(new URL(`recordings/${name}.bin`, import.meta.url));
    const converter = new TextConverter();
    converter.push(recording.subarray(0, recording.length / 2));
    expect(converter.alternateScreen).toBe(true);
    converter.push(recording.subarray(recording.length / 2));
    expect(converter.alternateScreen).toBe(false);
    expect(plainText(join(['before\r\n', recording, 'after\r\n']))).toBe(`before\n$ ${name}\nafter\n`);
  });
});

describe('clearing loses nothing and adds no run of blank lines', () => {
  const ways = ['^H^2J^3J', '^2J^H', '^H^J', '\x1bc', '^1;1H^0J', '^2J^3J^H', '^H^2J^H^2J'];
  cases(
    ways.map((way) => [
      JSON.stringify(way),
      `a\nb${way}${numbers(1, 9)}${way}c\n`,
      `a\nb\n${numbers(1, 9)}c\n`,
    ]),
  );
  cases([
    ['after scrolling the screen away', 'a\n\n\n\n\n^1;1H^0Jb\n', 'a\n\nb\n'],
    ['at the very start', '\n\n\n\n^1;1H^0Jb\n', 'b\n'],
    ['with text placed far down', 'a\n^2J^4;1Hb^6;3Hc', 'a\nb\n\n  c'],
  ]);

  test('and streams no line twice', () => {
    expect(convert([escaped(`${numbers(1, 9)}^H^2Jc\n`)]).stream).toBe(`${numbers(1, 9)}c\n`);
  });
});

test('a stream has each line as soon as it ends, and again when it is redrawn', () => {
  const stream = new PlainText();
  expect(stream.push(bytesOf('a 1\r\nb 1\r\n'))).toBe('a 1\nb 1\n');
  expect(stream.push(bytesOf('\x1b[2Aa 2'))).toBe('');
  expect(stream.unfinished).toBe('a 2\nb 1\n');
  expect(stream.push(bytesOf('\r\nb 2\r\nready\r\n'))).toBe('a 2\nb 2\nready\n');
  expect(stream.unfinished).toBe('');
});

test('lines wrap anew when the terminal is resized', () => {
  const wide = { cols: 20, rows: 6 };
  for (const before of ['', '^s'])
    expect(convert([escaped(`top\n0123456789abc\n${before}`), wide, escaped('^A^Jx\n')]).text).toBe(
      'top\nx\n',
    );
  expect(convert([escaped('top\n01234567\n^s'), { cols: 5, rows: 6 }, escaped('^2A^Jx\n')]).text).toBe(
    'top\nx\n',
  );
});

const codes = (list) => list.split(' ').map((code) => `\x1b[${code}`);
const MOVES = codes('A 2A 9A B 3B E F 2F 3G 2C 2D 2;3H 5;1H 3d K 1K 2K 2X P 2@ L 2L M 2M T s u');
const TEXT = [
  'a',
  'bc',
  'defghij',
  '日',
  'e\u0301',
  '\r',
  '\b',
  '\r\n',
  '\r\n',
  'line\r\n',
  '\x1bM',
  '\x1bD',
];

test('the text is what the emulator shows, scrollback and all', () => {
  const step = fc.constantFrom(...TEXT, ...TEXT, ...MOVES, ...codes('1;4r 2;5r r 2G\x1b[J'));
  // Blanks aside, since the emulator's text is in rows and ours in lines.
  const letters = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      // A move up first, for a program that has made none is taken to know nothing of wrapping.
      const output = `\x1b[A\x1b[s${steps.join('')}`;
      const screen = new Screen(size);
      screen.write(bytesOf(output));
      expect(letters(convert([output], { size, fromTop: true }).text)).toBe(
        letters(screen.text({ scrollback: true })),
      );
      screen.dispose();
    }),
    seeded(500),
  );
});

test('and where nothing wraps, line for line', () => {
  const step = fc.constantFrom(...TEXT, ...TEXT, ...MOVES);
  const wide = { cols: 500, rows: 6 };
  const lines = (text) =>
    text
      .split('\n')
      .map((line) => line.trimEnd())
      .filter(Boolean);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const output = `\x1b[s${steps.join('')}`;
      const screen = new Screen(wide);
      screen.write(bytesOf(output));
      expect(lines(convert([output], { size: wide, fromTop: true }).text)).toEqual(
        lines(screen.text({ scrollback: true })),
      );
      screen.dispose();
    }),
    seeded(300),
  );
});

describe('neither the split of the bytes nor a restore changes the stream', () => {
  const others = codes('H J 2J S 3b 1;4r 2;5r r ?7l ?7h ?1049h ?1049l 31m');
  const fragment = fc.constantFrom(
    ...TEXT,
    ...TEXT,
    ...MOVES,
    ...others,
    '\t',
    '\0',
    '🎉',
    '\x1bc',
    '\x1b]0;',
    '\x07',
    [0xe2, 0x82],
  );
  const resize = fc.record({ cols: fc.integer({ min: 2, max: 12 }), rows: fc.integer({ min: 1, max: 8 }) });
  const check = (parts) => {
    const whole = parts.flatMap(([fragments, , size]) => [join(fragments), size]);
    const pieces = parts.flatMap(([fragments, points, size]) => [
      ...split(join(fragments), points).flatMap((piece, index) => (index % 2 ? [piece, 'save'] : [piece])),
      size,
    ]);
    const { stream, text } = convert(whole);
    expect(convert(pieces).stream === stream).toBe(true);
    expect(text.isWellFormed()).toBe(true);
  };

  test('for any controls and sizes', () => {
    const part = fc.tuple(fc.array(fragment, { maxLength: 40, size: 'max' }), cuts, resize);
    fc.assert(fc.property(fc.array(part, { maxLength: 3 }), check), seeded(1000));
  });

  test('around the limits on length', () => {
    const long = fc.constantFrom(
      'x'.repeat(65_533),
      '🎉'.repeat(32_768),
      'ab\r\n'.repeat(21_845),
      '\u0301'.repeat(200),
    );
    const far = fc.array(fc.integer({ min: 0, max: 400_000 }), { maxLength: 4 });
    const part = fc.tuple(fc.array(fc.oneof(long, fragment, fragment), { maxLength: 8 }), far, resize);
    fc.assert(fc.property(fc.array(part, { maxLength: 2 }), check), seeded(15));
  });
});

test.each([
  ['lines', 'line\n'],
  ['frames', 'a\nb\n^2A'],
  ['a line that wraps for ever', '^sabcdefg'],
  ['accents on every row', `^H${`e${'\u0301'.repeat(50)}\r^B`.repeat(6)}`],
  ['scrolling', 'a^S'],
  ['inserted rows and columns', 'ab\r^9@^L'],
  ['a region', '^1;3r^3;1Habcdefghijklm'],
])('endless %s take bounded memory', (_name, unit) => {
  const converter = new TextConverter({ size });
  const piece = bytesOf(escaped(unit).repeat(50_000 / unit.length));
  for (let count = 0; count < 4; count++) converter.push(piece);
  expect(converter.unfinished.length).toBeLessThan(70_000);
  expect(converter.save().page.sheet.rows.length).toBeLessThan(10);
  expect(converter.save().page.flow?.settled.length ?? 0).toBeLessThan(70_000);
});
