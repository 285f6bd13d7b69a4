import { StringDecoder } from 'node:string_decoder';
import { AppendFile } from './append-file.js';
import type { Disk } from './disk.js';

/** One run of a session as asciicast v2: output, resizes and a marker for each command, never input. */
export class Recording {
  readonly #file: string;
  readonly #disk: Disk;
  readonly #writer: AppendFile;
  readonly #decoder = new StringDecoder();
  readonly #startedAt = performance.now();
  #seconds = 0;
  #bytes = 0;

  constructor(file: string, disk: Disk, session: { sessionId: string; cols: number; rows: number }) {
    const header = {
      version: 2,
      width: session.cols,
      height: session.rows,
      timestamp: Math.floor(Date.now() / 1000),
      title: session.sessionId,
      env: { TERM: 'xterm-256color' },
    };
    this.#file = file;
    this.#disk = disk;
    this.#writer = new AppendFile(file, disk, {
      header: () => `${JSON.stringify(header)}\n`,
      gap: () => this.#line('o', '\r\n[termyard: some output could not be recorded]\r\n'),
    });
  }

  output(bytes: Uint8Array): void {
    if (!this.#isFull) this.#add('o', this.#decoder.write(bytes));
  }

  resize(cols: number, rows: number): void {
    this.#add('r', `${cols}x${rows}`);
  }

  mark(label: string): void {
    this.#add('m', label);
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    this.#add('o', this.#decoder.end());
    return this.#writer.flush();
  }

  get #isFull(): boolean {
    return this.#bytes >= this.#disk.limits.recordingBytes;
  }

  #add(type: 'o' | 'r' | 'm', data: string): void {
    if (data === '' || this.#isFull) return;
    this.#seconds = Math.round(performance.now() - this.#startedAt) / 1000;
    const line = Buffer.from(this.#line(type, data));
    this.#writer.append(line);
    this.#bytes += line.length;
    if (this.#bytes < this.#disk.limits.recordingBytes) return;
    this.#writer.append(
      Buffer.from(this.#line('o', '\r\n[termyard: the recording ends at its size limit]\r\n')),
    );
    this.#disk.warn(`${this.#file} has reached its size limit. The session goes on unrecorded.`);
  }

  #line(type: 'o' | 'r' | 'm', data: string): string {
    return `${JSON.stringify([this.#seconds, type, data])}\n`;
  }
}
