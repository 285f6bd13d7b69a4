import { open, rename } from 'node:fs/promises';
import { FILE_MODE, type Disk } from './disk.js';

/** Bytes wait this long for others, so that typing costs a few writes a second and not one a key. */
const BATCH_MS = 200;
/** A flood is written as soon as this much waits. */
const BATCH_BYTES = 512 * 1024;
/** A queued piece costs about this much memory beside its bytes. */
const PIECE_OVERHEAD_BYTES = 128;

export interface FileFormat {
  /** The first line of each new file. */
  header(): string | Promise<string>;
  /** What stands in the place of bytes that could not be written. */
  gap(lostBytes: number): string;
  /** Once the file has this size, it moves to `.1` and a new one begins. */
  rotateAtBytes?: number;
  /** The file now ends with the last of its first `appendedBytes`, and the next write waits for this. */
  afterWrite?: ((appendedBytes: number) => Promise<void>) | undefined;
}

/** Appends in the background. It holds no descriptor between writes, never throws, and never makes a caller wait. */
export class AppendFile {
  /** Hears how many more of the appended bytes have been written, or given up on. */
  onWritten: ((length: number) => void) | undefined;
  /** All that `append` has been given. */
  appendedBytes = 0;
  readonly #file: string;
  readonly #disk: Disk;
  readonly #format: FileFormat;
  #queue: Uint8Array[] = [];
  #writing: Uint8Array[] = [];
  #queuedBytes = 0;
  #droppedBytes = 0;
  #failedBytes = 0;
  #timer: NodeJS.Timeout | undefined;
  #lastWrite = Promise.resolve();
  #writeIsDue = false;
  #needsNewLine = false;

  constructor(file: string, disk: Disk, format: FileFormat) {
    this.#file = file;
    this.#disk = disk;
    this.#format = format;
  }

  get unwritten(): Uint8Array[] {
    return [...this.#writing, ...this.#queue];
  }

  /** Keeps `bytes`, which must not change afterwards. */
  append(bytes: Uint8Array): void {
    this.appendedBytes += bytes.length;
    const cost = bytes.length + PIECE_OVERHEAD_BYTES;
    // Once one piece is dropped so is the rest of the batch, which leaves a single gap, at its end.
    if (this.#droppedBytes > 0 || this.#disk.queuedBytes + cost > this.#disk.limits.queuedBytes) {
      this.#droppedBytes += bytes.length;
      this.#disk.warnSeldom('slow', `The disk cannot keep up, so output is left out of ${this.#file}.`);
    } else {
      this.#queue.push(bytes);
      this.#queuedBytes += cost;
      this.#disk.queuedBytes += cost;
    }
    if (this.#writeIsDue) return;
    if (this.#queuedBytes >= BATCH_BYTES) void this.flush();
    else this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS).unref();
  }

  /** Makes the next write begin on a line of its own. */
  startLine(): void {
    this.#needsNewLine = true;
  }

  /** Resolves once all that has been appended is written, or given up on. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#writeIsDue) {
      this.#writeIsDue = true;
      this.#lastWrite = this.#lastWrite.then(() => this.#writeQueue());
    }
    return this.#lastWrite;
  }

  async #writeQueue(): Promise<void> {
    const [pieces, cost, dropped] = [this.#queue, this.#queuedBytes, this.#droppedBytes];
    this.#queue = [];
    this.#queuedBytes = this.#droppedBytes = 0;
    this.#writeIsDue = false;
    if (cost + dropped === 0) return;

    const { appendedBytes } = this;
    const batch = Buffer.concat([...this.#gap(this.#failedBytes), ...pieces, ...this.#gap(dropped)]);
    this.#writing = pieces;
    const done = (): void => {
      if (this.#writing.length === 0) return;
      this.#writing = [];
      this.onWritten?.(cost - pieces.length * PIECE_OVERHEAD_BYTES + dropped);
    };
    const written = await this.#disk.tryWrite(this.#file, () => this.#write(batch, done));
    done();
    this.#failedBytes = written
      ? 0
      : this.#failedBytes + cost - pieces.length * PIECE_OVERHEAD_BYTES + dropped;
    this.#disk.queuedBytes -= cost;
    this.#disk.onWritten(batch.length);
    if (written) await this.#format.afterWrite?.(appendedBytes);
  }

  #gap(lostBytes: number): Buffer[] {
    return lostBytes === 0 ? [] : [Buffer.from(this.#format.gap(lostBytes))];
  }

  async #write(batch: Buffer, onWritten: () => void): Promise<void> {
    const handle = await open(this.#file, 'a+', FILE_MODE);
    try {
      const { size } = await handle.stat();
      if (size >= (this.#format.rotateAtBytes ?? Infinity)) {
        await rename(this.#file, `${this.#file}.1`);
        await this.#write(batch, onWritten);
        return;
      }
      let prefix = size > 0 ? '' : await this.#format.header();
      if (size > 0 && this.#needsNewLine) {
        const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, size - 1);
        if (buffer.toString() !== '\n') prefix = '\r\n';
      }
      this.#needsNewLine = false;
      const bytes = prefix ? Buffer.concat([Buffer.from(prefix), batch]) : batch;
      // One `write` for the whole batch: `appendFile` writes 512 KiB in each turn of the event loop, too little for a
      // flood. It only finishes what a short write left.
      const { bytesWritten } = await handle.write(bytes);
      // At once: a successor writes again whatever it was not told of.
      onWritten();
      await handle.appendFile(bytes.subarray(bytesWritten)).catch(async (error: unknown) => {
        // A failed write is undone, because half a line of JSON would make a recording unplayable.
        await handle.truncate(size);
        throw error;
      });
    } finally {
      await handle.close();
    }
  }
}
