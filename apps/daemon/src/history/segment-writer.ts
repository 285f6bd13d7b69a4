import { constants } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { lengthOf } from '../length-of.js';
import { codeOf, type Disk } from '../storage/disk.js';
import { markedPieces, viewKept } from './kept-text.js';
import type { HistoryLimits } from './limits.js';
import { encodeEnding, encodeRecord, ENDING_BYTES, HEADER, RUNNING } from './record.js';
import type { Ending } from './record.js';
import type { Recording } from './recording.js';
import { listSegments, Segment, withFile, writeAt, writePiecesAt, type RecordPlace } from './segment.js';

const CREATE = constants.O_WRONLY | constants.O_CREAT;
/** A progress file only grows, which costs least. At this size it is written anew, from what is kept of the output. */
const MAX_PROGRESS_BYTES = 16 * 1024 * 1024;

/** A recording as it stood when a write began. It may end while that goes on. */
export interface Due {
  recording: Recording;
  outcome: Recording['outcome'];
}

/** Writes records and output. Await each call before the next. A failure is a warning. */
export class SegmentWriter {
  /** The files that may not have reached the disk itself. */
  readonly unsynced = new Set<string>();
  readonly #folder: string;
  readonly #disk: Disk;
  readonly #limits: HistoryLimits;
  /**
   * Each daemon begins a segment of its own, and another after a failed write. So nothing follows a torn record.
   */
  #current: { segment: Segment; begunAt: number; recordBytes: number; outputBytes: number } | undefined;

  constructor(folder: string, disk: Disk, limits: HistoryLimits) {
    this.#folder = folder;
    this.#disk = disk;
    this.#limits = limits;
  }

  /** Writes new records, and gives each recording its `place`. */
  async append(batch: Due[]): Promise<void> {
    if (batch.length === 0) return;
    await this.#disk.tryWrite(path.join(this.#folder, '*.jsonl'), async () => {
      const current = await this.#takeSegment();
      const { segment } = current;
      const { endings, end } = await this.#addOutput(segment, batch);
      const lines = batch.map(({ recording }, at) =>
        encodeRecord(recording.beginning, endings[at] ?? RUNNING),
      );
      const bytes = Buffer.concat(lines);
      await withFile(segment.recordsFile, 'r+', (file) => writeAt(file, current.recordBytes, bytes));
      for (const [at, { recording }] of batch.entries()) {
        const start = current.recordBytes;
        current.recordBytes += lines[at]?.length ?? 0;
        recording.place = { segment, start, end: current.recordBytes - 1 };
      }
      this.#current = { ...current, outputBytes: end ?? current.outputBytes };
      this.#wrote(segment.recordsFile, bytes.length);
    });
  }

  /** Completes the record of a command that was running. False if that record is gone. */
  async finish(due: Due, { segment, start, end }: RecordPlace): Promise<boolean> {
    let isGone = false;
    await this.#disk.tryWrite(segment.recordsFile, () =>
      withFile(segment.recordsFile, 'r+', async (file) => {
        const { endings, end: outputEnd } = await this.#addOutput(segment, [due]);
        await writeAt(
          file,
          end - ENDING_BYTES,
          Buffer.from(encodeEnding(endings[0] ?? RUNNING, ENDING_BYTES)),
        );
        if (outputEnd && this.#current?.segment === segment) this.#current.outputBytes = outputEnd;
        this.#wrote(segment.recordsFile, 0);
        await rm(segment.progressFile(start), { force: true });
      }).catch((error: unknown) => {
        isGone = codeOf(error) === 'ENOENT';
        if (!isGone) throw error;
      }),
    );
    return !isGone;
  }

  /** Brings the progress file of a running command up to date. It is what remains if the command's end is never seen. */
  async saveProgress(recording: Recording): Promise<void> {
    const { place, progress, output } = recording;
    const { log, unfinished } = output;
    const isCurrent = log.length === (progress?.offset ?? 0) && unfinished === (progress?.unfinished ?? '');
    if (!place || !recording.keepsOutput || isCurrent) return;

    const canGoOn =
      progress &&
      progress.bytes < MAX_PROGRESS_BYTES &&
      log.redrawn.standingBefore(progress.offset) === progress.finalLength;
    const added = canGoOn && log.viewLastFrames(progress.offset, log.length);
    const goesOn = added && added.offset === progress.offset && added.nextOffset === log.length;
    const [at, settled] = goesOn ? [progress.bytes, added.pieces] : [0, markedPieces(viewKept(log))];
    const pieces = [...settled, Buffer.from(unfinished)];
    recording.progress = {
      offset: log.length,
      finalLength: log.finalLength,
      bytes: at + lengthOf(settled),
      unfinished,
    };
    const name = place.segment.progressFile(place.start);
    const written = await log.lend(() =>
      this.#disk.tryWrite(name, () =>
        withFile(name, CREATE, async (file) => file.truncate(await writePiecesAt(file, at, pieces))),
      ),
    );
    if (written) this.#wrote(name, lengthOf(pieces));
    else recording.progress = undefined;
  }

  /** The segment to append to. It is `#current` again only once the append has succeeded. */
  async #takeSegment() {
    const [current, limits] = [this.#current, this.#limits];
    this.#current = undefined;
    if (
      current &&
      current.recordBytes < limits.segmentRecordBytes &&
      current.outputBytes < limits.segmentOutputBytes &&
      Date.now() - current.begunAt < limits.segmentAgeMs
    )
      return current;
    const begunAt = Date.now();
    const last = (await listSegments(this.#folder)).at(-1)?.segment.name ?? 0;
    const segment = new Segment(this.#folder, Math.max(begunAt, last + 1));
    await withFile(segment.recordsFile, 'wx', (file) => file.writeFile(HEADER));
    return { segment, begunAt, recordBytes: HEADER.length, outputBytes: 0 };
  }

  /** Writes the output of those that have ended. If that fails they are recorded without it. */
  async #addOutput(
    segment: Segment,
    batch: Due[],
  ): Promise<{ endings: (Ending | undefined)[]; end?: number }> {
    const texts = batch.map(({ recording: { keepsOutput, output }, outcome }) =>
      outcome && keepsOutput ? viewKept(output.log) : undefined,
    );
    const pieces = texts.flatMap((text) => (text ? [...text.head, ...text.tail] : []));
    let at: number | undefined;
    if (pieces.length > 0) {
      await this.#disk.tryWrite(segment.outputFile, () =>
        withFile(segment.outputFile, CREATE, async (file) => {
          const { size } = await file.stat();
          await writePiecesAt(file, size, pieces);
          at = size;
        }),
      );
      this.#wrote(segment.outputFile, lengthOf(pieces));
    }
    const endings = batch.map(({ outcome }, index): Ending | undefined => {
      const text = texts[index];
      const kept = text ? [...text.head, ...text.tail] : [];
      const outputBytes = text ? lengthOf(kept) + text.omittedBytes : (outcome?.outputBytes ?? 0);
      if (!text || at === undefined || outputBytes === 0)
        return outcome && { ...outcome, outputBytes, output: null };
      const cutAt = text.omittedBytes > 0 ? lengthOf(text.head) : undefined;
      const sum = kept.reduce((soFar, piece) => crc32(piece, soFar), 0);
      const output = { at, bytes: lengthOf(kept), crc32: sum, cutAt };
      at += output.bytes;
      return outcome && { ...outcome, outputBytes, output };
    });
    return at === undefined ? { endings } : { endings, end: at };
  }

  #wrote(file: string, bytes: number): void {
    this.unsynced.add(file);
    this.#disk.onWritten(bytes);
  }
}
