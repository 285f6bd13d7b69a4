import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { ours, releases } from './builds.js';

/** Builds each release that is not in the cache yet, from git history and with its own lockfile. */
export default async function buildReleases() {
  for (const release of releases) if (!existsSync(release.root)) await buildRelease(release);
}

async function buildRelease({ name, commit, root }) {
  const git = execa({ cwd: ours.root });
  if ((await git({ reject: false })`git cat-file -e ${commit}`).failed) {
    throw new Error(`The released commit ${name} is not in this clone. Run: git fetch --unshallow`);
  }
  console.log(`Building ${name} in ${root}`);
  mkdirSync(path.dirname(root), { recursive: true });
  // It gets its real name last, so that a build which failed halfway is never taken for a whole one.
  const draft = mkdtempSync(`${root}-`);
  try {
    await git({ encoding: 'buffer', buffer: false })`git archive ${commit}`.pipe`tar -x -C ${draft}`;
    const { packageManager } = JSON.parse(readFileSync(path.join(draft, 'package.json'), 'utf8'));
    const run = execa({ cwd: draft, env: { CI: 'true', TURBO_TELEMETRY_DISABLED: '1' } });
    await run`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`;
    await run`npx --yes ${packageManager} run build`;
    if (!existsSync(root)) renameSync(draft, root);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
