import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { expect, test } from 'vitest';
import { staleReports } from '../src/reports.js';

test('a changed signature or a removed entry point makes its report stale, and /internal has none', () => {
  const root = temporaryDirectory();
  const file = (name) => path.join(root, 'packages/sample', name);
  const publish = (exports) =>
    writeFileSync(file('package.json'), JSON.stringify({ name: 'sample', type: 'module', exports }));
  mkdirSync(file('dist'), { recursive: true });
  publish({ '.': './dist/index.js', './internal': './dist/internal.js' });
  writeFileSync(file('dist/index.d.ts'), 'export declare function run(command: string): void;');
  mkdirSync(file('node_modules/@types/host'), { recursive: true });
  writeFileSync(file('node_modules/@types/host/index.d.ts'), 'declare namespace Host { type Id = number }');
  const report = ['packages/sample/api/index.api.md'];

  expect(staleReports(root, { write: true })).toEqual(report);
  expect(staleReports(root, { write: false })).toEqual([]);

  writeFileSync(file('dist/index.d.ts'), 'export declare function run(command: Host.Id): void;');
  expect(staleReports(root, { write: false })).toEqual(report);
  expect(readFileSync(file('api/index.api.md'), 'utf8')).toContain('run(command: string): void');

  publish({});
  expect(staleReports(root, { write: true })).toEqual(report);
  expect(staleReports(root, { write: false })).toEqual([]);
});
