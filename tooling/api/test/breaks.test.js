import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { expect, test } from 'vitest';
import { apiBreaks } from '../src/breaks.js';

/** A built tree. Each package is its `exports`, with declarations in place of file names. */
function tree(packages) {
  const root = temporaryDirectory();
  mkdirSync(path.join(root, 'node_modules'));
  for (const [name, entries] of Object.entries(packages)) {
    const folder = path.join(root, 'packages', name);
    mkdirSync(folder, { recursive: true });
    symlinkSync(folder, path.join(root, 'node_modules', name));
    const exports = {};
    for (const [index, [subpath, text]] of Object.entries(entries).entries()) {
      exports[subpath] = `./${index}.js`;
      writeFileSync(path.join(folder, `${index}.d.ts`), `${text}\nexport {};`);
    }
    const manifest = { name, version: '1.0.0', type: 'module', exports };
    writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  }
  return root;
}

/** In a row, `«before→after»` is the change. The rows share one run of the compiler, and `$` is a row's own name. */
function breaksOf(rows) {
  const side = (index) =>
    tree(
      Object.fromEntries(
        rows.map((row, number) => {
          const text = row.replace(/«(.*?)→(.*?)»/g, (_, ...sides) => sides[index]);
          return [`p${number}`, { '.': text.replaceAll('$', `R${number}_`) }];
        }),
      ),
    );
  const found = apiBreaks(side(0), side(1));
  const own = (number) => found.filter((line) => line.includes(`R${number}_`));
  expect(rows.flatMap((_, number) => own(number))).toHaveLength(found.length);
  return rows.map((row, number) => [
    row,
    ...own(number).map((line) => line.replaceAll(`R${number}_`, '$').replace(/^p\d+ /, '')),
  ]);
}

const METHOD = 'interface Method<P, R> { params: P; result: R }';

test('each kind of break is caught and named', () => {
  // prettier-ignore
  const cases = [
    ['«export function $(): void;→»', 'no longer exports $'],
    ['«export→» interface $ { a: 1 }', 'no longer exports $'],
    ['declare class $ {} export «→type» { $ };', 'no longer exports $'],
    ['export class $ { #private; «stop(): void;→» }', '$.stop is gone'],
    ['export class $ { «→private» stop(): void; }', '$.stop is gone'],
    ['export class $ { «static make(): $;→» }', '$.make is gone'],
    ['export class $ { «[Symbol.asyncDispose](): Promise<void>;→» }', '$.[Symbol.asyncDispose] is gone'],
    ['export class $ { «→readonly» size: number; }', '$.size is now read-only'],
    ['export class $ { «→private» constructor(); }', 'new $() can no longer be called'],
    ['export class $ { constructor(«→size: number»); }', 'new $(size) is now required'],
    ['declare class Base {} export class $ «extends Base→» {}', '$ no longer extends Base'],
    ['export class $ { #private; run(command: string« | string[]→»): void; }', '$.run(command) was string[] and is string'],
    ['export function $(a: string«→, b: string»): void;', '$(b) is now required'],
    ['export function $(a: string«, b?: string→»): void;', '$(b) is gone'],
    ['export function $(a«?→»: string): void;', '$(a) can no longer be undefined', '$(a) is now required'],
    ['export function $(a: «string→"a" | "b"»): void;', '$(a) can no longer be string'],
    ['export function $(a: «readonly→» string[]): void;', '$(a) was readonly string[] and is string[]'],
    ['export function $(a: string): void; «export function $(a: number): void;→»', '$(a) was number and is string'],
    ['export function $(a: { «cwd?: string;→» b?: 1 }): void;', '$(a).cwd is gone'],
    ['export function $(a: { cwd«?→»: string }): void;', '$(a).cwd is now required'],
    ['export function $(a: { b?: 1; «→cwd: string» }[]): void;', '$(a).cwd is new and required'],
    ['export function $(a: { b?: 1; «[key: string]: unknown→» }): void;', '$(a)[string] is gone'],
    ['export function $<T extends { a: 1; «→b: 1» }>(app: T): void;', '$(app).b is new and required'],
    ['export interface $ { a(): void; «→b(): void» } export function use(a?: $): void;', '$.b is new and required'],
    ['export function $(a: { run(text: string«→ | number»): void }): void;', '$(a).run(text) can now be number'],
    ['export function $(make: () => Promise<{ a: 1; «→b: 1» }>): void;', '$(make)().b is new and required'],
    ['export function $(listener: (a: string«, b: string→») => void): void;', '$(listener)(b) is gone'],
    ['export function $(): Promise<{ a: 1; «b: 1→» }>;', '$().b is gone'],
    ['export function $(): { a«→?»: string };', '$().a can now be undefined'],
    ['export function $(): number«→ | null»;', '$() can now be null'],
    ['export function $(): «string→Promise<string>»;', '$() was string and is Promise<string>'],
    ['export function $(): «→readonly» string[];', '$() was string[] and is readonly string[]'],
    ['export type $ = "A" | "B"« | "C"→»;', '$ can no longer be "C"'],
    ['export interface $ { next: $ | null; «a: 1→» }', '$.a is gone'],
    ['export class $ extends Map<string, { a: 1; «b: 1→» }> { constructor(); }', '$.b is gone'],
    [`${METHOD} export interface $ { a: Method<1, 1>; «b: Method<1, 1>→» }`, '$.b is gone'],
    [`${METHOD} export interface $ { a: Method<{ a: 1; «→b: 1» }, 1> }`, '$.a.params.b is new and required'],
  ];
  expect(breaksOf(cases.map(([row]) => row))).toEqual(cases);
});

