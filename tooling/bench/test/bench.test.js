import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { needs, temporaryDirectory } from '@termyard/testing';
import { expect, it } from 'vitest';
import { interleave } from '../src/measure.js';
import { decodeControl } from '../src/peers/tmux.js';
import { figureTable, Report, targetTable } from '../src/report.js';

const main = path.join(import.meta.dirname, '../src/main.js');
const bench = (args, env) => spawnSync(process.execPath, [main, ...args], { encoding: 'utf8', env });
const cells = (table) =>
  table
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );

it('takes turns in a rotating order, and drops the warm-up', async () => {
  let clock = 0;
  const samples = await interleave({ a: () => clock++, missing: null, b: () => [clock++] }, { rounds: 2 });
  expect(samples).toEqual({ a: [3, 4], b: [2, 5] });
});

it('reports medians, spread and ratios', () => {
  const report = new Report();
  report.add('ms', { ours: [5, 1, 3, 2, 4], peer: [12] }, 'peer');
  expect(cells(figureTable(report.figures))).toEqual([
    ['ours', '3 ms', '2 to 4', '5', '0.25'],
    ['peer', '12 ms', '', '1', '1'],
  ]);
});

it('says which targets are met', () => {
  const report = new Report();
  for (const bound of [{ atMost: 2 }, { atMost: 1 }, { atLeast: 2 }, { atLeast: 1 }])
    report.target('x', 1.5, bound);
  report.target('x', NaN, { atMost: 1 });
  const verdicts = cells(targetTable(report.targets)).map((row) => row.at(-1));
  expect(verdicts).toEqual(['met', 'missed', 'missed', 'met', 'skipped']);
});

it("reads tmux's control mode", () => {
  const lines = '%output %1 a\\015\\012b\n%begin 1 2 1\n%end 1 2 1\n%output %1 c\\134';
  expect(decodeControl(Buffer.from(lines)).toString()).toBe('a\r\nbc\\');
});

it('carries the text whole through every peer', (context) => {
  for (const peer of ['tmux', 'ttyd']) needs(context, peer);
  const { status, stdout, stderr } = bench(['--quick', 'output']);
  expect([status, stderr]).toEqual([0, '']);
  for (const name of ['daemon to a viewer', 'tmux -C', 'ttyd', 'bare PTY'])
    expect(stdout).toMatch(new RegExp(`^\\| ${name} +\\| [\\d.]+ MB/s`, 'm'));
});

it('plays the five tasks with no empty result, and finds the error in two calls', (context) => {
  for (const program of ['tmux', 'npm']) needs(context, program);
  const { status, stdout, stderr } = bench(['tasks']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.match(/\| (met|missed|skipped) +\|/g)).toEqual(Array(3).fill('| met |'));
});

it('names a missing peer and goes on without it', (context) => {
  const folder = temporaryDirectory();
  for (const name of ['bash', 'sh', 'cat', 'stty'])
    symlinkSync(needs(context, name), path.join(folder, name));
  const { status, stdout } = bench(['--quick', 'output'], { PATH: folder });
  expect(status).toBe(0);
  expect(stdout).toContain('Skipped: tmux, which is not on PATH.\nSkipped: ttyd');
  expect(stdout).toMatch(/`tmux -C` .* skipped/);
});

it('refuses an unknown section', () => {
  const { status, stderr } = bench(['ouput']);
  expect([status, stderr.split('\n')[0]]).toEqual([2, 'There is no section named ouput.']);
});
