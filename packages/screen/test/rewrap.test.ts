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
  const change = fc.tuple(output, fc.constantFrom('', '', '', '\x1b[?1049h', '\x1b[?1049l'), size);
  fc.assert(
    fc.property(size, fc.array(change, { minLength: 1, maxLength: 3 }), (first, changes) => {
      // The two may wrap a line differently whose beginning has left the scrollback.
      const [ours, theirs] = [1, 2].map(() => new Viewer({ ...first, scrollback: 1000 }));
      for (const [text, screen, { cols, rows }] of changes) {
        for (const viewer of [ours, theirs]) viewer.write(screen, text);
        Array.from(resizeInSteps(ours.terminal, cols, rows));
        resizeTerminal(theirs.terminal, cols, rows);
        expect(ours.state()).toEqual(theirs.state());
      }
    }),
    seeded(300),
  );
});
