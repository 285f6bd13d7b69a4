import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PlainText, plainText } from '../src/index.js';
import { Screen } from '../src/internal.js';
import { bytesOf, cuts, eachByte, join, seeded, split } from './support/bytes.js';

function convert(pieces, options) {
  const converter = new PlainText(options);
  return pieces.map((piece) => converter.push(piece)).join('') + converter.end();
}

describe('folded', () => {
  test.each([
    ['line ends', 'a\r\nb\r\r\nc\nd', 'a\nb\nc\nd'],
    ['spaces and tabs', '\r\n  a\t b  \r\n\r\n', '\n  a\t b  \n\n'],
    ['colours and titles', '\x1b[1;31mred\x1b[0m \x1b]0;title\x07ok\x1b(B\x1b[m', 'red ok'],
    ['a hyperlink', '\x1b]8;;http://a\x1b\\link\x1b]8;;\x1b\\', 'link'],
    ['device strings', 'a\x1bP$qm\x1b\\b\x1b_Gi=1\x1b\\c', 'abc'],
    ['a progress bar', '\r 10%\r 55%\r100%\r\n', '100%\n'],
    ['a shorter redraw', 'downloading\rdone\n', 'doneloading\n'],
    ['a last CR', 'kept\r', 'kept'],
    ['erase to the end', 'downloading\r\x1b[Kdone\n', 'done\n'],
    ['erase to the start', 'abcdef\b\b\b\x1b[1K', '    ef'],
    ['erase the line', 'abc\x1b[2Kd', '   d'],
    ['erase the line, then nothing', 'abc\x1b[2K\n', '\n'],
    ['an npm spinner', '⠙\x1b[1G\x1b[0K⠹\x1b[1G\x1b[0Kadded\n', 'added\n'],
    ['a prompt redrawn by erasing below', 'old prompt\x1b[1G\x1b[0J> \x1b[3Gx', '> x'],
    ['a move to a column', 'ab\x1b[6Gc\x1b[2Gx', 'ax   c'],
    ['moves left and right', 'abc\x1b[2Dx\x1b[3Cy', 'axc  y'],
    ['a saved cursor', 'a\x1b7...\x1b8bcd', 'abcd'],
    ['line editing', 'abcd\b\b\b\x1b[P\x1b[2@xy', 'axycd'],
    ['overstrike', 'b\bbo\bo_\bx', 'box'],
    ['backspace at the start', '\b\ba', 'a'],
    ['rubbing out a wide character', 'a日\b\b  \b\bb', 'ab '],
    ['half of a wide character', '日本\rx', 'x 本'],
    ['astral characters', '🎉🎉\b\b𝒳\r👍', '👍𝒳'],
    ['accents', 'e\u0301x\by', 'e\u0301y'],
    ['a tab over text', 'abcdefghij\rx\ty', 'xbcdefghyj'],
    ['a tab before a redraw', 'a\tb\bc', 'a\tc'],
    ["grep's colours", 'a\t\x1b[01;31m\x1b[Kb\x1b[m\x1b[K\tc', 'a\tb\tc'],
    ['byte order marks', '\ufeffa\n\ufeffb', '\ufeffa\n\ufeffb'],
    ['NUL and other separators', 'a\0b\x1ec\x0c\0', 'a\0b\x1ec\x0c\0'],
    ['bells and shifts', 'a\x07\x0eb\x0f', 'ab'],
    ['C1 controls, which are text', 'a\u009db\u0085c\n', 'a\u009db\u0085c\n'],
    ['invalid UTF-8', [0x61, 0xff, 0x62, 0xe2, 0x82, 0x0a, 0xf0, 0x9f], 'a�b�\n�'],
    ['an unterminated OSC', 'a\x1b]0;b\r\nc\r\n', 'a0;b\nc\n'],
    ['an unterminated DCS at the end', 'a\x1bPrest', 'arest'],
    ['a string ended by another sequence', '\x1b]0;title\x1b[1mb', 'b'],
    ['a broken CSI', 'a\x1b[1\nb\x1b[é', 'a\nbé'],
    ['a last ESC', 'a\x1b', 'a'],
  ])('%s', (_name, input, expected) => {
    expect(plainText(bytesOf(input))).toBe(expected);
    expect(convert(eachByte(bytesOf(input)))).toBe(expected);
  });

  test('settles whole lines, and shows the one being drawn', () => {
    const converter = new PlainText();
    expect(converter.push(bytesOf('one\r\n10%'))).toBe('one\n');
    expect(converter.unfinished).toBe('10%');
    expect(converter.push(bytesOf('\r55%'))).toBe('');
    expect(converter.unfinished).toBe('55%');
    expect(converter.end()).toBe('55%');
  });

  test.each([
    ['letters', '', 'x'],
    ['astral characters', 'a', '🎉'],
    ['a redrawn line', 'a\r', 'é'],
    ['accents', 'a\re', '\u0301'],
    ['an unterminated string', '\x1b]', 'x'],
  ])('an endless line of %s is handed out as it comes', (_name, start, unit) => {
    const converter = new PlainText();
    const piece = unit.repeat(50_000);
    const settled = [start, ...Array(25).fill(piece)].map((text) => converter.push(bytesOf(text)));
    expect(converter.unfinished.length).toBeLessThan(70_000);
    expect(settled.every((text) => text.isWellFormed())).toBe(true);
    expect((settled.join('') + converter.unfinished).endsWith(piece.repeat(25))).toBe(true);
  });

  test('a line can be redrawn any number of times', () => {
    expect(plainText('\x1b[2K\x1b[9Gstep\t日\r'.repeat(20_000))).toBe('        step\t日');
  });

  test('a move far to the right pads no more than a terminal could', () => {
    expect(plainText('\x1b[999999999999Cx')).toHaveLength(1001);
  });

  test('a line is what a wide terminal shows', () => {
    const step = fc.constantFrom(
      ...'a bc 日 🎉 e\u0301 \r \b'.split(' '),
      ...'K 1K 2K 3G 2C 2D 2X P 2@ 31m'.split(' ').map((code) => `\x1b[${code}`),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
        const screen = new Screen({ cols: 200, rows: 1 });
        screen.write(bytesOf(steps.join('')));
        expect(plainText(steps.join('')).trimEnd()).toBe(screen.text());
      }),
      seeded(300),
    );
  });
});

