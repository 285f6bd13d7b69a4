import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutMark, HeadTailBuffer } from '../src/adapter.js';

const piece = fc.string({ unit: fc.constantFrom('a', 'b', '\n', 'é', '€', '\uFEFF', '😀'), maxLength: 30 });

/** The longest run of whole characters that fits. */
function fitting(characters, bytes) {
  return characters.filter((character) => (bytes -= Buffer.byteLength(character)) >= 0);
}

function expected(text, maxBytes) {
  if (Buffer.byteLength(text) <= maxBytes) return { text, omittedBytes: 0 };
  const head = fitting([...text], Math.floor(maxBytes / 2)).join('');
  const tail = fitting([...text].reverse(), Math.ceil(maxBytes / 2))
    .reverse()
    .join('');
  const omittedBytes = Buffer.byteLength(text) - Buffer.byteLength(head + tail);
  return { text: head + cutMark(omittedBytes) + tail, omittedBytes };
}

test('after every append, it holds the whole characters that fit at each end', () => {
  const property = fc.property(fc.nat(70), fc.array(piece), (maxBytes, pieces) => {
    const buffer = new HeadTailBuffer(maxBytes);
    let text = '';
    for (const next of pieces) {
      buffer.append(next);
      text += next;
      expect(buffer.read()).toEqual(expected(text, maxBytes));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a buffer that is made from a saved one goes on as that would have', () => {
  const property = fc.property(fc.nat(70), fc.array(piece), (maxBytes, pieces) => {
    let buffer = new HeadTailBuffer(maxBytes);
    for (const next of pieces) {
      buffer.append(next);
      buffer = new HeadTailBuffer(maxBytes, buffer.save());
    }
    expect(buffer.read()).toEqual(expected(pieces.join(''), maxBytes));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a limit of 0 keeps only the count', () => {
  const buffer = new HeadTailBuffer(0);
  buffer.append('héllo');
  expect(buffer.read()).toEqual({ text: '\n[… 6 bytes omitted …]\n', omittedBytes: 6 });
});
