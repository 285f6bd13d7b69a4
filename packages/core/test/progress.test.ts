import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { CommandProgress, cutMark } from '../src/adapter.js';

afterEach(() => void vi.useRealTimers());
const result = {
  status: 'exited',
  exitCode: 0,
  output: 'all',
  omittedBytes: 0,
  cwd: '/',
  durationMs: 1,
  shellRestarted: false,
};
const poll = async (progress) => (await progress.wait({ pattern: /(?:)/ })).output;

test('wherever waits fall, their outputs add up to the text, each part once', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '\n'), maxLength: 6 });
  const step = fc.record({ text, waits: fc.nat(2), settlesMidLine: fc.nat(9) });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 30 }), async (steps) => {
    const progress = new CommandProgress();
    let [line, read] = ['', ''];
    for (const { text, waits, settlesMidLine } of steps) {
      line += text;
      // An over-long line settles in pieces.
      const cut = Math.max(line.lastIndexOf('\n') + 1, settlesMidLine < 3 ? settlesMidLine : 0);
      progress.append(line.slice(0, cut), line.slice(cut));
      line = line.slice(cut);
      for (let count = 0; count < waits; count++) read += await poll(progress);
    }
    progress.append(line, '');
    progress.finish(result);
    read += (await progress.wait()).output;
    expect(read).toBe(steps.map(({ text }) => text).join(''));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a redrawn line is given again whole, and an unchanged one is not', async () => {
  const progress = new CommandProgress();
  progress.append('', '10%');
  expect([await poll(progress), await poll(progress)]).toEqual(['10%', '']);
  progress.append('', '20%');
  expect(await poll(progress)).toBe('20%');
});

test('a pattern matches across pieces and in an unfinished line, but not in what was read', async () => {
  const progress = new CommandProgress();
  const pattern = /ready\non 80/g;
  const waiting = progress.wait({ pattern });
  progress.append('ready\n', 'on');
  progress.append('', 'on 80');
  expect(await waiting).toEqual({
    status: 'running',
    output: 'ready\non 80',
    omittedBytes: 0,
    matched: true,
  });
  expect(await progress.wait({ pattern, timeoutMs: 0 })).toMatchObject({ matched: false, output: '' });
});

test('a pattern does not match the mark of a cut', async () => {
  const progress = new CommandProgress(10);
  progress.append('x'.repeat(100), '');
  expect(await progress.wait({ pattern: /\d+/, timeoutMs: 0 })).toMatchObject({
    matched: false,
    omittedBytes: 90,
  });
});

test('a wait ends with a question, the result or the failure, and leaves no timer', async () => {
  vi.useFakeTimers();
  const progress = new CommandProgress();
  const asked = progress.wait({ timeoutMs: 1000 });
  progress.append('', 'Name? ');
  progress.setWaiting(true);
  expect(await asked).toMatchObject({ status: 'waiting-for-input', output: 'Name? ' });
  progress.setWaiting(false);
  const ended = progress.wait({ timeoutMs: 1000 });
  progress.append('Name? Ada\n', '');
  progress.finish(result);
  expect(await ended).toEqual({ ...result, output: 'Ada\n', matched: false });
  expect(vi.getTimerCount()).toBe(0);

  const failed = new CommandProgress();
  failed.fail(new Error('closed'));
  await expect(failed.wait()).rejects.toThrow('closed');
});

test('with ignoreInput, a wait outlasts a question', async () => {
  const progress = new CommandProgress();
  progress.setWaiting(true);
  const waiting = progress.wait({ pattern: /rebuilt/, ignoreInput: true });
  await new Promise(setImmediate);
  progress.append('rebuilt\n', '');
  expect(await waiting).toMatchObject({ status: 'waiting-for-input', matched: true });
});

test('an aborted wait leaves its output for the next', async () => {
  const progress = new CommandProgress();
  const controller = new AbortController();
  const waiting = progress.wait({}, controller.signal);
  progress.append('kept\n', '');
  controller.abort(new Error('stop'));
  await expect(waiting).rejects.toThrow('stop');
  expect(await poll(progress)).toBe('kept\n');
});

test('output that was lost upstream is marked and counted', async () => {
  const progress = new CommandProgress();
  progress.skip(7);
  progress.append('rest\n', '');
  expect(await progress.wait({ timeoutMs: 0 })).toMatchObject({
    output: `${cutMark(7)}rest\n`,
    omittedBytes: 7,
  });
});

test.each([{ timeoutMs: -1 }, { timeoutMs: NaN }, { pattern: 'text' }, 5000, /ready/, null])(
  'wait refuses %o',
  async (options) => {
    await expect(new CommandProgress().wait(options)).rejects.toMatchObject({
      code: 'TERMINAL_INVALID_ARGUMENT',
    });
  },
);

test.for(['line', 'keys'])('one wait returns for each time that a command asks for %s', async (asks) => {
  const progress = new CommandProgress();
  progress.setWaiting(true, asks);
  expect(await progress.wait({ timeoutMs: 60_000 })).toMatchObject({ status: 'waiting-for-input', asks });
  const again = progress.wait({ timeoutMs: 60_000 });
  await new Promise(setImmediate);
  progress.append('later\n', '');
  progress.setWaiting(true, 'secret');
  expect(await again).toMatchObject({ asks: 'secret', output: 'later\n' });
});

test('of a redrawn block, a wait gives the last frame, less the lines that were given before', async () => {
  const progress = new CommandProgress();
  progress.append('top\né 1\nb 1\n', '');
  progress.append('é 2\nb 1\n', '', 9);
  expect(await poll(progress)).toBe('top\né 2\nb 1\n');
  progress.append('é 2\n', 'b 1\n', 9);
  progress.append('b 1\n', '');
  expect(await poll(progress)).toBe('');
  progress.append('passed\né 2\nb 3\n', '', 9);
  expect(await progress.wait({ pattern: /é 2/, timeoutMs: 0 })).toMatchObject({
    matched: false,
    output: 'passed\nb 3\n',
  });
  progress.append('b 3\n', '');
  expect(await poll(progress)).toBe('b 3\n');
});

test('a block is taken back also at the end of a flood, and a pattern sees all of the flood', async () => {
  const progress = new CommandProgress();
  const waiting = progress.wait({ pattern: /needle/ });
  const flood = `needle\n${'🎉\n'.repeat(100_000)}`;
  progress.append(`${flood}a 1\n`, '');
  progress.append('a 2\n', '', 4);
  const { output, matched } = await waiting;
  expect([matched, output === `${flood}a 2\n`]).toEqual([true, true]);
});
