import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cdCommand } from '../src/quote.js';

test.each([
  ['~', undefined, ''],
  ["~/it's $(x) *", undefined, "it's $(x) *"],
  ['-', undefined, 'here/-'],
  ['~name', undefined, 'here/~name'],
  ['a/../b', '~', 'b'],
  ['b', '~/a/', 'a/b'],
])('%j from %j leads to %j in the home', (directory, base, expected) => {
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'ty-test-')));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const folder of ['here', 'a', expected]) mkdirSync(path.join(home, folder), { recursive: true });
  const options = { cwd: path.join(home, 'here'), env: { HOME: home }, encoding: 'utf8' };
  const printed = execFileSync('/bin/sh', ['-c', `${cdCommand(directory, base)} && pwd`], options);
  expect(printed).toBe(`${path.join(home, expected)}\n`);
});
