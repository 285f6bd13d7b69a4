// Any bytes at all, for crashes, for endless loops and for state that grows. SEED and RUNS try more of them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Screen, TextConverter } from '../src/internal.js';
import { bytesOf, cuts, join, seeded, split } from './support/bytes.js';
import { size, step } from './support/streams.js';

const count = fc.constantFrom(
  '',
  '0',
  '1',
  '2',
  '7',
  '999',
  '65536',
  '2147483648',
  '9'.repeat(30),
  '1:2',
  '?1',
  '>1',
);
const sequence = fc
  .tuple(
    fc.array(count, { maxLength: 3 }),
    fc.constantFrom('', '', '', ' ', '$', "'"),
    fc.integer({ min: 0x40, max: 0x7e }),
  )
  .map(([counts, middle, final]) => `\x1b[${counts.join(';')}${middle}${String.fromCharCode(final)}`);
const fragment = fc.oneof(
  { weight: 4, arbitrary: sequence },
  { weight: 3, arbitrary: step },
  fc.constantFrom(
    ...'\x1b \x1b[ \x1b] \x1bP \x1b_G \x1b\\ \x07 \x18 \x1bc \x1b#8 \u009b \u009d 4; 8;; ? \u200d \0'.split(
      ' ',
    ),
  ),
  fc.uint8Array({ maxLength: 6 }),
);
const output = fc.array(fragment, { maxLength: 25, size: 'max' }).map(join);

test('a screen takes any output at any sizes, and is as new after a reset', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(output, size), { maxLength: 4 }), cuts, (parts, points) => {
      let screen = new Screen({ cols: 10, rows: 3, scrollback: 5, reply() {}, onSignal() {} });
      for (const [bytes, { cols, rows }] of parts) {
        for (const piece of split(bytes, points)) screen.write(piece);
        screen.resize(cols, rows);
        screen.repaint({ cols: 5, rows: 2 });
        const saved = screen.save();
        (screen = new Screen({ cols, rows, scrollback: 5, reply() {} })).load(saved);
      }
      screen.write(bytesOf('\x18\x1bcok'));
      expect(screen.text()).toBe('ok');
    }),
    seeded(200),
  );
});

test('a converter takes any output at any sizes, and goes on from its save as it would have', () => {
  fc.assert(
    fc.property(size, output, size, output, fc.boolean(), (first, before, { cols, rows }, after, fromTop) => {
      const converter = new TextConverter({ size: first, fromTop });
      converter.push(before);
      const restored = TextConverter.restore(JSON.parse(JSON.stringify(converter.save())));
      const rest = (from) => [from.resize(cols, rows), from.push(after), from.end()];
      expect(rest(restored)).toEqual(rest(converter));
    }),
    seeded(1000),
  );
});

test('whatever is repeated, state stays bounded, and text is no more than a row for each byte', () => {
  const unit = fc.array(fragment, { minLength: 1, maxLength: 4 }).map(join);
  fc.assert(
    fc.property(size, unit, (options, bytes) => {
      const flood = join(Array(3000).fill(bytes));
      const converter = new TextConverter({ size: { cols: options.cols, rows: options.rows } });
      const settled = converter.push(flood).reduce((sum, change) => sum + change.settled.length, 0);
      expect(settled).toBeLessThanOrEqual(flood.length * options.cols * options.rows);
      expect(JSON.stringify(converter.save()).length).toBeLessThan(2_000_000);
      const screen = new Screen(options);
      screen.write(flood);
      expect(screen.snapshot().data.length).toBeLessThan(
        200 * options.cols * (options.scrollback + 2 * options.rows),
      );
    }),
    seeded(60),
  );
});
