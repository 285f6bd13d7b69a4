import { readFile, writeFile } from 'node:fs/promises';
import { DEFAULT_COLS, DEFAULT_ROWS, MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import type { Size, TranscriptSize } from '@termyard/sessiond-protocol';
import type { AppendFile } from './append-file.js';
import { FILE_MODE, type Disk } from './disk.js';
import { readTranscript } from './transcript.js';

// Cursor movements mean something only at the terminal's size. So a transcript has a second file, with a line
// `OFFSET COLS ROWS` for each change of size. A session that only ever has the default size has no such file.
const SIZE_LINE = /^(\d+) ([1-9]\d*) ([1-9]\d*)$/gm;
const MAX_SIZES = 1000;
const DEFAULT_SIZE = { offset: 0, cols: DEFAULT_COLS, rows: DEFAULT_ROWS };

/** In order, the first at offset 0. A transcript is worth reading without its sizes, so this never rejects. */
export async function readSizes(file: string): Promise<TranscriptSize[]> {
  const text = await readFile(file, 'utf8').catch(() => '');
  const sizes = Array.from(text.matchAll(SIZE_LINE), ([, offset, cols, rows]) => ({
    offset: Number(offset),
    cols: Math.min(Number(cols), MAX_COLS),
    rows: Math.min(Number(rows), MAX_ROWS),
  }));
  return sizes[0]?.offset === 0 ? sizes : [DEFAULT_SIZE, ...sizes];
}

/** Notes the sizes that a transcript's output was made for. */
export class TranscriptSizes {
  readonly #file: string;
  readonly #transcriptFile: string;
  readonly #disk: Disk;
  /** Their offsets are still the transcript's `appendedBytes`: where the file ends is known only after a write. */
  #unwritten: TranscriptSize[] = [];

  constructor(file: string, transcriptFile: string, disk: Disk) {
    this.#file = file;
    this.#transcriptFile = transcriptFile;
    this.#disk = disk;
  }

  /** What is appended to `transcript` from now on is for this size. */
  add({ cols, rows }: Size, { appendedBytes: offset }: AppendFile): void {
    if (this.#unwritten.at(-1)?.offset === offset) this.#unwritten.pop();
    this.#unwritten.push({ offset, cols, rows });
  }

  /** The transcript's file now ends with the last of its first `appendedBytes`. */
  async write(appendedBytes: number): Promise<void> {
    const due = this.#unwritten.filter(({ offset }) => offset < appendedBytes);
    if (due.length === 0) return;
    this.#unwritten = this.#unwritten.slice(due.length);
    const old = await readSizes(this.#file);
    if (due.every(({ cols, rows }) => cols === old.at(-1)?.cols && rows === old.at(-1)?.rows)) return;
    await this.#disk.tryWrite(this.#file, async () => {
      const end = (await readTranscript(this.#transcriptFile, Infinity, 0))?.end ?? 0;
      const added = due.map((size) => ({ ...size, offset: Math.max(0, end - appendedBytes + size.offset) }));
      const sizes = [...old.filter(({ offset }) => offset < (added[0]?.offset ?? 0)), ...added];
      const lines = sizes.slice(-MAX_SIZES).map(({ offset, cols, rows }) => `${offset} ${cols} ${rows}\n`);
      await writeFile(this.#file, lines.join(''), { mode: FILE_MODE });
    });
  }
}
