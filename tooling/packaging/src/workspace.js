import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';

export const REPOSITORY = path.resolve(import.meta.dirname, '../../..');

export function readManifest(directory) {
  return JSON.parse(readFileSync(path.join(directory, 'package.json'), 'utf8'));
}

/** The packages that would be published, as `{ name, directory, manifest }`. */
export function publicPackages(root = REPOSITORY) {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(path.join(root, group)).map((folder) => path.join(root, group, folder)))
    .filter((directory) => existsSync(path.join(directory, 'package.json')))
    .map((directory) => ({
      name: readManifest(directory).name,
      directory,
      manifest: readManifest(directory),
    }))
    .filter(({ manifest }) => !manifest.private);
}

/** Makes `directory` a git repository whose one commit is the working tree, uncommitted changes included. */
export async function copyRepository(directory) {
  const { stdout } = await execa({ cwd: REPOSITORY })`git ls-files -z --cached --others --exclude-standard`;
  for (const file of stdout.split('\0')) {
    const source = path.join(REPOSITORY, file);
    if (file !== '' && existsSync(source))
      cpSync(source, path.join(directory, file), { verbatimSymlinks: true });
  }
  const run = execa({ cwd: directory, env: { GIT_CONFIG_GLOBAL: '/dev/null' } });
  await run`git init --quiet --initial-branch=main`;
  await run`git add --all`;
  await run`git -c user.name=check -c user.email=check@example.invalid commit --quiet --message=Copy`;
}
