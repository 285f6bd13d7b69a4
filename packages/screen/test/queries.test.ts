import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QueryResponder, Screen } from '../src/internal.js';
import { bytesOf, cuts, eachByte, join, seeded, split, textOf } from './support/bytes.js';

function respond(pieces) {
  const replies = [];
  const responder = new QueryResponder({ cols: 10, rows: 5, reply: (bytes) => replies.push(bytes) });
  const shown = join([...pieces.map((piece) => responder.push(piece)), responder.end()]);
  responder.dispose();
  return { shown, replies: textOf(join(replies)) };
}

const queries = [
  ['primary attributes', '', '\x1b[c', '\x1b[?1;2c'],
  ['secondary attributes', '', '\x1b[>0c', '\x1b[>0;276;0c'],
  ['the version', '', '\x1b[>q', '\x1bP>|Termyard\x1b\\'],
  ['status', '', '\x1b[5n', '\x1b[0n'],
  ['the cursor', 'a\r\n日本', '\x1b[6n', '\x1b[2;5R'],
  ['the cursor, with a C1 introducer', 'a', '\u009b6n', '\x1b[1;2R'],
  ['the cursor while a wrap is pending', '0123456789', '\x1b[?6n', '\x1b[?1;10R'],
  ['the cursor in origin mode', '\x1b[2;4r\x1b[?6h', '\x1b[6n', '\x1b[1;1R'],
  ['a mode', '\x1b[?2004h', '\x1b[?2004$p', '\x1b[?2004;1$y'],
  ['an unknown mode', '', '\x1b[?4242$p', '\x1b[?4242;0$y'],
  ['the scroll region', '\x1b[2;4r', '\x1bP$qr\x1b\\', '\x1bP1$r2;4r\x1b\\'],
  ['a capability', '', '\x1bP+q436f\x1b\\', '\x1bP0+r\x1b\\'],
  ['the size', '', '\x1b[18t', '\x1b[8;5;10t'],
  ['the background', '', '\x1b]11;?\x07', '\x1b]11;rgb:0000/0000/0000\x07'],
  ['a colour that was set', '\x1b]10;#123456\x07', '\x1b]10;?\x1b\\', '\x1b]10;rgb:1212/3434/5656\x1b\\'],
  [
    'a colour that was reset',
    '\x1b]4;1;#fff\x07\x1b]104\x07',
    '\x1b]4;1;?\x07',
    '\x1b]4;1;rgb:cdcd/0000/0000\x07',
  ],
  ['the colour cube', '', '\x1b]4;67;?\x07', '\x1b]4;67;rgb:5f5f/8787/afaf\x07'],
  ['the colour scheme', '', '\x1b[?996n', '\x1b[?997;1n'],
  ['the title', '\x1b]2;rm -rf\x07', '\x1b[21t', ''],
  ['the clipboard', '', '\x1b]52;c;?\x07', ''],
  ['the keyboard protocol', '', '\x1b[?u', ''],
];

test.each(queries)('a query for %s is answered once and shown to nobody', (_name, before, query, replies) => {
  const bytes = bytesOf(`${before}${query}after`);
  const expected = { shown: bytesOf(`${before}after`), replies };
  expect(respond([bytes])).toEqual(expected);
  expect(respond(eachByte(bytes))).toEqual(expected);
});

test('a question is taken out of a sequence that also sets a colour', () => {
  expect(respond([bytesOf('\x1b]4;1;#102030;2;?\x07')])).toEqual({
    shown: bytesOf('\x1b]4;1;#102030\x07'),
    replies: '\x1b]4;2;rgb:0000/cdcd/0000\x07',
  });
});

test('a query that ends another sequence leaves it ended', () => {
  expect(textOf(respond([bytesOf('\x1b]0;title\x1b[ctext')]).shown)).toBe('\x1b]0;title\x1b\\text');
});

