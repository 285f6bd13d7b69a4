import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { build } from 'esbuild';
import { execa } from 'execa';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { installProject, userEnv } from '../src/project.js';
import { publicPackages, readManifest, REPOSITORY } from '../src/workspace.js';

const tarballs = inject('tarballs');
const nodeTypes = createRequire(import.meta.url)('@types/node/package.json').version;
const tool = execa({ preferLocal: true, reject: false, all: true });
const outcome = ({ exitCode, all }) => (exitCode === 0 ? 'passed' : `exit code ${exitCode}\n${all}`);
let project;

beforeAll(async () => {
  project = mkdtempSync(path.join(tmpdir(), 'ty-project-'));
  await installProject(project, [...Object.values(tarballs), `@types/node@${nodeTypes}`]);
  return () => rmSync(project, { recursive: true, force: true });
});

const installed = (name, file = '') => path.join(project, 'node_modules', name, file);

/**
 * These examples are `ts` blocks, and are only type-checked. Code for VS Code can only run in the editor, and the
 * other would make pods in whatever cluster it finds.
 */
const cannotRun = (name) => ['@termyard/adapter-vscode', '@termyard/adapter-kubernetes'].includes(name);

const hasPublicEntry = ({ exports = {} }) =>
  Object.keys(exports).some((entry) => !entry.includes('/internal'));

function exampleOf(name) {
  const language = cannotRun(name) ? 'ts' : 'js';
  const block = new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'ms');
  const example = block.exec(readFileSync(installed(name, 'README.md'), 'utf8'))?.[1];
  if (!example) throw new Error(`The README of ${name} has no ${language} example.`);
  const file = path.join(project, `${path.basename(name)}-example.${language}`);
  writeFileSync(file, example);
  return file;
}

describe.each(publicPackages())('$name', ({ name, manifest }) => {
  test('has a description, an engine, a licence and a README, and no private dependency', () => {
    const packed = readManifest(installed(name));
    const { engines, license } = readManifest(REPOSITORY);
    expect(packed).toMatchObject({
      description: expect.any(String),
      files: expect.any(Array),
      engines,
      license,
    });
    expect(['LICENSE', 'README.md'].filter((file) => !existsSync(installed(name, file)))).toEqual([]);
    const ours = Object.keys(packed.dependencies ?? {}).filter((needed) => needed.startsWith('@termyard/'));
    expect(ours.filter((needed) => !(needed in tarballs))).toEqual([]);
  });

  test('passes publint', async () => {
    expect(outcome(await tool`publint run --strict ${tarballs[name]}`)).toBe('passed');
  });

  if (!manifest.exports) return;

  test('passes Are the Types Wrong', async () => {
    expect(outcome(await tool`attw --profile esm-only --no-definitely-typed ${tarballs[name]}`)).toBe(
      'passed',
    );
  });

  if (cannotRun(name) || !hasPublicEntry(manifest)) return;

  test("runs its README's example", async () => {
    const options = { cwd: project, env: userEnv(installed('.bin'), temporaryDirectory()), extendEnv: false };
    // An example may have started a daemon.
    onTestFinished(() => execa(options)`termyard daemon stop`);
    const run = execa({ ...options, reject: false, all: true, stdin: 'ignore', timeout: 120_000 });
    expect(outcome(await run`node ${exampleOf(name)}`)).toBe('passed');
  });
});

test("every README's example, and every declaration that it reaches, type-checks", async () => {
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    strict: true,
    noImplicitAny: false,
    checkJs: true,
    noEmit: true,
  };
  const files = publicPackages().flatMap(({ name, manifest }) =>
    hasPublicEntry(manifest) ? [exampleOf(name)] : [],
  );
  writeFileSync(path.join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  expect(outcome(await tool`tsc --project ${project}`)).toBe('passed');
});

test.each(['@termyard/sessiond-protocol', '@termyard/sessiond-client'])(
  '%s bundles for a browser',
  async (name) => {
    const { warnings, metafile } = await build({
      stdin: { contents: `export * from '${name}';`, resolveDir: project },
      bundle: true,
      platform: 'browser',
      format: 'esm',
      write: false,
      metafile: true,
    });
    expect(warnings).toEqual([]);
    expect(Object.values(metafile.outputs)).toMatchObject([{ imports: [] }]);
  },
);

test.each([
  ["await import('@termyard/core')", false],
  ["await import('@termyard/pool')", false],
  ["await import('@termyard/sessiond-protocol')", false],
  ["await import('node-pty')", true],
])('%s loads native code: %s', async (script, expected) => {
  const report =
    'console.log(process.report.getReport().sharedObjects.some((file) => file.endsWith(".node")))';
  const { stdout } = await execa({ cwd: project })`node --input-type=module --eval ${`${script}; ${report}`}`;
  expect(stdout).toBe(String(expected));
});
