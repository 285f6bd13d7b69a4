import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkScanner } from '../src/shell/marks.js';

test('the scanner finds the same marks and bytes however they are split', () => {
  const mark = (body) => `\x1b]123456;${body};123456\x07`;
  const pieces = [
    mark('B;1'),
    mark('E;1;0;/a;é\x07'),
    mark('P'),
    mark('junk'),
    '\x1b]123456;E;cut',
    '\x1b]123',
    '\x1b',
    '\x1b]133;D;0\x07',
    'é\r\n',
    ';123456\x07',
  ];
  const scan = (chunks) => {
    let found = '';
    const scanner = new MarkScanner(
      '123456',
      (bytes) => (found += bytes.toString('latin1')),
      (each) => (found += JSON.stringify(each)),
    );
    for (const chunk of chunks) scanner.push(chunk);
    return found;
  };
  expect(scan([Buffer.from(`a${mark('B;1')}b`)])).toBe('a{"kind":"begin","nonce":"1"}b');
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces)),
    fc.array(fc.nat(200)),
    (parts, places) => {
      const bytes = Buffer.from(parts.join('') + mark('G'));
      const cuts = [0, ...places.sort((a, b) => a - b), Infinity];
      expect(scan(cuts.slice(1).map((cut, index) => bytes.subarray(cuts[index], cut)))).toBe(scan([bytes]));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('whatever the bytes, the scanner holds back no more than one mark, and then finds the next', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '\x1b]123456;',
      ';123456\x07',
      ...'B; E; H; T; S; F; R; D; 1; -1; ; \x1b'.split(' '),
      'x'.repeat(20_000),
    ),
    fc.uint8Array({ maxLength: 8 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
    let [given, passed, last] = [0, 0, undefined];
    const scanner = new MarkScanner(
      '123456',
      (bytes) => (passed += bytes.length),
      (mark) => (last = mark),
    );
    for (const bytes of pieces.map((each) => Buffer.from(each))) {
      scanner.push(bytes);
      given += bytes.length;
      expect(scanner.unfinished.length).toBeLessThan(32 * 1024);
    }
    expect(passed).toBeLessThanOrEqual(given);
    scanner.push(Buffer.from('\x1b]123456;B;last;123456\x07'));
    expect(last).toEqual({ kind: 'begin', nonce: 'last' });
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
