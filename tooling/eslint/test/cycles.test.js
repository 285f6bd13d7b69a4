import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { preset } from '../index.js';

/** Lints a package of these files with the whole preset, and names those that are reported for a cycle. */
async function inCycle(files) {
  const cwd = realpathSync(mkdtempSync(path.join(tmpdir(), 'cycles-')));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries({ 'package.json': '{"name":"trial"}', ...files }))
    writeFileSync(path.join(cwd, name), text);
  const results = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig: preset(cwd) }).lintFiles(
    '.',
  );
  return results
    .filter(({ messages }) => messages.some(({ ruleId }) => /^import-x\/|type-imports$/.test(ruleId)))
    .map(({ filePath }) => path.basename(filePath))
    .sort();
}

const a = "import type { B } from './b.js'; export interface A { b: B }";

test.for([
  ['import type', "import type { A } from './a.js'; export interface B { a: A }"],
  ['an inline type', "import { type A } from './a.js'; export interface B { a: A }"],
  ['export type', "export type { A as B } from './a.js';"],
  ['export type *', "export type * from './a.js';"],
  ['import() as a type', "export interface B { a: import('./a.js').A }"],
  ['import()', "export const load = () => import('./a.js');"],
])('a cycle that closes through %s is reported', async ([, b]) => {
  expect(await inCycle({ 'a.ts': a, 'b.ts': b })).toContain('b.ts');
});

test('each file of a longer cycle is reported, and one that only uses it is not', async () => {
  const files = {
    'a.ts': a,
    'b.ts': "export type { C as B } from './c.js';",
    'c.ts': "import type { A } from './a.js'; export type C = A[];",
    'user.ts': a,
  };
  expect(await inCycle(files)).toEqual(['a.ts', 'b.ts', 'c.ts']);
});

test('a cycle through a Svelte component is reported', async () => {
  const files = {
    'state.ts': "import type Pane from './Pane.svelte'; export type Shown = Pane;",
    'Pane.svelte': `<script lang="ts">\n  import type { Shown } from './state.js';\n</script>\n\n<p>{1 + 1}</p>\n`,
  };
  expect(await inCycle(files)).toEqual(['state.ts']);
});

test('two paths to one file are no cycle', async () => {
  const files = { 'a.ts': a, 'b.ts': 'export type B = string;', 'c.ts': `${a}; export * from './a.js';` };
  expect(await inCycle(files)).toEqual([]);
});
