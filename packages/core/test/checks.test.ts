import { expect, test } from 'vitest';
import { checkCommand, checkSize, MAX_COMMAND_BYTES } from '../src/adapter.js';

const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

test('the limit on a command is in bytes', () => {
  expect(() => checkCommand('x'.repeat(MAX_COMMAND_BYTES))).not.toThrow();
  expect(() => checkCommand('é'.repeat(MAX_COMMAND_BYTES / 2 + 1))).toThrow(
    refusal('TERMINAL_LIMIT', '16 MiB'),
  );
});

test.each([
  [undefined, {}, 'string'],
  ['a\0', {}, 'NUL'],
  ['a', { timeoutMs: 0 }, 'timeoutMs'],
  ['a', { timeoutMs: '5' }, 'timeoutMs must be a number above 0, not "5"'],
  ['a', { maxOutputBytes: 1.5 }, 'maxOutputBytes'],
  ['a', { signal: null }, 'signal'],
  ['a', null, 'options'],
  ['a', 5000, 'options'],
])('command %j with %j is refused by name', (command, options, named) => {
  expect(() => checkCommand(command, options)).toThrow(refusal('TERMINAL_INVALID_ARGUMENT', named));
});

test.each([
  [1, 24, 'cols'],
  [80.5, 24, 'cols'],
  [80, 0, 'rows'],
  [80, 1001, 'rows'],
])('a size of %d by %d is refused', (cols, rows, named) => {
  expect(() => checkSize(cols, rows)).toThrow(refusal('TERMINAL_INVALID_ARGUMENT', named));
});
