import { lstat, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { ifMissing } from './disk.js';
import type { Limits } from './limits.js';

/** Only files with names of our making are removed. A recording that someone has renamed is theirs to keep. */
const OUR_FILE = /^(?:\w*-[\da-f]{20}\.|unified_sessiond\.log)/;

/** Removes a folder's expired files, then its oldest until it fits. Those that are `inUse` never expire, and go last. */
export async function prune(folder: string, limits: Limits, inUse: (stem: string) => boolean): Promise<void> {
  const files = [];
  for (const name of (await readdir(folder).catch(ifMissing)) ?? []) {
    const file = path.join(folder, name);
    const stats = OUR_FILE.test(name) ? await lstat(file).catch(ifMissing) : undefined;
    if (stats?.isFile()) files.push({ file, stats, live: inUse(name.slice(0, name.indexOf('.'))) });
  }
  files.sort((a, b) => Number(a.live) - Number(b.live) || a.stats.mtimeMs - b.stats.mtimeMs);

  let total = files.reduce((sum, { stats }) => sum + stats.size, 0);
  for (const { file, stats, live } of files) {
    const expired = !live && Date.now() - stats.mtimeMs > limits.retentionMs;
    if (!expired && total <= limits.folderBytes) return;
    await rm(file, { force: true });
    total -= stats.size;
  }
}
