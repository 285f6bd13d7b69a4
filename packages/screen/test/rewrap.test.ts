import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resizeInSteps } from '../src/emulator/rewrap.js';
import { resizeTerminal } from '../src/internal.js';
import { seeded } from './support/bytes.js';
import { size } from './support/streams.js';
import { Viewer } from './support/viewer.js';

const output = fc
  .array(
    fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom('a', 'bc ', '0123456789', '日本語', '🎉', 'e\u0301') },
      { weight: 3, arbitrary: fc.constant('\r\n') },
      fc.constantFrom('\x1b[31m', '\x1b[4:3m', '\x1b[0m', '\x1b[K', '\x1b[?2004h', '\x1b[?2004l'),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

test('a resize in steps leaves what a viewer shows after its own', () => {
  const change = fc.tuple(output, fc.constantFrom(false, false, true), size);
  fc.assert(
    fc.property(size, fc.array(change, { minLength: 1, maxLength: 3 }), (first, changes) => {
      // The two may wrap a line differently whose beginning has left the scrollback.
      const [ours, theirs] = [1, 2].map(() => new Viewer({ ...first, scrollback: 1000 }));
      for (const [text, switches, { cols, rows }] of changes) {
        const other = `\x1b[?1049${ours.state().alternate ? 'l' : 'h'}`;
        for (const viewer of [ours, theirs]) viewer.write(switches ? other : '', text);
        if (cols === ours.terminal.cols && rows === ours.terminal.rows) continue;
        Array.from(resizeInSteps(ours.terminal, cols, rows));
        resizeTerminal(theirs.terminal, cols, rows);
        expect(ours.state()).toEqual(theirs.state());
      }
    }),
    seeded(300),
  );
});

test('text below the cursor is not lost to make room', () => {
  const viewer = new Viewer({ cols: 8, rows: 3 }).write('12345678\r\n> \r\nfooter\x1b[2;3H');
  Array.from(resizeInSteps(viewer.terminal, 6, 3));
  expect([viewer.lines(), viewer.state().cursor]).toEqual([
    ['123456', '78', '> ', 'footer'],
    [2, 1],
  ]);
});
