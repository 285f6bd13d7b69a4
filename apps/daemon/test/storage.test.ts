import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { Screen } from '@termyard/screen/internal';
import { needs, openDescriptors, temporaryDirectory } from '@termyard/testing';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fileStem } from '../src/storage/file-name.js';
import { SaveSchedule } from '../src/storage/save-schedule.js';
import { Storage } from '../src/storage/storage.js';

const ID = 'default::build';
const STATE = {
  cols: 80,
  rows: 24,
  cwd: '/srv/app',
  snapshot: '\x1b[32mok\x1b[m é\r\n$ ',
  modes: { bracketedPaste: true },
  savedAt: 1e12,
};

function setUp({ config = {}, limits = {}, directory = temporaryDirectory() } = {}) {
  const warnings = [];
  const settings = { transcript: true, record: false, protocolLog: false, ...config };
  const storage = new Storage({
    directory,
    config: settings,
    warn: (message) => warnings.push(message),
    limits,
  });
  onTestFinished(() => storage.close());
  const open = (sessionId = ID, capture = () => STATE) =>
    storage.openSession({ sessionId, cols: 80, rows: 24, capture });
  const list = (folder) =>
    readdirSync(path.join(directory, folder)).map((name) => path.join(directory, folder, name));
  async function transcript() {
    let text = '';
    for (let offset = 0; ;) {
      const page = await storage.readTranscript(ID, offset, 7);
      text += Buffer.from(page.bytes).toString('latin1');
      offset = page.offset + page.bytes.length;
      if (offset >= page.end) return text;
    }
  }
  return { storage, settings, directory, warnings, open, list, transcript };
}

test('ids never collide, even where case is ignored, and never leave the folder', () => {
  const awkward = [
    'a::b',
    'A::b',
    'a::B',
    'a_b',
    'a/b',
    '..',
    '../../x',
    '',
    '\0',
    '\ud800',
    '\ud801',
    'é',
    'e\u0301',
    'x'.repeat(500),
    'x'.repeat(501),
  ];
  const ids = new Set([...awkward, ...fc.sample(fc.string({ unit: 'binary' }), { seed: 1, numRuns: 500 })]);
  const stems = [...ids].map(fileStem);
  expect(new Set(stems.map((stem) => stem.toLowerCase())).size).toBe(ids.size);
  expect(stems.filter((stem) => !/^[\w-]{21,101}$/.test(stem))).toEqual([]);
});

test('files are private, and no descriptor stays open', async () => {
  const { storage, directory, open, list } = setUp({ config: { record: true, protocolLog: true } });
  const before = openDescriptors();
  const files = open();
  files.output(Buffer.from('\x1b[1mPassword: '));
  files.logSequence({ kind: 'CSI', direction: 'output', text: '1m' });
  await files.close({ keepState: true });
  await storage.close();
  expect(openDescriptors()).toBe(before);
  const folders = readdirSync(directory);
  expect(folders.map((name) => statSync(path.join(directory, name)).mode & 0o777)).toEqual([
    0o700, 0o700, 0o700, 0o700,
  ]);
  expect(folders.flatMap(list).map((file) => statSync(file).mode & 0o777)).toEqual([
    0o600, 0o600, 0o600, 0o600, 0o600,
  ]);
});

test('the files of format 1 are still read', async () => {
  const directory = temporaryDirectory();
  cpSync(new URL('fixtures/state-v1', import.meta.url), directory, { recursive: true });
  const { storage, transcript, warnings } = setUp({ directory, limits: { retentionMs: Infinity } });
  const savedAt = expect.any(Number);
  expect(await storage.loadSession(ID)).toEqual({ ...STATE, savedAt });
  expect(await storage.listSaved([])).toMatchObject([{ id: ID, cwd: STATE.cwd, lastCommand: null, savedAt }]);
  expect(await transcript()).toBe('\x1b[32mok\x1b[m\r\n$ make\r\ndone\r\n');
  expect(warnings).toEqual([]);
});

