import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

/** About 5 MB: past every window and queue of the daemon, and within what it keeps of a command's output. */
export const LINES = 60_000;

const line = (number, paint) =>
  `${number} ${paint('größer')} 日本語 🙂 ${'abcdefghij'.repeat(number % 11)}\tend of ${number}`;
const lines = (paint) => Array.from({ length: LINES }, (_, number) => line(number, paint));
const [coloured, plain] = [lines((word) => `\x1b[1;32m${word}\x1b[0m`), lines((word) => word)];
const first = (all, count, end) => all.slice(0, count).join(end) + end;

export const fileText = () => first(coloured, LINES, '\n');
/** The first lines of the file, as a viewer gets them. */
export const viewerBytes = (count) => Buffer.from(first(coloured, count, '\r\n'));
/** The first lines of the file, as a command's result has them. */
export const plainText = (count) => first(plain, count, '\n');

export function expectSameChecksum(actual, expected, what) {
  const checksum = (bytes) => createHash('sha256').update(bytes).digest('hex');
  const [got, wanted] = [Buffer.from(actual), Buffer.from(expected)];
  if (checksum(got) === checksum(wanted)) return;
  let at = 0;
  while (got[at] === wanted[at]) at++;
  const around = (bytes) => JSON.stringify(bytes.subarray(Math.max(0, at - 40), at + 80).toString());
  assert.fail(
    `${what}: ${got.length} bytes came and ${wanted.length} were due. At ${at}, ${around(got)} is not ${around(wanted)}.`,
  );
}
