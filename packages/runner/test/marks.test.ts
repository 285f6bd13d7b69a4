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
