import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const list = (directory) => (existsSync(directory) ? readdirSync(directory) : []);

export function packageFolders(root) {
  return ['packages', 'apps'].flatMap((group) =>
    list(path.join(root, group)).map((name) => path.join(root, group, name)),
  );
}

/** What users may import from a package: the `specifier`, its declaration `file`, and the name of its `report`. */
export function entryPoints(directory) {
  const manifest = path.join(directory, 'package.json');
  if (!existsSync(manifest)) return [];
  const { name, private: isPrivate, exports = {} } = JSON.parse(readFileSync(manifest, 'utf8'));
  if (isPrivate) return [];
  return Object.entries(typeof exports === 'string' ? { '.': exports } : exports)
    .map(([subpath, target]) => [subpath, target.types ?? target.default ?? target.import ?? target])
    .filter(([subpath, file]) => !/\/(internal|experimental)/.test(subpath) && /\.(js|d\.ts)$/.test(file))
    .map(([subpath, file]) => ({
      specifier: name + subpath.slice(1),
      file: path.join(directory, file.replace(/\.js$/, '.d.ts')),
      report: subpath === '.' ? 'index' : subpath.slice(2).replaceAll('/', '-'),
    }));
}
