import { closeSync } from 'node:fs';
import type { Channel, ProcessExit, ProgramListener } from '@termyard/runner/internal';
import { isGone, signalProcess } from '../process/signal.js';
import { system } from '../process/system.js';
import { discardAvailable, FdReader, type Recorder } from './fd-reader.js';
import { FdWriter } from './fd-writer.js';
import { LongLines } from './long-lines.js';
import { Traffic } from './traffic.js';

/** How often a paused channel looks whether its program is trying to exit. */
const EXIT_CHECK_MS = 100;

/** The kernel keeps a terminal's size in 16 bits. */
const MAX_PIXELS = 0xffff;

interface Ends {
  pid: number;
  isTerminal: boolean;
  inputPath: string;
  readFd: number;
  writeFd: number;
  /** The process's side of its input, from which unread input can be taken back. */
  inputFd: number;
  resize?: (cols: number, rows: number, pixelWidth: number, pixelHeight: number) => void;
  recorder?: Recorder;
}

/** What a PTY and a pair of pipes have in common, once they are open. */
export class FdChannel implements Channel {
  readonly pid: number;
  readonly isTerminal: boolean;
  readonly inputPath: string;
  readonly traffic = new Traffic();
  readonly #ends: Ends;
  readonly #listener: ProgramListener;
  readonly #reader: FdReader;
  readonly #writer: FdWriter;
  readonly #longLines: LongLines | undefined;
  #exitCheck: NodeJS.Timeout | undefined;
  #ended = false;
  #delivering = false;

  constructor(ends: Ends, listener: ProgramListener) {
    this.pid = ends.pid;
    this.isTerminal = ends.isTerminal;
    this.inputPath = ends.inputPath;
    this.#ends = ends;
    this.#listener = listener;
    const deliver = (bytes: Buffer): void => {
      this.traffic.noteOutput();
      this.#delivering = true;
      try {
        listener.data(bytes);
      } finally {
        this.#delivering = false;
      }
    };
    this.#reader = new FdReader(ends.readFd, deliver, ends.recorder);
    this.#writer = new FdWriter(ends.writeFd);
    if (ends.isTerminal) this.#longLines = new LongLines(ends.writeFd, system.maxLineBytes);
  }

  get hasQueuedInput(): boolean {
    return this.#writer.hasQueued;
  }

  /** Both sides of the PTY, for questions to the kernel. Undefined on pipes, and once it has closed. */
  get pty(): { master: number; slave: number } | undefined {
    return this.isTerminal && this.#open
      ? { master: this.#ends.readFd, slave: this.#ends.inputFd }
      : undefined;
  }

  get #open(): boolean {
    return !this.#ended && !this.#reader.closed;
  }

  queuedInput(): Buffer {
    return this.#writer.queued;
  }

  write(bytes: Uint8Array): void {
    if (this.#open) this.#writer.write(this.#longLines?.split(bytes) ?? bytes);
    this.traffic.noteInput(bytes);
    this.#reader.noteInput();
  }

  discardInput(): void {
    this.#writer.clear();
    if (this.#open) discardAvailable(this.#ends.inputFd);
  }

  resize(cols: number, rows: number, { width, height } = { width: 0, height: 0 }): void {
    if (this.#open)
      this.#ends.resize?.(
        cols,
        rows,
        Math.min(cols * width, MAX_PIXELS),
        Math.min(rows * height, MAX_PIXELS),
      );
  }

  pause(): void {
    this.#reader.pause();
    if (!this.pty || system.name === 'proc') return;
    // On macOS a session's leader cannot finish its exit until its output has been read.
    this.#exitCheck ??= setInterval(() => isGone(this.pid) && this.drain(), EXIT_CHECK_MS).unref();
  }

  resume(): void {
    clearInterval(this.#exitCheck);
    this.#exitCheck = undefined;
    this.#reader.resume();
  }

  drain(): void {
    // From inside the listener, newer bytes would pass those that it is still working through.
    if (!this.#delivering) this.#reader.drain();
  }

  drainPart(): boolean {
    return this.#delivering || this.#reader.drainPart();
  }

  signal(name: string): void {
    if (!this.#ended) signalProcess(this.pid, name);
  }

  /** Called when the process has ended. The kernel may still hold the last of its output. */
  end(exit: ProcessExit): void {
    this.#ended = true;
    clearInterval(this.#exitCheck);
    this.#writer.clear();
    this.#reader.drain();
    this.#reader.close();
    closeSync(this.#ends.inputFd);
    this.#listener.exit(exit);
  }
}