describe('state', () => {
  test('is kept or removed at close, in the order asked for', async () => {
    const { storage, open } = setUp();
    void open().close({ keepState: true });
    expect(await storage.loadSession(ID)).toEqual(STATE);
    void open().close({ keepState: false });
    expect(await storage.loadSession(ID)).toBeUndefined();
  });

  test('is saved every 4 s while busy, in full once quiet, and not again while idle', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const save = vi.fn();
    const schedule = new SaveSchedule(save);
    for (let ms = 0; ms < 60_000; ms += 100) {
      schedule.changed();
      vi.advanceTimersByTime(100);
    }
    expect(save).toHaveBeenCalledTimes(15);
    vi.advanceTimersByTime(4500);
    expect(save.mock.calls.slice(14)).toEqual([[true], [false]]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each([
    ['{"version":1,"sess', 'not JSON'],
    ['null', 'no valid state'],
    [JSON.stringify({ ...STATE, version: 2, sessionId: ID }), 'no valid version'],
    [JSON.stringify({ ...STATE, version: 1, sessionId: ID, cols: 1e9 }), 'no valid cols'],
    [JSON.stringify({ ...STATE, version: 1, sessionId: 'a::b' }), 'another session'],
  ])('that is damaged costs one warning and is set aside: %s', async (content, reason) => {
    const { storage, open, list, warnings } = setUp();
    await open().close({ keepState: true });
    const [file] = list('terminal_state');
    writeFileSync(file, content);
    expect([await storage.loadSession(ID), await storage.loadSession(ID)]).toEqual([undefined, undefined]);
    expect(warnings).toEqual([expect.stringContaining(reason)]);
    expect(readFileSync(`${file}.unreadable`, 'utf8')).toBe(content);
  });

  test('past its cap keeps the directory', async () => {
    const { storage, open, warnings } = setUp({ limits: { stateFileBytes: 1000 } });
    await open(ID, () => ({ ...STATE, snapshot: 'x'.repeat(1000) })).close({ keepState: true });
    expect(await storage.loadSession(ID)).toEqual({ ...STATE, snapshot: '' });
    expect(warnings).toHaveLength(1);
  });
});

describe('a transcript', () => {
  test('holds any bytes, outlasts the session, and goes on when the id is used again', async () => {
    const { open, transcript } = setUp();
    const first = open();
    const reused = Buffer.from('one \xff\0 ', 'latin1');
    first.output(reused);
    reused.fill(0);
    void first.close({ keepState: false });
    const second = open();
    second.output(Buffer.from('two'));
    await second.close({ keepState: false });
    expect(await transcript()).toBe('one \xff\0 two');
  });

  test('is not written when it is off', async () => {
    const { storage, open } = setUp({ config: { transcript: false } });
    open().output(Buffer.from('text'));
    expect(await storage.readTranscript(ID, 0, 100)).toBeUndefined();
  });

  test('keeps its end within the cap, at the same offsets', async () => {
    const { storage, open, list, transcript } = setUp({ limits: { logFileBytes: 100 } });
    const files = open();
    let all = '';
    for (let line = 0; line < 60; line++) {
      files.output(Buffer.from(`line ${line}\n`));
      const page = await storage.readTranscript(ID, all.length, 100);
      all += Buffer.from(page.bytes).toString();
    }
    expect(all).toBe(Array.from({ length: 60 }, (_, line) => `line ${line}\n`).join(''));
    const kept = await transcript();
    expect(all.slice(-kept.length)).toBe(kept);
    expect(kept.length).toBeGreaterThan(60);
    expect(list('terminal_logs').map((file) => statSync(file).size < 110)).toEqual([true, true]);
  });

  test('marks what a slow disk left out', async () => {
    const { open, transcript, warnings } = setUp({ limits: { queuedBytes: 300 } });
    const files = open();
    for (const piece of ['kept', 'x'.repeat(400), 'y']) files.output(Buffer.from(piece));
    await transcript();
    files.output(Buffer.from('later'));
    expect(await transcript()).toBe('kept\r\n[termyard: 401 bytes could not be written here]\r\nlater');
    expect(warnings).toEqual([expect.stringContaining('cannot keep up')]);
  });

  test.skipIf(!existsSync('/dev/full'))(
    'costs one warning on a full disk, and goes on when there is room',
    async () => {
      const { directory, open, transcript, warnings } = setUp();
      const file = path.join(directory, 'terminal_logs', `${fileStem(ID)}.log`);
      mkdirSync(path.dirname(file));
      symlinkSync('/dev/full', file);
      const files = open();
      files.output(Buffer.from('lost'));
      await expect.poll(() => warnings).toEqual([expect.stringContaining('no space left')]);
      rmSync(path.dirname(file), { recursive: true });
      files.output(Buffer.from('back'));
      expect(await transcript()).toBe('\r\n[termyard: 4 bytes could not be written here]\r\nback');
    },
  );
});

describe('a recording', () => {
  test('plays in asciinema, with characters that were split', async (context) => {
    const [asciinema, script] = [needs(context, 'asciinema'), needs(context, 'script')];
    const { directory, open, list } = setUp({ config: { record: true } });
    const files = open();
    for (const byte of Buffer.from('\x1b[1m"héllo" 😀')) files.output(Uint8Array.of(byte));
    files.resize(100, 30);
    await files.close({ keepState: false });
    const [file] = list('terminal_records');
    const lines = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines[0]).toMatchObject({ version: 2, width: 80, height: 24, title: ID });
    expect(lines.at(-1)).toEqual([expect.any(Number), 'r', '100x30']);
    // asciinema wants a terminal, which `script` gives it.
    const env = { ...process.env, HOME: directory, LANG: 'C.UTF-8', PLAYER: asciinema, CAST: file };
    const played = execFileSync(script, ['-qec', '"$PLAYER" cat "$CAST"', '/dev/null'], {
      env,
      encoding: 'utf8',
    });
    expect(played).toContain('\x1b[1m"héllo" 😀');
  });

  test('ends at its cap, and says so', async () => {
    const { open, list, warnings } = setUp({ config: { record: true }, limits: { recordingBytes: 100 } });
    const files = open();
    for (let count = 0; count < 50; count++) files.output(Buffer.from('0123456789'));
    await files.close({ keepState: false });
    const lines = readFileSync(list('terminal_records')[0], 'utf8').trim().split('\n');
    expect(lines.length).toBeLessThan(8);
    expect(JSON.parse(lines.at(-1))[2]).toContain('size limit');
    expect(warnings).toHaveLength(1);
  });
});

test('the protocol log has sequences with their direction and session, and no text', async () => {
  const { storage, settings, directory, open } = setUp();
  expect(open().logSequence).toBeUndefined();
  settings.protocolLog = true;
  const screen = new Screen({ cols: 80, rows: 24, reply: () => undefined, onSequence: open().logSequence });
  screen.write(Buffer.from('secret\x1b[?2004h\x1b]0;secret\x07\x1b[6n'));
  await storage.close();
  const log = readFileSync(path.join(directory, 'terminal_logs/unified_sessiond.log'), 'utf8');
  expect(
    log
      .replace(/^\S+Z "default::build" /gm, '')
      .trim()
      .split('\n'),
  ).toEqual([
    '# termyard protocol log v1',
    'out CSI ?2004h',
    'out OSC 0;<6 characters>',
    'out DSR 6n',
    'in DSR 1;7R',
  ]);
});

test.each([
  ['expired files', {}, ['live', 'old', 'new']],
  ['the oldest files of a full folder', { folderBytes: 250 }, ['live', 'new']],
])("retention removes %s, but not a live session's or a stranger's", async (_, limits, kept) => {
  const directory = temporaryDirectory();
  mkdirSync(path.join(directory, 'terminal_logs'));
  const nameOf = (id) => (id === 'mine' ? 'mine.log' : `${fileStem(id)}.log`);
  for (const [id, days] of Object.entries({ mine: 99, live: 50, expired: 31, old: 2, new: 1 })) {
    const file = path.join(directory, 'terminal_logs', nameOf(id));
    writeFileSync(file, 'x'.repeat(100));
    utimesSync(file, new Date(), new Date(Date.now() - days * 86_400_000));
  }
  const { storage, open, list } = setUp({ directory, limits });
  const files = open('live');
  await storage.close();
  await files.close({ keepState: false });
  expect(
    list('terminal_logs')
      .map((file) => path.basename(file))
      .sort(),
  ).toEqual([...kept, 'mine'].map(nameOf).sort());
});
