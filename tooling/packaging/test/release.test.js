import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { copyRepository, publicPackages, readManifest, REPOSITORY } from '../src/workspace.js';

test('the root manifest holds nothing that npm cannot read', () => {
  expect(JSON.stringify(readManifest(REPOSITORY))).not.toMatch(/"(workspace|catalog):/);
});

test('`changeset version` gives every public package one version, and a changelog for it', async (context) => {
  const pending = readdirSync(path.join(REPOSITORY, '.changeset')).filter((file) =>
    /(?<!README)\.md$/.test(file),
  );
  if (pending.length === 0) context.skip('there are no changesets');
  const copy = temporaryDirectory();
  await copyRepository(copy);
  symlinkSync(path.join(REPOSITORY, 'node_modules'), path.join(copy, 'node_modules'));
  await execa({ cwd: copy })`${path.join(REPOSITORY, 'node_modules/.bin/changeset')} version`;

  const current = readManifest(path.join(REPOSITORY, 'apps/cli')).version;
  const next = readManifest(path.join(copy, 'apps/cli')).version;
  const isFirstRelease = current === '0.0.0';
  if (isFirstRelease) expect(next).toBe('0.1.0');
  else expect(next).not.toBe(current);

  for (const { name, directory, manifest } of publicPackages(copy)) {
    expect.soft(manifest.version, name).toBe(next);
    // The first release says what each package offers, and not only that its dependencies moved.
    const entry = isFirstRelease ? `## ${next}\n\n### Minor Changes\n\n- ` : `## ${next}\n`;
    expect.soft(readFileSync(path.join(directory, 'CHANGELOG.md'), 'utf8'), name).toContain(entry);
  }
});
