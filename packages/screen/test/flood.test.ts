import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Screen } from '../src/internal.js';
import { Backlog } from '../src/stream/backlog.js';
import { bytesOf, seeded } from './support/bytes.js';
import { size, step, stream } from './support/streams.js';
import { Viewer } from './support/viewer.js';

const ordinary = fc.constantFrom(
  'text',
  '日本',
  '\t',
  '\r',
  '\n',
  '\x1b[1m',
  '\x1b[44m',
  '\x1b[39m',
  '\x1b[22;31m',
  '\x1b[38;2;1;2;3m',
  '\x1b[0m',
  '\x1b[K',
  '\x1b[3G',
);
const block = fc
  .tuple(
    fc.array(fc.oneof({ weight: 9, arbitrary: ordinary }, step), { maxLength: 4 }),
    fc.constantFrom(1, 5, 1500),
  )
  .map(([parts, count]) =>
    Array.from({ length: count }, (_, line) => `${line}${parts.join('')}\r\n`).join(''),
  );

test('skipping lines leaves the same screen as emulating them all', () => {
  const piece = fc.constantFrom(700, 4096, 70_000);
  fc.assert(
    fc.property(
      size,
      stream(15),
      fc.array(block, { maxLength: 6 }),
      piece,
      (options, start, blocks, length) => {
        const screen = new Screen(options);
        const stayed = new Viewer(options).write(screen.write(bytesOf(start)));
        const bytes = bytesOf(blocks.join(''));
        for (let at = 0; at < bytes.length; at += length)
          stayed.write(screen.write(bytes.subarray(at, at + length)));
        expect(new Viewer(options).write(screen.snapshot().data).state()).toEqual(stayed.state());
      },
    ),
    seeded(150),
  );
});

test('of a flood, only the end is emulated', () => {
  const backlog = new Backlog();
  const lines = bytesOf('0123456789\r\n'.repeat(500));
  let emulated = 0;
  const reader = { linesToForget: 1000, write: (bytes) => ((emulated += bytes.length), bytes.length) };
  for (let count = 0; count < 1000; count++) {
    backlog.add(lines, { lines: 500, ordinary: true, styled: false });
    backlog.drain(reader, 100_000);
  }
  backlog.drain(reader, 0);
  expect(emulated).toBe(2 * lines.length);
});

test('the last 2,000 lines of a flood are in the scrollback', () => {
  const screen = new Screen({ cols: 80, rows: 24 });
  const lines = Array.from({ length: 300_000 }, (_, line) => `line ${line}`);
  screen.write(bytesOf(lines.join('\r\n')));
  expect(screen.text({ scrollback: true })).toBe(lines.slice(-2024).join('\n'));
});
