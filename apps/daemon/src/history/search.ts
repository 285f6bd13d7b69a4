import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { characterStart } from '../commands/output-log.js';
import type { Matcher } from '../search/matcher.js';
import { ifMissing } from '../storage/disk.js';
import { readOutput, type Found } from './found.js';
import type { Position } from './scan.js';
import { readAt, withFile } from './segment.js';

/** Outputs that lie together are read in one call, and sent to the matcher in one message, up to this much. */
const BATCH_BYTES = 2 * 1024 * 1024;
const MAX_MATCH_BYTES = 300;

export interface Hit extends Found {
  /** The first matching line of its output. */
  match?: string | undefined;
}

/** Records of one segment. `reached` is where the next block begins, and only the last part of a block has it. */
export interface Block<Item> {
  items: Item[];
  reached?: Position | undefined;
}

type Batch = Block<Found> & { outputs: Buffer[] };

/** Leaves the records whose command or output matches. The next batch is read while the matcher has this one. */
export async function* search(
  blocks: AsyncIterable<Block<Found>>,
  matcher: Matcher,
): AsyncGenerator<Block<Hit>> {
  const batches: AsyncIterable<Batch> = Readable.from(withOutputs(blocks), { highWaterMark: 1 });
  for await (const { items, outputs, reached } of batches) {
    const commands = items.map(({ record }) => Buffer.from(record.text));
    const lines = await matcher.linesOfEach([...outputs, ...commands], { max: 1 });
    const hits = items.flatMap((found, at): Hit[] => {
      const [line, bytes, stored] = [lines[at]?.[0], outputs[at], found.record.output];
      if (!line || !bytes || (stored && crc32(bytes) !== stored.crc32))
        return lines[items.length + at]?.[0] ? [found] : [];
      const end = characterStart((offset) => bytes[offset], Math.min(line.end, line.start + MAX_MATCH_BYTES));
      return [{ ...found, match: bytes.toString('utf8', line.start, end) }];
    });
    yield { items: hits, reached };
  }
}

async function* withOutputs(blocks: AsyncIterable<Block<Found>>): AsyncGenerator<Batch> {
  for await (const { items: records, reached } of blocks) {
    const batches = records.length > 0 ? batchesOf(records) : [[]];
    for (const items of batches)
      yield {
        items,
        outputs: await readOutputs(items),
        reached: items === batches.at(-1) ? reached : undefined,
      };
  }
}

/** A command that has not ended has its output elsewhere, and is a batch of its own. */
function batchesOf(records: Found[]): Found[][] {
  const batches: Found[][] = [];
  let [bytes, isClosed] = [0, true];
  for (const found of records) {
    const isUnended = found.record.endedAt === null;
    if (isClosed || isUnended) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(found);
    bytes += found.record.output?.bytes ?? 0;
    isClosed = isUnended || bytes >= BATCH_BYTES;
  }
  return batches;
}

async function readOutputs(batch: Found[]): Promise<Buffer[]> {
  const nothing = Buffer.alloc(0);
  const [first] = batch;
  if (first?.record.endedAt === null) return [(await readOutput(first))?.marked() ?? nothing];

  const places = batch.flatMap(({ record }) => record.output ?? []).sort((a, b) => a.at - b.at);
  const runs: { start: number; end: number; places: typeof places }[] = [];
  for (const place of places) {
    const run = runs.at(-1);
    if (run?.end === place.at) {
      run.end += place.bytes;
      run.places.push(place);
    } else runs.push({ start: place.at, end: place.at + place.bytes, places: [place] });
  }
  const read = new Map<unknown, Buffer>();
  if (first && runs.length > 0) {
    await withFile(first.place.segment.outputFile, 'r', async (file) => {
      for (const { start, end, places } of runs) {
        const bytes = await readAt(file, start, end - start);
        for (const place of places)
          read.set(place, bytes.subarray(place.at - start).subarray(0, place.bytes));
      }
    }).catch(ifMissing);
  }
  return batch.map(({ record }) => read.get(record.output) ?? nothing);
}
