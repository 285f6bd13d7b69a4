import { accessSync, closeSync, constants, existsSync, fstatSync, ftruncateSync, openSync } from 'node:fs';
import { readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import type { Mailbox } from '@termyard/runner/internal';
import type { FdReader } from './channel/fd-reader.js';
import { PrivateDirectory } from './process/private-directory.js';

type StderrReader = Pick<FdReader, 'drain' | 'pause' | 'resume' | 'close'>;
/** Makes the named pipe and reads it. */
export type OpenStderr = (file: string, onData: (bytes: Uint8Array) => void) => StderrReader;

export interface SavedMailbox {
  directory: string;
  /** The name of the posted file, while there is a script in it. */
  posted?: string | undefined;
}

/** A shell's mailbox as files in a private folder. */
export class FolderMailbox implements Mailbox {
  readonly #folder: PrivateDirectory;
  /** The posted file is kept open and overwritten: creating one costs more than the rest of a short command. */
  #postedFd: number | undefined;
  #posted: string | undefined;
  readonly #openStderr: OpenStderr;
  #stderr: StderrReader | undefined;
  #paused = false;

  constructor(openStderr: OpenStderr, saved?: SavedMailbox) {
    this.#openStderr = openStderr;
    this.#folder = new PrivateDirectory(saved?.directory);
    this.#posted = saved?.posted;
    try {
      if (saved?.posted) this.#postedFd = openSync(this.#path(saved.posted), 'r+');
    } catch {
      // A command has deleted it, so there is nothing to withdraw.
    }
  }

  get directory(): string {
    return this.#folder.path;
  }

  put(name: string, content: string | Uint8Array): void {
    writeFileSync(this.#path(name), content, { mode: 0o600 });
  }

  putProgram(name: string, script: string): boolean {
    writeFileSync(this.#path(name), script, { mode: 0o700 });
    try {
      // This fails where the temporary folder is mounted noexec.
      accessSync(this.#path(name), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  }

  remove(name: string): void {
    rmSync(this.#path(name), { force: true });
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
    this.#posted = name;
    const bytes = Buffer.from(` ${script}`);
    for (let at = 0; at < bytes.length;) at += writeSync(fd, bytes, at, bytes.length - at, at);
  }

  /** The first byte, a space, stays, because ext4 flushes a file that is emptied. */
  withdraw(): void {
    if (this.#posted !== undefined && this.#postedFd !== undefined) ftruncateSync(this.#postedFd, 1);
    this.#posted = undefined;
  }

  openStderr(onData: (bytes: Uint8Array) => void): string {
    const file = this.#path('stderr');
    if (this.#stderr && existsSync(file)) return file;
    this.#stderr?.close();
    this.#folder.restore();
    this.#stderr = this.#openStderr(file, onData);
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

  save(): SavedMailbox {
    return { directory: this.directory, posted: this.#posted };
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
