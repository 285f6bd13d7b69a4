import { readFileSync } from 'node:fs';
import { TerminalError, TerminalSpawnError } from '@termyard/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  encodeFrame,
  FrameDecoder,
  fromWireError,
  MAX_FRAME_BYTES,
  parseSessionId,
  toWireError,
} from '../src/index.js';

// Every later version must read and write these as they are.
const fixtures = JSON.parse(
  readFileSync(new URL('fixtures/frames-v1.json', import.meta.url), 'utf8'),
  (key, value) =>
    ['bytes', 'settled', 'unfinished'].includes(key) ? new TextEncoder().encode(value) : value,
);
const fromHex = (hex) => Uint8Array.from(Buffer.from(hex.replaceAll(' ', ''), 'hex'));

/** The frames in `bytes`, pushed in pieces, and then the code of the error if there is one. */
function decode(bytes, cuts = []) {
  const decoder = new FrameDecoder();
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const read = [];
  try {
    ends.forEach((end, index) => {
      for (const frame of decoder.push(bytes.slice(ends[index - 1] ?? 0, end))) read.push(frame);
    });
  } catch (error) {
    if (!(error instanceof TerminalError)) throw error;
    read.push(error.code);
  }
  return read;
}

const streamId = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const bytes = fc.uint8Array({ maxLength: 300 });
const anyFrame = fc.oneof(
  fc.string({ unit: 'binary' }).map((method) => ({ type: 'control', message: { jsonrpc: '2.0', method } })),
  fc.record({ type: fc.constant('data'), streamId, bytes }),
  fc.record({
    type: fc.constantFrom('snapshot', 'repaint'),
    streamId,
    cols: fc.nat(1000),
    rows: fc.nat(1000),
    bytes,
  }),
  fc.record({ type: fc.constant('text'), streamId, settled: bytes, unfinished: bytes }),
);
const join = (frames) => Uint8Array.from(Buffer.concat(frames.map(encodeFrame)));
const cuts = fc.array(fc.nat(), { maxLength: 40, size: 'max' });

test.for(fixtures)('version 1: $frame.type', ({ hex, frame }) => {
  expect(decode(fromHex(hex))).toEqual([frame]);
  expect(encodeFrame(frame)).toEqual(fromHex(hex));
});

test('frames come out as they went in, however the bytes are split', () => {
  const property = fc.property(fc.array(anyFrame), cuts, (frames, at) => {
    expect(decode(join(frames), at)).toEqual(frames);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('damaged bytes give frames or a typed error, the same however they are split', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(8), fc.nat(255))), {
    minLength: 1,
    maxLength: 5,
  });
  const property = fc.property(
    fc.array(anyFrame, { minLength: 1, maxLength: 4 }),
    damage,
    cuts,
    (frames, changes, at) => {
      const damaged = join(frames);
      for (const [index, byte] of changes) damaged[index % damaged.length] = byte;
      expect(decode(damaged, at)).toEqual(decode(damaged));
    },
  );
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('a frame of an unknown type is skipped', () => {
  expect(decode(fromHex(`00000003 7f abcd ${fixtures[1].hex}`))).toEqual([fixtures[1].frame]);
});

test('a frame past the limit is refused from its length alone', () => {
  expect(decode(fromHex('04000000'))).toEqual([]);
  expect(decode(fromHex('04000001'))).toEqual(['TERMINAL_LIMIT']);
  expect(() => encodeFrame({ type: 'data', streamId: 1, bytes: new Uint8Array(MAX_FRAME_BYTES) })).toThrow(
    /64 MiB/,
  );
});

test('errors keep their class, code and details across the wire', () => {
  const across = (error) => fromWireError(JSON.parse(JSON.stringify(toWireError(error))));
  const held = { code: 'TERMINAL_LEASE_HELD', details: { sessionId: 'a::b' } };
  expect(across(new TerminalError('Held.', held))).toMatchObject({ message: 'Held.', ...held });
  expect(across(new TerminalSpawnError('Missing.'))).toBeInstanceOf(TerminalSpawnError);
  expect(across(new RangeError('Odd.'))).toMatchObject({ message: 'Odd.', code: 'TERMINAL_ERROR' });
});

test('a bare name is in the default workspace, and an id splits at its first ::', () => {
  expect(parseSessionId('dev')).toEqual({ id: 'default::dev', workspaceId: 'default', terminalId: 'dev' });
  expect(parseSessionId('a::b::c')).toEqual({ id: 'a::b::c', workspaceId: 'a', terminalId: 'b::c' });
});
