import { expect, test, vi } from 'vitest';
import * as core from '../src/index.js';
import { outputOrThrow } from '../src/adapter.js';

const result = {
  status: 'exited',
  exitCode: 0,
  output: '',
  omittedBytes: 0,
  cwd: '/',
  durationMs: 1,
  shellRestarted: false,
};

test('instanceof tells the kinds apart across two copies of the package', async () => {
  vi.resetModules();
  const copy = await import('../src/index.js');
  expect(copy.TerminalError).not.toBe(core.TerminalError);

  const kinds = (error) =>
    [core.TerminalError, core.TerminalSpawnError, core.TerminalCommandError].map(
      (type) => error instanceof type,
    );
  expect(kinds(new copy.TerminalError('x'))).toEqual([true, false, false]);
  expect(kinds(new copy.TerminalSpawnError('x'))).toEqual([true, true, false]);
  expect(kinds(new copy.TerminalCommandError('x', { result }))).toEqual([true, false, true]);
  for (const other of [new Error('x'), null, 'TerminalError'])
    expect(kinds(other)).toEqual([false, false, false]);
});

test("a user's subclass matches only its own instances", () => {
  class Mine extends core.TerminalSpawnError {}
  expect(new Mine('x')).toBeInstanceOf(core.TerminalSpawnError);
  expect([new Mine('x') instanceof Mine, new core.TerminalSpawnError('x') instanceof Mine]).toEqual([
    true,
    false,
  ]);
});

test('an error has its name, code, details and cause', () => {
  const cause = new Error('why');
  const error = new core.TerminalSpawnError('no shell', { details: { shell: 'x' }, cause });
  expect(error).toMatchObject({ code: 'TERMINAL_SPAWN_ERROR', details: { shell: 'x' }, cause });
  expect(error.stack).toMatch(/^TerminalSpawnError: no shell/);
  expect(new core.TerminalError('x').code).toBe('TERMINAL_ERROR');
});

test('success gives the output less one final newline', () => {
  expect(outputOrThrow('x', { ...result, output: ' a\n\n' })).toBe(' a\n');
});

test.each([
  [
    { exitCode: 2, stderr: 'bad\n', output: 'some\n' },
    'Command failed with exit code 2: make\n\nbad\n\nsome',
  ],
  [{ exitCode: null }, 'Command ended with no exit code: make'],
  [{ status: 'cancelled' }, 'Command was cancelled: make'],
  [
    { status: 'timed-out', waitingForInput: true },
    'Command timed out after 50 ms while waiting for input: make\n\nUse startCommand to answer it.',
  ],
])('a failure gives the reason, the command, then the output: %j', (fields, message) => {
  const failed = { ...result, ...fields };
  expect(() => outputOrThrow('make', failed, 50)).toThrow(
    expect.objectContaining({ message, result: failed }),
  );
});
