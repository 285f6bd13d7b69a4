// Fills dist/ with all that the .vsix needs: the extension, the daemon and its keeper, node-pty, koffi and the licences.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';

const { resolve } = createRequire(import.meta.url);
const shared = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  // Our packages read it only where `__filename` is missing, or to find a daemon that was not named.
  logOverride: { 'empty-import-meta': 'silent' },
  external: ['vscode', 'node-pty'],
};

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  build({ ...shared, entryPoints: ['src/extension.ts'], outfile: 'dist/extension.cjs', format: 'cjs' }),
  build({
    ...shared,
    entryPoints: [resolve('@termyard/daemon/main')],
    outfile: 'dist/daemon.mjs',
    format: 'esm',
    // The daemon's CommonJS dependencies use these.
    banner: {
      js: `const __filename = import.meta.filename;
const require = process.getBuiltinModule('node:module').createRequire(__filename);`,
    },
  }),
  // The daemon looks for the keeper beside its own file.
  build({
    ...shared,
    entryPoints: [resolve('@termyard/daemon/internal/keeper')],
    outfile: 'dist/keeper.mjs',
    format: 'esm',
  }),
]);

const pty = path.dirname(resolve('node-pty/package.json'));
const platforms = readdirSync(path.join(pty, 'prebuilds')).filter((name) => !name.startsWith('win32'));
for (const part of ['package.json', 'LICENSE', 'lib', ...platforms.map((name) => `prebuilds/${name}`)]) {
  cpSync(path.join(pty, part), path.join('dist/node_modules/node-pty', part), {
    recursive: true,
    filter: (file) => !/\.(map|test\.js)$/.test(file),
  });
}

// koffi has a package for each platform, and one .vsix serves them all.
const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
for (const name of Object.keys(devDependencies).filter((dependency) => dependency.includes('koffi'))) {
  const folder = path.join('node_modules', name);
  for (const file of readdirSync(`${folder}/`, { recursive: true })) {
    if (!/(\.(c?js|node)|package\.json|^LICENSE\.txt)$/.test(file) || /^(vendor|node_modules)/.test(file))
      continue;
    cpSync(path.join(folder, file), path.join('dist', folder, file));
  }
}

const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
const licences = [...bundled].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? readFileSync(path.join(folder, file), 'utf8') : ''}`;
});
writeFileSync('dist/LICENSES.txt', [readFileSync('../../LICENSE', 'utf8'), ...licences].join('\n---\n\n'));
