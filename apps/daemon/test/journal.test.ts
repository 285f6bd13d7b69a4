import { fstatSync, ftruncateSync, readSync, writeSync } from 'node:fs';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { OutputLog } from '../src/commands/output-log.js';
import { Journal, Kind } from '../src/keeper/journal.js';

function open(fd) {
  const journal = new Journal(fd);
  onTestFinished(() => journal.close());
  return journal;
}

/** What the next daemon finds. */
function recovered(journal) {
  return open(requireLibc().duplicate(journal.fd))
    .read()
    .map(({ kind, bytes }) => `${Kind[kind]} ${bytes}`);
}

test('a read that was in hand when the daemon died is there once, however far it had got', () => {
  const journal = open();
  const hand = journal.hands[Kind.Terminal];
  journal.checkpoint([Buffer.from('first')]);
  journal.appendRead(Kind.Stderr, journal.hands[Kind.Stderr].write('whole'));
  hand.write('in\0hand');
  const expected = ['State first', 'Stderr whole', 'Terminal in\0hand'];
  expect(recovered(journal)).toEqual(expected);
  expect(recovered(journal)).toEqual(expected);
});

test.each(['cut short', 'whole'])('a read whose record was %s when the daemon died is there once', (how) => {
  const journal = open();
  const hand = journal.hands[Kind.Terminal];
  journal.checkpoint([Buffer.from('first')]);
  // The daemon dies between writing the record and clearing the hand.
  const header = Buffer.alloc(32);
  readSync(journal.fd, header, 0, 32, 0);
  journal.appendRead(Kind.Terminal, hand.write('twice?'));
  hand.write('twice?');
  header.copy(Buffer.from(hand.buffer, hand.byteOffset - 64 * 1024, 32));
  if (how === 'cut short') ftruncateSync(journal.fd, fstatSync(journal.fd).size - 2);
  expect(recovered(journal)).toEqual(['State first', 'Terminal twice?']);
});

test('a damaged spool gives the records before the damage, and never more bytes than it has', () => {
  const texts = fc.array(fc.string({ minLength: 1 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(
    texts,
    fc.nat(),
    fc.uint8Array({ maxLength: 12 }),
    fc.boolean(),
    (spool, place, junk, isCut) => {
      const journal = open();
      journal.checkpoint([Buffer.from('first')]);
      const sizeOf = () => fstatSync(journal.fd).size;
      const start = sizeOf();
      const ends = spool.map((text) => (journal.append(Kind.Terminal, [Buffer.from(text)]), sizeOf()));
      const at = start + (place % (sizeOf() - start));
      writeSync(journal.fd, junk, 0, junk.length, at);
      if (isCut) ftruncateSync(journal.fd, at + junk.length);

      const room = sizeOf() - start;
      const [, ...records] = open(requireLibc().duplicate(journal.fd)).read();
      const intact = spool.filter((_, index) => ends[index] <= at);
      expect(records.slice(0, intact.length).map(({ bytes }) => String(bytes))).toEqual(intact);
      expect(records.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThanOrEqual(room);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a checkpoint replaces all before it, and the file stays within twice its size', () => {
  const step = fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 300 }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const journal = open();
      let expected = [];
      for (const [index, [isCheckpoint, length]] of [[true, 1], ...steps].entries()) {
        const text = String(index % 10).repeat(length);
        if (isCheckpoint) journal.checkpoint([Buffer.from(text)]);
        else journal.append(Kind.Filed, [Buffer.from(text)]);
        expected = isCheckpoint ? [`State ${text}`] : [...expected, `Filed ${text}`];
        if (isCheckpoint) expect(fstatSync(journal.fd).size - 128 * 1024).toBeLessThan(2 * (length + 10));
      }
      expect(recovered(journal)).toEqual(expected);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a command's text is the same after being saved in steps, also past what is kept", () => {
  const [log, pieces] = [new OutputLog(), []];
  for (const length of [10, 70_000, 9_000_000, 3, 8_000_000]) {
    const from = log.length;
    log.append(`${length}é`.repeat(length / 4));
    pieces.push(...log.save(from).map(({ offset, bytes }) => ({ offset, bytes: Buffer.from(bytes) })));
  }
  const loaded = new OutputLog();
  loaded.load(pieces);
  expect([loaded.length, loaded.keptBytes]).toEqual([log.length, log.keptBytes]);
  for (const from of [0, 2_000_000])
    expect(loaded.read(from, 9e6).bytes.equals(log.read(from, 9e6).bytes)).toBe(true);
});
