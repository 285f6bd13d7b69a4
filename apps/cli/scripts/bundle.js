// Start-up time is most of what `termyard run` and `termyard exec` cost. So each is one CommonJS file, which Node
// starts sooner than a module, and whatever they load with `import()` is bundled apart and costs nothing until used.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { compile } from './compile.js';
import { licenceNotices } from './licences.js';

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  loader: { '.sh': 'text', '.bash': 'text', '.zsh': 'text', '.fish': 'text' },
  metafile: true,
  logLevel: 'warning',
  logOverride: { 'empty-import-meta': 'error' },
  define: { TERMYARD_VERSION: JSON.stringify(version) },
};

const lazyEntries = {};
const bundleApart = {
  name: 'bundle-apart',
  setup(entryBuild) {
    entryBuild.onResolve({ filter: /./ }, async ({ kind, path: specifier, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const resolved = await entryBuild.resolve(specifier, { kind: 'import-statement', resolveDir });
      if (resolved.external || resolved.errors.length > 0) return resolved;
      const name = path
        .relative('..', resolved.path)
        .replace(/^.*node_modules\/|\b(cli\/src|dist)\/|\.\.\/|\.\w+$/g, '')
        .replaceAll('/', '-');
      lazyEntries[name] = resolved.path;
      return { path: `./${name}.mjs`, external: true };
    });
  },
};

const entries = await build({
  ...common,
  entryPoints: { termyard: 'src/entry.ts', main: 'src/main.ts', exec: 'src/exec/exec.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  format: 'cjs',
  minify: true,
  plugins: [bundleApart],
  define: { ...common.define, 'import.meta.dirname': '__dirname', 'import.meta.url': '__filename' },
});
compile('dist/exec.cjs');
const lazy = await build({
  ...common,
  entryPoints: lazyEntries,
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  format: 'esm',
  splitting: true,
  // What bundled CommonJS dependencies expect to find.
  banner: {
    js: `import { createRequire as termyardRequire } from 'node:module';
const require = termyardRequire(import.meta.url), __filename = import.meta.filename;`,
  },
});

// The daemon looks for the keeper beside its own file. It shares no code with the rest, which keeps that process small.
const keeper = await build({
  ...common,
  entryPoints: [fileURLToPath(import.meta.resolve('@termyard/daemon/internal/keeper'))],
  outfile: 'dist/keeper.mjs',
  format: 'esm',
});

// The broker looks for the page beside its own file.
cpSync(new URL('page', import.meta.resolve('@termyard/web')), 'dist/page', { recursive: true });

const inputs = [...new Set([entries, lazy, keeper].flatMap(({ metafile }) => Object.keys(metafile.inputs)))];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(inputs));