test('additions pass', () => {
  const rows = [
    '«→export function $(a: string): void;»',
    'export class $ { #private; a(): void; «→b(): void;» }',
    'export class $ { #private; «→b(): void;» } export function use(make: () => $): void;',
    'declare class A {} declare class B extends A {} export class $ extends «A→B» {}',
    'export const $ = «256→512»;',
    'export function $(a: string«→, b?: string, ...rest: string[]»): void;',
    'export function $(«a→renamed»: string«→ | readonly string[]»): void;',
    'export function $(a: «→readonly» string[]): void;',
    'export function $(a: string): void; «→export function $(a: number, b: number): void;»',
    'export interface $ { a«→?»: string«→ | number»; «→b?: 1» } export function use(a?: $): void;',
    'export interface $ { a(): void; «→b?(): void» } export function use(a: $): $;',
    'export function $(listener: (a: { a: 1; «→b: 1» }«→, b: string») => void): void;',
    'export interface $ { a«?→»: 1; «→b: 1» } export function get(): Promise<$ | null>;',
    'export function $(): Promise<«void→string»>;',
    'export type $ = "A" | "B"«→ | "C"»; export class Failure { constructor(code?: $); code: $ }',
    'export type $ = { type: "a" } | { type: "b" }«→ | { type: "c" }»;',
    'interface E { a: string; «→b: number» } export function $<N extends keyof E>(n: N, f: (v: E[N]) => void): void;',
    `${METHOD} export interface $ { a: Method<«Record<string, never>→{ b?: 1 }», { a: 1; «→b: 1» }>; «→b: Method<1, 1>» }`,
  ];
  expect(breaksOf(rows)).toEqual(rows.map((row) => [row]));
});

test('a lost package or entry point is a break, but for /internal', () => {
  const before = tree({ a: { '.': '', './node': '', './internal': '' }, b: { '.': '' } });
  expect(apiBreaks(before, tree({ a: { '.': '' }, c: { '.': '' } }))).toEqual([
    'a/node is gone',
    'b is gone',
  ]);
});

test("a type is judged by how another package uses it, though both trees' packages have one version", () => {
  const withOptions = (members) =>
    tree({
      core: { './internal': `export interface Options { ${members} }` },
      user: { '.': "import { Options } from 'core/internal'; export function run(options: Options): void;" },
    });
  expect(apiBreaks(withOptions('a: 1'), withOptions('a: 1; b: 1'))).toEqual([
    'Options.b is new and required',
  ]);
});
