import { expect, test } from 'vitest';
import { keyBytes, modernKeys, Screen } from '../src/internal.js';
import { bytesOf } from './support/bytes.js';
import { Viewer } from './support/viewer.js';

function modesAfter(output) {
  const screen = new Screen({ cols: 10, rows: 3 });
  screen.write(bytesOf(output));
  return screen.modes;
}

test.for([
  ['Enter', '\r'],
  ['S-Enter', '\r'],
  ['esc', '\x1b'],
  ['C-c', '\x03'],
  ['Ctrl+D', '\x04'],
  ['^Z', '\x1a'],
  ['C-Space', '\0'],
  ['C-\\', '\x1c'],
  ['M-x', '\x1bx'],
  ['M-X', '\x1bX'],
  ['C-M-a', '\x1b\x01'],
  ['BTab', '\x1b[Z'],
  ['C-Left', '\x1b[1;5D'],
  ['F1', '\x1bOP'],
  ['F12', '\x1b[24~'],
  ['S-Delete', '\x1b[3;2~'],
  ['Q', 'Q'],
  ['-', '-'],
  ['^', '^'],
  ['M--', '\x1b-'],
  ['😀', '😀'],
])('the key %s', ([name, bytes]) => {
  expect(keyBytes(name, modesAfter(''))).toBe(bytes);
});

test.for(['', 'constructor', 'C-', 'C-é', 'F13'])('%j is not a key', (name) => {
  expect(() => keyBytes(name, modesAfter(''))).toThrow(/no key named/);
});

test.for([
  ['\x1b[>1u', { 'S-Enter': '\x1b[13;2u', Enter: '\r', Escape: '\x1b[27u', Tab: '\t', BTab: '\x1b[9;2u' }],
  ['\x1b[>1u', { 'C-c': '\x1b[99;5u', 'Ctrl+D': '\x1b[100;5u', 'M-X': '\x1b[120;4u', 'C-é': '\x1b[233;5u' }],
  ['\x1b[>1u', { a: 'a', Q: 'Q', Space: ' ', 'C-Space': '\x1b[32;5u' }],
  ['\x1b[?1h\x1b[>1u', { Up: '\x1b[A', 'C-Up': '\x1b[1;5A', F1: '\x1b[P', F3: '\x1b[13~', F5: '\x1b[15~' }],
  ['\x1b[>5u', { 'C-S-a': '\x1b[97:65;6u' }],
  ['\x1b[>8u', { a: '\x1b[97u', A: '\x1b[97;2u', Enter: '\x1b[13u' }],
  ['\x1b[>24u', { a: '\x1b[97;;97u', A: '\x1b[97;2;65u', 'C-a': '\x1b[97;5u' }],
  ['\x1b[>1u\x1b[<u', { 'S-Enter': '\r' }],
  ['\x1b[>1u\x1b[?1049h', { 'S-Enter': '\r' }],
  ['\x1b[>4;2m', { 'S-Enter': '\x1b[27;2;13~', 'C-1': '\x1b[27;5;49~', 'C-c': '\x03', 'C-C': '\x03' }],
  ['\x1b[>4;2m\x1b[>4m', { 'S-Enter': '\r' }],
])('after %j, keys are %j', ([output, keys]) => {
  const modes = modesAfter(output);
  expect(Object.fromEntries(Object.keys(keys).map((key) => [key, keyBytes(key, modes)]))).toEqual(keys);
});

test.for([
  ['nothing asked', '', { key: 'Enter', shiftKey: true }, ''],
  ['Shift+Enter', '\x1b[>1u', { key: 'Enter', shiftKey: true }, '\x1b[13;2u'],
  ['a letter', '\x1b[>1u', { key: 'a', code: 'KeyA' }, ''],
  ['a release', '\x1b[>3u', { key: 'ArrowUp' }, '\x1b[A\x1b[1;1:3A'],
  ['a repeat', '\x1b[>3u', { key: 'Escape', repeat: true }, '\x1b[27;1:2u\x1b[27;1:3u'],
  [
    'a shifted digit',
    '\x1b[>5u',
    { key: '@', code: 'Digit2', ctrlKey: true, shiftKey: true },
    '\x1b[50:64;6u',
  ],
  ['another layout', '\x1b[>5u', { key: 'с', code: 'KeyC', ctrlKey: true }, '\x1b[1089::99;5u'],
  ["a Mac's Option", '\x1b[>1u', { key: 'å', code: 'KeyA', altKey: true }, ''],
  ["a Mac's paste", '\x1b[>1u', { key: 'v', code: 'KeyV', metaKey: true }, ''],
  ['an input method', '\x1b[>1u', { key: 'Escape', isComposing: true }, ''],
])("a browser's keys: %s", ([, output, key, sent]) => {
  const viewer = new Viewer({ cols: 10, rows: 3 });
  const handle = modernKeys(viewer.terminal, { optionTypes: true });
  viewer.write(output);
  const event = { code: key.key, getModifierState: () => false, preventDefault() {}, ...key };
  const isLeftAlone = handle({ ...event, type: 'keydown' });
  handle({ ...event, type: 'keyup' });
  expect([viewer.sent, isLeftAlone]).toEqual([sent, sent === '']);
});
