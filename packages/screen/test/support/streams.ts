import fc from 'fast-check';

const words = (list) => fc.constantFrom(...list.split(' '));
const small = fc.integer({ min: 0, max: 9 });

const text = fc.oneof(words('a bc lqk 0123456789 日 本語 🎉 — e\u0301 \r\u0301'), fc.constant(' '));
const sgr = words(
  '0 1 2 3 4 4:3 21 5 7 8 9 53 22 24 27 31 92 39 44 103 49 38;5;200 48;5;3 38;2;1;2;3 48:2::9:8:7 4;58;5;9 0;1',
).map((codes) => `\x1b[${codes}m`);
const mode = fc
  .tuple(
    words(
      '?1 ?6 ?7 ?12 ?25 ?45 ?47 ?1047 ?1049 ?1049 ?9 ?1000 ?1002 ?1003 ?1004 ?1006 ?1016 ?2004 ?2026 4 20',
    ),
    words('h l'),
  )
  .map(([name, final]) => `\x1b[${name}${final}`);

/** One step of what a program might write. */
export const step = fc.oneof(
  { weight: 8, arbitrary: text },
  { weight: 4, arbitrary: words('\r\n \r\n \r \n \b \t') },
  { weight: 3, arbitrary: sgr },
  { weight: 2, arbitrary: mode },
  {
    weight: 3,
    arbitrary: fc
      .tuple(small, words('A B C D E G d @ P X L M S T b Z'))
      .map(([count, final]) => `\x1b[${count}${final}`),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(small, small, words('H H r')).map(([a, b, final]) => `\x1b[${a};${b}${final}`),
  },
  words('\x1b[K \x1b[1K \x1b[2K \x1b[J \x1b[2J \x1b[?K \x1b[1"q \x1b[0"q \x1b[g \x1b[3g'),
  words('\x1b7 \x1b8 \x1bD \x1bM \x1bH \x1b= \x1b> \x1b(0 \x1b(B \x1b)0 \x0e \x0f \x1b[!p'),
  words('\x1b]0;one\x07 \x1b]2;二\x1b\\ \x1b[22;0t \x1b[23;0t'),
  fc.constantFrom('\x1b[3 q', '\x1b[6 q', '\x1b[0 q', '\x1b[6n', '\x1b[c', '\x1b[?7$p', '\x1b]11;?\x07'),
);

export const stream = (maxLength) =>
  fc.array(step, { maxLength, size: 'max' }).map((steps) => steps.join(''));

export const size = fc.record({
  cols: fc.integer({ min: 4, max: 20 }),
  rows: fc.integer({ min: 2, max: 6 }),
  scrollback: fc.constantFrom(3, 100),
});
