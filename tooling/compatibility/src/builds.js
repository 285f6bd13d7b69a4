import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const CACHE = process.env.TERMYARD_RELEASE_CACHE ?? path.join(homedir(), '.cache/termyard/releases');

function build(name, root) {
  const load = (file) => import(pathToFileURL(path.join(root, file)).href);
  return {
    name,
    root,
    /** The `termyard` command, as an argv. */
    command: [process.execPath, path.join(root, 'apps/cli/dist/termyard.cjs')],
    loadClient: async () => ({
      ...(await load('packages/sessiond-client/dist/index.js')),
      ...(await load('packages/sessiond-client/dist/node/index.js')),
    }),
    loadManager: () => load('packages/manager/dist/index.js'),
  };
}

export const ours = build('this build', path.resolve(import.meta.dirname, '../../..'));

/** Oldest first. */
export const releases = JSON.parse(readFileSync(new URL('../releases.json', import.meta.url), 'utf8')).map(
  (commit) => ({ ...build(commit.slice(0, 7), path.resolve(CACHE, commit)), commit }),
);

/** Each release's client with our daemon and the reverse, as rows for `describe.each`. */
export const pairs = releases.flatMap((release) => [
  { title: `the client of ${release.name} and our daemon`, client: release, daemon: ours },
  { title: `our client and the daemon of ${release.name}`, client: ours, daemon: release },
]);