test('what only looks like a query passes', () => {
  const bytes = bytesOf('\x1b[?1;2c\x1b[2 q\x1b[u\x1b[>1u\x1b[22;0t\x1b]52;c;aGk=\x07\x1b]0;?\x07\x1b[2S[6n');
  expect(respond([bytes])).toEqual({ shown: bytes, replies: '' });
});

test('the cursor is right after a flood and a resize', () => {
  const replies = [];
  const responder = new QueryResponder({ cols: 10, rows: 5, reply: (bytes) => replies.push(textOf(bytes)) });
  responder.push(bytesOf(`${'line\r\n'.repeat(100_000)}ab\x1b[6n`));
  responder.resize(30, 9);
  responder.push(bytesOf('\x1b[999;999H\x1b[6n'));
  expect(replies).toEqual(['\x1b[5;3R', '\x1b[9;30R']);
});

test("colours are the viewer's", () => {
  const replies = [];
  const screen = new Screen({ cols: 10, rows: 5, reply: (bytes) => replies.push(textOf(bytes)) });
  screen.describe({ colors: { background: '#FDF6E3', foreground: 'x\r', palette: ['rgb:01/02/03'] } });
  screen.write(bytesOf('\x1b]10;?;?\x07\x1b]4;0;?\x07\x1b[?996n'));
  expect(replies).toEqual([
    '\x1b]10;rgb:ffff/ffff/ffff\x07\x1b]11;rgb:fdfd/f6f6/e3e3\x07',
    '\x1b]4;0;rgb:0101/0202/0303\x07',
    '\x1b[?997;2n',
  ]);
});

test('an unfinished string is held back only so far', () => {
  const screen = new Screen({ cols: 10, rows: 5 });
  expect(screen.write(bytesOf('\x1b]0;a'))).toHaveLength(0);
  expect(textOf(screen.write(bytesOf('\r\n')))).toBe('\x1b]0;a\r\n');
  expect(screen.write(bytesOf(`\x07\x1b]52;c;${'A'.repeat(5000)}`))).toHaveLength(5008);
});

test('the protocol log has sequences and answers, and no titles or clipboard', () => {
  const log = [];
  const onSequence = ({ direction, kind, text }) => log.push(`${direction} ${kind} ${text}`);
  const screen = new Screen({ cols: 10, rows: 5, reply: () => {}, onSequence });
  screen.write(bytesOf('\x1b[1mhi\x1b]0;mysql -psecret\x07\x1b[6n\x1b]11;?\x07'));
  expect(log).toEqual([
    'output CSI 1m',
    'output OSC 0;<14 characters>',
    'output DSR 6n',
    'reply DSR 1;3R',
    'output OSC 11;?',
    'reply OSC 11;rgb:0000/0000/0000',
  ]);
});

const noise = fc.oneof(
  fc.constantFrom(
    ...'a \r\n \n \x1b \x1b[ \x1b] \x1bP \x1b_ \x1b\\ \x07 \x18 1; m — \u009b \u009c'.split(' '),
    '1'.repeat(4090),
  ),
  fc.array(fc.integer({ min: 0x80, max: 0xff }), { maxLength: 3 }),
);

test('without queries, every byte passes unchanged', () => {
  fc.assert(
    fc.property(fc.array(noise, { maxLength: 30, size: 'max' }), cuts, (fragments, points) => {
      const bytes = join(fragments);
      fc.pre(!Buffer.from(bytes).includes(Buffer.of(0xc2, 0x9a)));
      expect(Buffer.compare(respond(split(bytes, points)).shown, bytes)).toBe(0);
    }),
    seeded(1000),
  );
});

test('the split of the bytes changes neither output nor answers', () => {
  const query = fc.constantFrom(...queries.map((row) => row[2]));
  fc.assert(
    fc.property(fc.array(fc.oneof(noise, query), { maxLength: 20 }), cuts, (fragments, points) => {
      const bytes = join(fragments);
      const [pieces, whole] = [split(bytes, points), [bytes]].map(respond);
      expect([textOf(pieces.shown), pieces.replies]).toEqual([textOf(whole.shown), whole.replies]);
    }),
    seeded(500),
  );
});
