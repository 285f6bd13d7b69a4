import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { OutputLog } from '../src/commands/output-log.js';
import { readOutput } from '../src/history/found.js';
import { History } from '../src/history/history.js';
import { KeptText, viewKept } from '../src/history/kept-text.js';
import { failure } from './support/daemon.js';

const EXITED = { status: 'exited', exitCode: 0 };

function open({ directory = temporaryDirectory(), limits } = {}) {
  const warnings = [];
  const history = new History({ directory, limits, warn: (message) => warnings.push(message) });
  onTestFinished(() => history.close());
  const folder = path.join(directory, 'terminal_history');
  const files = (ending = '') =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => path.join(folder, name));
  const begin = (id, { output = '', isInherited = false, ...more } = {}) => {
    const log = new OutputLog();
    log.append(output);
    const beginning = { id, sessionId: 'default::a', text: `run ${id}`, by: 'me', typed: false, cwd: '/' };
    const recording = {
      beginning: { ...beginning, startedAt: Date.now(), ...more },
      output: { log, unfinished: '' },
      keepsOutput: true,
      isInherited,
    };
    history.begin(recording);
    return { log, end: (outcome) => history.end(recording, { ...EXITED, endedAt: Date.now(), ...outcome }) };
  };
  return {
    ...{ directory, folder, history, warnings, files, begin },
    add: (id, options, outcome) => begin(id, options).end(outcome),
    ids: async (query = {}) => (await history.list(query)).entries.map(({ id }) => id),
    output: async (id) => (await readOutput(await history.find(id)))?.marked().toString(),
    stored: () =>
      files()
        .map((file) => readFileSync(file, 'utf8'))
        .join(''),
  };
}

test('pages give every command once, in the order of their starts, whenever each ended', async () => {
  const step = fc.oneof(
    fc.constant('flush'),
    fc.nat(20),
    fc.record({ text: fc.string({ unit: 'grapheme' }), long: fc.boolean() }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 10, maxLength: 40 }),
      fc.integer({ min: 1, max: 5 }),
      async (steps, limit) => {
        const { history, begin, output } = open({ limits: { segmentRecordBytes: 1500 } });
        const commands = [];
        for (const step of steps) {
          if (step === 'flush') await history.flush();
          else if (typeof step === 'object') {
            const [id, text] = [`c${commands.length}`, `${step.text}\n"`.repeat(step.long ? 9000 : 1)];
            commands.push({
              entry: { id, text, status: 'running' },
              ...begin(id, { text, output: id + text }),
            });
          } else if (commands[step]?.entry.status === 'running') {
            commands[step].end();
            commands[step].entry.status = 'exited';
          }
        }
        const entries = [];
        for (let page = { before: undefined }; page.before !== null;) {
          page = await history.list({ limit, before: page.before });
          entries.unshift(...page.entries);
        }
        expect(entries).toMatchObject(commands.map(({ entry }) => entry));
        for (const { entry } of commands) expect(await output(entry.id)).toBe(entry.id + entry.text);
      },
    ),
    { seed: 17, numRuns: 15 },
  );
});

test('a long output reads by the same offsets as it did in memory', () => {
  const log = new OutputLog();
  log.append('é€😀x\n'.repeat(900_000));
  const kept = KeptText.of(log);
  expect(kept.omittedBytes).toBeGreaterThan(1_000_000);
  const near = (at) => Array.from({ length: 12 }, (_, step) => at - 6 + step);
  for (const from of [
    0,
    1,
    ...near(kept.cutAt),
    ...near(kept.cutAt + kept.omittedBytes),
    ...near(log.length),
  ])
    expect(kept.read(from, 9), `from ${from}`).toEqual(log.read(from, 9));
});

