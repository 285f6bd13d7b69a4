import { expect, test } from 'vitest';
import { linePattern } from '../src/internal.js';

test.for([
  ['.*ready', 'ready'],
  ['^.*?ready.*|.*.*failed', 'ready.*|failed'],
  ['x(a|.*b)', 'x(a|.*b)'],
  ['a\\|.*b', 'a\\|.*b'],
  ['[(|].*a|.*b', '[(|].*a|b'],
  ['\\.*a', '\\.*a'],
])('%s is searched for as %s', ([written, source]) => {
  expect(linePattern(written)).toEqual({ source, ignoreCase: false });
  expect(linePattern(`(?i)${written}`)).toEqual({ source, ignoreCase: true });
});
