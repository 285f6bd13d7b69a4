// The tests of every package start some 500 daemons between them, and most of a start is spent finding and reading
// modules. So they start a bundle, as the `termyard` command does.
import { build } from 'esbuild';

await build({
  entryPoints: { main: 'dist/main.js', keeper: 'dist/keeper/keeper.mjs' },
  outdir: 'test/dist',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  // What bundled CommonJS dependencies expect to find.
  banner: {
    js: `import { createRequire as termyardRequire } from 'node:module';
const require = termyardRequire(import.meta.url), __filename = import.meta.filename;`,
  },
  logLevel: 'warning',
});