test('the pieces of a log stay as they are while it is lent, however much follows', async () => {
  const log = new OutputLog();
  log.append('a'.repeat(9_000_000));
  const { tail } = viewKept(log);
  await log.lend(async () => log.append('b'.repeat(9_000_000)));
  const lent = Buffer.concat(tail);
  expect([lent.length > 7_000_000, lent.includes('b')]).toEqual([true, false]);
  expect(Buffer.concat(viewKept(log).tail).includes('a')).toBe(false);
});

test('only the last frame of what was redrawn is kept, also while the command runs', async () => {
  const { begin, stored, output, history } = open();
  const { log, end } = begin('a', { output: 'head\n10%\n' });
  await expect.poll(() => history.flush().then(stored)).toContain('head\n10%\n');
  log.apply([{ redrawnBytes: 4, settled: '50%\n' }]);
  await expect.poll(stored).toContain('head\n50%\n');
  log.apply([{ redrawnBytes: 4, settled: 'done\n' }]);
  end();
  expect([await output('a'), (await history.list({})).entries[0].outputBytes]).toEqual(['head\ndone\n', 10]);
});

test('filters, and a search of commands and their output', async () => {
  const { history, add, begin, ids } = open();
  const hourAgo = Date.now() - 3_600_000;
  add('old', { startedAt: hourAgo, output: 'fine\n' }, { endedAt: hourAgo });
  add('long', { startedAt: hourAgo, sessionId: 'api::a', output: 'one\nÉrror: two\n' }, { exitCode: 2 });
  add('stopped', { text: 'make\ngrep Érror' }, { status: 'cancelled', exitCode: null });
  begin('server', { startedAt: hourAgo, sessionId: 'api::b', output: 'an érror\n' });

  expect(await ids({ failed: true })).toEqual(['long', 'stopped']);
  expect(await ids({ since: Date.now() - 60_000 })).toEqual(['long', 'stopped', 'server']);
  expect(await ids({ sessionId: 'a' })).toEqual(['old', 'stopped']);
  expect(await ids({ workspaceId: 'api' })).toEqual(['long', 'server']);
  expect(await ids({ pattern: '^Érror|^grep' })).toEqual(['long', 'stopped']);
  expect(await ids({ pattern: 'one\\sÉ' })).toEqual([]);
  const { entries } = await history.list({ pattern: 'érror', ignoreCase: true });
  expect(entries.map(({ match }) => match)).toEqual(['Érror: two', undefined, 'an érror']);
  await expect(history.list({ pattern: '(' })).rejects.toMatchObject(
    failure('TERMINAL_INVALID_ARGUMENT', 'Unterminated group'),
  );
  await expect(history.list({ before: 'x' })).rejects.toMatchObject(
    failure('TERMINAL_INVALID_ARGUMENT', 'earlier page'),
  );
});

describe('damage', () => {
  test('a record that is torn anywhere costs that record only', async () => {
    const first = open();
    for (const id of ['a', 'b']) first.add(id, { output: `${id}é\n` });
    await first.history.close();
    const [file] = first.files('.jsonl');
    const whole = readFileSync(file);
    const next = open(first);
    next.add('c');
    for (let length = whole.lastIndexOf('{"id"'); length < whole.length - 1; length += 13) {
      writeFileSync(file, whole.subarray(0, length));
      expect(await next.ids()).toEqual(['a', 'c']);
    }
    appendFileSync(file, Buffer.concat([Buffer.alloc(4096), Buffer.from('\nnull\n{"id":"x"}\n')]));
    expect(await next.ids()).toEqual(['a', 'c']);
    expect(await next.output('a')).toBe('aé\n');
  });

  test("lost output is never taken for another command's", async () => {
    const { history, add, files, output, ids } = open();
    add('a', { output: 'first\n' });
    await history.flush();
    truncateSync(files('.out')[0]);
    add('b', { output: 'other\n' });
    expect([await output('a'), await output('b')]).toEqual([undefined, 'other\n']);
    expect(await ids({ pattern: 'other' })).toEqual(['b']);
  });

  test('the folder can be deleted while commands run', async () => {
    const { history, add, begin, folder, ids, output, warnings } = open();
    const running = begin('a', { output: 'kept\n' });
    await history.flush();
    rmSync(folder, { recursive: true });
    running.end();
    add('b');
    expect([await ids(), await output('a'), warnings]).toEqual([['a', 'b'], 'kept\n', []]);
  });

  test('a folder that cannot be written costs a warning, and recording resumes', async () => {
    const { history, add, folder, ids, warnings } = open();
    writeFileSync(folder, '');
    add('a');
    await history.flush();
    expect(warnings).toEqual([expect.stringContaining(`Cannot write ${folder}`)]);
    rmSync(folder);
    add('b');
    expect(await ids()).toEqual(['b']);
  });

  test('a segment of a later version is left out, with a warning', async () => {
    const { history, add, files, ids, warnings } = open();
    add('a');
    await history.flush();
    const [file] = files('.jsonl');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"version":1', '"version":2'));
    expect([await ids(), warnings]).toEqual([[], [expect.stringContaining('newer Termyard')]]);
  });
});

