import { rm } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { ifMissing } from '../storage/disk.js';
import type { Found } from './found.js';
import { encodeForgotten } from './record.js';
import { readAt, withFile, writeAt } from './segment.js';

/** Writes over some records of one segment, and their output. Nothing moves, so every other record keeps its place. */
export async function erase(records: Found[]): Promise<void> {
  const segment = records[0]?.place.segment;
  if (!segment) return;
  // The output first: after a crash in between, the records still say what there is to erase.
  await withFile(segment.outputFile, 'r+', async (file) => {
    for (const { at, bytes, crc32: sum } of records.flatMap(({ record }) => record.output ?? [])) {
      const output = await readAt(file, at, bytes);
      if (crc32(output) === sum) await writeAt(file, at, output.fill(0));
    }
  }).catch(ifMissing);
  await withFile(segment.recordsFile, 'r+', async (file) => {
    for (const { record, place } of records) {
      if (record.endedAt === null) await rm(segment.progressFile(place.start), { force: true });
      await writeAt(file, place.start, encodeForgotten(record.id, place.end - place.start));
    }
  }).catch(ifMissing);
}
