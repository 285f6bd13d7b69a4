import { closeSync, existsSync, fstatSync, ftruncateSync, openSync } from 'node:fs';
import { readFileSync, writeFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import type { Mailbox } from '@termyard/runner/internal';
import { FdReader } from './channel/fd-reader.js';
import { openFifo } from './channel/fifo.js';
import { PrivateDirectory } from './process/private-directory.js';

/** A shell's mailbox as files in a private folder. */
export class FolderMailbox implements Mailbox {
  readonly #folder: PrivateDirectory;
  /** The posted file is kept open and overwritten: creating one costs more than the rest of a short command. */
  #postedFd: number | undefined;
  #stderr: FdReader | undefined;
  #paused = false;

  constructor(savedDirectory?: string) {
    this.#folder = new PrivateDirectory(savedDirectory);
  }

  get directory(): string {
    return this.#folder.path;
  }

  put(name: string, content: string | Uint8Array): void {
    writeFileSync(this.#path(name), content, { mode: 0o600 });
  }

  read(name: string): Uint8Array | undefined {
    try {
      return readFileSync(this.#path(name));
    } catch {
      return undefined;
    }
  }

  reopen(): boolean {
    if (this.#postedFd !== undefined && fstatSync(this.#postedFd).nlink > 0) return false;
    this.#folder.restore();
    this.#closePosted();
    return true;
  }

  post(name: string, script: string): void {
    const fd = (this.#postedFd ??= openSync(this.#path(name), 'w', 0o600));
    this.withdraw();
    const bytes = Buffer.from(` ${script}`);
    for (let at = 0; at < bytes.length;) at += writeSync(fd, bytes, at, bytes.length - at, at);
  }

  /** The first byte, a space, stays, because ext4 flushes a file that is emptied. */
  withdraw(): void {
    if (this.#postedFd !== undefined) ftruncateSync(this.#postedFd, 1);
  }

  openStderr(onData: (bytes: Uint8Array) => void): string {
    const file = this.#path('stderr');
    if (this.#stderr && existsSync(file)) return file;
    this.#stderr?.close();
    this.#stderr = new FdReader(openFifo(file), onData);
    this.setPaused(this.#paused);
    return file;
  }

  drainStderr(): void {
    this.#stderr?.drain();
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    if (paused) this.#stderr?.pause();
    else this.#stderr?.resume();
  }

  save(): string {
    return this.directory;
  }

  async dispose(): Promise<void> {
    this.#stderr?.close();
    this.#closePosted();
    await this.#folder.remove();
  }

  #path(name: string): string {
    return path.join(this.directory, name);
  }

  #closePosted(): void {
    if (this.#postedFd !== undefined) closeSync(this.#postedFd);
    this.#postedFd = undefined;
  }
}
