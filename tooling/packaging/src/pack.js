import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { publicPackages } from './workspace.js';

/** Packs every public package once, as it is built now. Tests get the files by name from `inject('tarballs')`. */
export default async function pack(project) {
  const folder = mkdtempSync(path.join(tmpdir(), 'ty-packed-'));
  const tarballs = {};
  for (const { name, directory } of publicPackages()) {
    tarballs[name] = path.join(folder, `${path.basename(directory)}.tgz`);
    await execa({ cwd: directory })`pnpm pack --out ${tarballs[name]}`;
  }
  project.provide('tarballs', tarballs);
  return () => rmSync(folder, { recursive: true, force: true });
}