test('whatever one record has become, the others are listed, searched and read, and it harms no request', async () => {
  const original = open();
  for (const id of ['before', 'damaged', 'after']) original.add(id, { output: `said ${id}\n` });
  await original.history.close();
  const [file] = original.files('.jsonl');
  const lines = readFileSync(file, 'utf8').split('\n');
  const record = JSON.parse(lines[2]);
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(-1, 2 ** 31, 2 ** 40, 2 ** 53, 'running'),
  );
  const changed = (object) =>
    fc
      .tuple(fc.constantFrom(...Object.keys(object), 'cutAt'), value)
      .map(([key, to]) => ({ ...object, [key]: to }));
  const line = fc.oneof(
    changed(record).map((damaged) => JSON.stringify(damaged)),
    changed(record.output).map((output) => JSON.stringify({ ...record, output })),
    fc
      .tuple(fc.nat(lines[2].length), fc.string({ unit: 'binary' }))
      .map(([at, junk]) => lines[2].slice(0, at) + junk),
  );
  const property = fc.asyncProperty(line, async (damaged) => {
    writeFileSync(file, lines.with(2, damaged).join('\n'));
    const { history, ids, output } = open({ directory: original.directory });
    for (const query of [{}, { pattern: 'said' }])
      expect(await ids(query)).toEqual(expect.arrayContaining(['before', 'after']));
    expect([await output('before'), await output('after')]).toEqual(['said before\n', 'said after\n']);
    if (await history.find('damaged')) expect((await output('damaged'))?.length ?? 0).toBeLessThan(1000);
    await history.close();
  });
  const examples = [2 ** 31, 2 ** 40].map((bytes) => [
    JSON.stringify({ ...record, output: { ...record.output, bytes } }),
  ]);
  await fc.assert(property, { seed: 1, numRuns: 25, examples });
});

test('version 1 is read as docs/history.md gives it', async () => {
  const { history, folder, add, output } = open();
  add('now');
  await history.flush();
  const docs = readFileSync(path.join(import.meta.dirname, '../../../docs/history.md'), 'utf8');
  writeFileSync(path.join(folder, '1.jsonl'), /```jsonl\n(.*?)```/s.exec(docs)[1]);
  writeFileSync(path.join(folder, '1.out'), 'hi\n');
  expect((await history.list({})).entries).toMatchObject([
    { text: 'echo hi', status: 'exited', exitCode: 0, outputBytes: 3 },
    { text: 'make', typed: true, status: 'lost', endedAt: null },
    { id: 'now' },
  ]);
  expect(await output((await history.list({})).entries[0].id)).toBe('hi\n');
});