describe('not folded', () => {
  test('keeps redraws, and drops escapes', () => {
    expect(plainText('10%\r\x1b[K55%\b\r\r\n\x1b[1mok\r', { fold: false })).toBe('10%\r55%\b\nok\r');
  });

  test('holds back only what is unfinished', () => {
    const converter = new PlainText({ fold: false });
    expect(converter.push(bytesOf('Name: \x1b[3'))).toBe('Name: ');
    expect(converter.push(bytesOf('1mx\r'))).toBe('x');
    expect(converter.push(bytesOf('\n'))).toBe('\n');
  });
});

describe.each([true, false])('with fold: %s, the split of the bytes does not matter', (fold) => {
  const fragment = fc.oneof(
    fc.constantFrom(
      ...'a bc \r \n \r\n \b \t \x1b [ ] P \\ \x07 0; 2 K G m 7 8 日 🎉 \u0301 \ufeff \0 \u009c \x1b[ \x1b]'.split(
        ' ',
      ),
    ),
    fc.uint8Array({ maxLength: 3 }),
  );
  const check = (fragments, points) => {
    const bytes = join(fragments);
    expect(convert(split(bytes, points), { fold }) === convert([bytes], { fold })).toBe(true);
  };

  test('for odd bytes', () => {
    fc.assert(fc.property(fc.array(fragment, { maxLength: 40, size: 'max' }), cuts, check), seeded(2000));
  });

  test('around the limits on length', () => {
    const long = fc.constantFrom(
      'x'.repeat(65_535),
      '🎉'.repeat(32_768),
      '\r'.repeat(65_536),
      '1'.repeat(255),
    );
    const far = fc.array(fc.integer({ min: 0, max: 400_000 }), { maxLength: 8 });
    fc.assert(fc.property(fc.array(fc.oneof(long, fragment), { maxLength: 8 }), far, check), seeded(60));
  });
});
