import { lstat, rm } from 'node:fs/promises';
import path from 'node:path';
import { ifMissing } from '../storage/disk.js';
import type { HistoryLimits } from './limits.js';
import { listSegments } from './segment.js';

interface File {
  file: string;
  size: number;
  mtimeMs: number;
}

/**
 * Removes expired segments, then the oldest until the records fit, then the oldest output until the folder fits. The
 * records of a segment that `hasRunning` commands stay.
 */
export async function prune(
  folder: string,
  limits: HistoryLimits,
  hasRunning: (segmentName: number) => boolean,
): Promise<void> {
  const segments = [];
  for (const { segment, files: names } of await listSegments(folder)) {
    const files: File[] = [];
    for (const file of names.map((name) => path.join(folder, name))) {
      const stats = await lstat(file).catch(ifMissing);
      if (stats?.isFile()) files.push({ file, size: stats.size, mtimeMs: stats.mtimeMs });
    }
    const records = files.filter(({ file }) => file === segment.recordsFile);
    segments.push({ segment, files, records, outputs: files.filter((file) => !records.includes(file)) });
  }

  let recordBytes = sizeOf(segments.flatMap(({ records }) => records));
  const outputs: File[] = [];
  for (const { segment, files, records, outputs: own } of segments) {
    const isExpired = files.every(({ mtimeMs }) => Date.now() - mtimeMs > limits.retentionMs);
    if (hasRunning(segment.name)) {
      outputs.push(...own);
    } else if (isExpired || recordBytes > limits.recordBytes) {
      for (const { file } of [...own, ...records]) await rm(file, { force: true });
      recordBytes -= sizeOf(records);
    } else outputs.push(...own);
  }

  let total = recordBytes + sizeOf(outputs);
  for (const { file, size } of outputs) {
    if (total <= limits.folderBytes) return;
    await rm(file, { force: true });
    total -= size;
  }
}

function sizeOf(files: File[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}