test('a command whose end was never seen is lost, with its output so far, until a successor takes it up', async () => {
  const first = open();
  const running = first.begin('long', { output: 'one\n' });
  first.add('done');
  first.add('secret', { sessionId: 'default::b' });
  await first.history.forget('default::b');
  await expect.poll(() => first.stored()).toContain('one\n');
  running.log.append('two\n');
  await first.history.close();

  const next = open(first);
  expect((await next.history.list({ failed: true })).entries).toMatchObject([
    { id: 'long', status: 'lost', exitCode: null, endedAt: null, outputBytes: 8 },
  ]);
  expect([await next.output('long'), await next.ids({ pattern: 'two' })]).toEqual(['one\ntwo\n', ['long']]);

  for (const id of ['done', 'secret', 'unwritten']) next.add(id, { isInherited: true });
  next.add('long', { isInherited: true, output: 'one\ntwo\nthree\n' }, { exitCode: 3 });
  expect((await next.history.list({})).entries).toMatchObject([
    { id: 'long', exitCode: 3 },
    { id: 'done' },
    { id: 'unwritten' },
  ]);
  expect([await next.output('long'), next.files('.txt')]).toEqual(['one\ntwo\nthree\n', []]);
});

test('forgetting a session leaves nothing of it in any file, and all of the others', async () => {
  const { history, add, begin, stored, ids, output } = open({ limits: { segmentRecordBytes: 400 } });
  const secret = { sessionId: 'default::hush', text: 'echo hush', output: 'hush\n' };
  for (const id of ['1', '2', '3']) {
    add(`s${id}`, secret);
    add(id, { output: `out ${id}` });
    await history.flush();
  }
  const running = begin('s4', { ...secret, output: 'hush so far\n' });
  await expect.poll(stored).toContain('hush so far');
  expect(await history.forget('default::hush')).toBe(4);
  running.end();
  expect([await ids(), await output('2')]).toEqual([['1', '2', '3'], 'out 2']);
  await history.close();
  expect(stored()).not.toContain('hush');
});

describe('limits', () => {
  async function filled(limits) {
    const first = open({ limits: { segmentRecordBytes: 1 } });
    for (const id of ['a', 'b', 'c']) {
      first.add(id, { output: id.repeat(10_000) });
      await first.history.flush();
    }
    return open({ ...first, limits });
  }

  test('old output makes room first, and its commands stay', async () => {
    const { history, ids, output, files } = await filled({ folderBytes: 25_000 });
    history.start();
    await expect.poll(() => files('.out')).toHaveLength(2);
    expect([await ids(), await output('a'), await output('b')]).toEqual([
      ['a', 'b', 'c'],
      undefined,
      'b'.repeat(10_000),
    ]);
  });

  test('the oldest commands go once the records are too many', async () => {
    const { history, ids } = await filled({ recordBytes: 400 });
    history.start();
    await expect.poll(ids).toEqual(['c']);
  });

  test('segments expire, unless a command of theirs still runs, and files that are not ours stay', async () => {
    const { history, begin, ids, files, folder } = await filled();
    begin('server');
    await history.flush();
    writeFileSync(path.join(folder, 'notes.txt'), '');
    for (const file of files()) utimesSync(file, 1, 1);
    history.start();
    await expect.poll(ids).toEqual(['server']);
    expect(files().map((file) => path.extname(file))).toEqual(['.jsonl', '.txt']);
    expect([statSync(folder).mode & 0o777, statSync(files()[0]).mode & 0o777]).toEqual([0o700, 0o600]);
  });

  test('output that the disk cannot keep up with is left out, with a warning', async () => {
    const { history, add, output, warnings } = open({ limits: { queuedBytes: 15_000 } });
    for (const id of ['a', 'b']) add(id, { output: id.repeat(10_000) });
    expect((await history.list({})).entries).toMatchObject([
      { outputBytes: 10_000 },
      { outputBytes: 10_000 },
    ]);
    expect([await output('b'), warnings]).toEqual([undefined, [expect.stringContaining('cannot keep up')]]);
  });
});
